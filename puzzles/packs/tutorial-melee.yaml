title: Learn Chess Melee
author: The Rexsolus project
license: CC0-1.0
variant: melee
puzzles:
  - id: 1
    level: beginner
    title: Capture the other colour
    note: White starts. Every move captures a piece of the other colour, and you win when one piece is left.
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . n . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . R . . . .
      . . . . . . . .
    solution: d2xd6
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 2
    level: beginner
    title: You play both sides
    note: After White's capture it is Black's turn, and you make that move too. Either colour may be the one left.
    board: |
      . . . . . . . .
      . . . . r . . .
      . . . . . . . .
      . . . . n . . .
      . . . . . . . .
      . . B . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: c3xe5 e7xe5
    hints: {first-move: bishop, first-captured: knight, last: rook}
  - id: 3
    level: beginner
    title: Black pawns go down
    note: A white pawn captures one square diagonally up, and a black pawn one square diagonally down.
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . p . .
      . . . . b . . .
      . . . P . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: d4xe5 f6xe5
    hints: {first-move: pawn, first-captured: bishop, last: pawn}
  - id: 4
    level: beginner
    title: Leave a reply
    note: A side that cannot capture is stuck, and may not pass. Choose the capture that Black can answer.
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . n . . . .
      . . P . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . R . . . b
      . . . . . . . .
    solution: d2xd6 h2xd6 c5xd6
    hints: {first-move: rook, first-captured: knight, last: pawn}
  - id: 5
    level: beginner
    title: Open the line
    note: A piece that moves away may let the other side through.
    board: |
      . . . . . . . .
      . . . r . . . .
      . . . . . . . .
      . . . . . . . .
      . . . B . . . .
      . . . . n . . .
      . . . R . . . .
      . . . . . . . .
    solution: d4xe3 d7xd2 e3xd2
    hints: {first-move: bishop, first-captured: knight, last: bishop}
  - id: 6
    level: beginner
    title: Black may start
    note: A puzzle can give Black the first move. It then says so.
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . p . . .
      . . . N . R . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    to-move: black
    solution: e5xd4 f4xd4
    hints: {first-move: pawn, first-captured: knight, last: rook}
  - id: 7
    level: beginner
    title: Count the pieces
    note: With level sides, the side that starts is left. Here Black has one more, so plan for a black piece to be last.
    board: |
      . . . r . . b .
      . . . . . . . .
      . . . . . . . .
      . . . P . . . .
      . . p . . . . .
      . . . P . . . .
      . . . . . . . .
      . . . . . . . .
    solution: d3xc4 d8xd5 c4xd5 g8xd5
    hints: {first-move: pawn, first-captured: pawn, last: bishop}
