title: Learn the capture puzzles
author: The Rexsolus project
license: CC0-1.0
variant: solitaire
puzzles:
  - id: 1
    level: beginner
    title: Every move captures
    note: Pieces move as in chess, but only to capture. You win when one piece is left.
    board: |
      N . . .
      . . . .
      . . . .
      R . . .
    solution: a1xa4
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 2
    level: beginner
    title: Keep going
    note: The same piece may capture again and again.
    board: |
      P . . N
      . . . .
      . . . .
      R . . .
    solution: a1xa4 a4xd4
    hints: {first-move: rook, first-captured: pawn, last: rook}
  - id: 3
    level: beginner
    title: Pawns climb
    note: A pawn captures one square diagonally up. It never promotes.
    board: |
      . . . .
      R . . .
      . N . .
      P . . .
    solution: a1xb2 b2xa3
    hints: {first-move: pawn, first-captured: knight, last: pawn}
  - id: 4
    level: beginner
    title: Mind the order
    note: The rook has two captures, and one of them strands a piece. If you get stuck, take the move back.
    board: |
      . . . .
      P . . B
      . . . .
      R . . .
    solution: a1xa3 a3xd3
    hints: {first-move: rook, first-captured: pawn, last: rook}
