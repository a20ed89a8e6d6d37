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
      B . . N
      . . . .
      R . . .
      P . . .
    solution: a2xa1 a1xa4 a4xd4
    hints: {first-move: rook, first-captured: pawn, last: rook}
  - id: 5
    level: beginner
    title: Who takes the stray?
    note: The top pawn can never move, so some piece has to come for it. Find that capture, and work backwards.
    board: |
      . P . .
      . . . .
      P . B .
      . . N .
    solution: c1xa2 a2xb4 b4xc2
    hints: {first-move: knight, first-captured: pawn, last: knight}
  - id: 6
    level: beginner
    title: Bring a piece closer
    note: A capture can put a piece where another can take it. The rook goes first, though it will not last.
    board: |
      . . . .
      P . . R
      . . B .
      . N . .
    solution: d3xa3 b1xa3 a3xc2
    hints: {first-move: rook, first-captured: pawn, last: knight}
  - id: 7
    level: beginner
    title: The strongest need not last
    note: Any piece may be captured, the queen too. Several captures can land on one square.
    board: |
      . P . .
      . Q . B
      . . . R
      N . . .
    solution: a1xb3 d2xd3 d3xb3 b3xb4
    hints: {first-move: knight, first-captured: queen, last: rook}
  - id: 8
    variant: solo
    level: beginner
    title: The king must last
    note: In Solo Chess the king is never captured, so he makes the last move. Bring the others to him.
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . N
      . . . . . . . .
      . . . . . . B .
      . . . . K . . .
      . . . . . B . .
    solution: h5xg3 g3xf1 e2xf1
    hints: {first-move: knight, first-captured: bishop, last: king}
  - id: 9
    variant: solo
    level: beginner
    title: Two captures each
    note: In Solo Chess a piece may capture only twice, so the work has to be shared.
    board: |
      . . . . . . . .
      . . . . K . . .
      . . . P . . . .
      . . . . . . . .
      . N . . . . . .
      . . B . . . . .
      . . . R . . . .
      . . . . . . . .
    solution: c3xb4 d2xd6 b4xd6 e7xd6
    hints: {first-move: bishop, first-captured: knight, last: king}
