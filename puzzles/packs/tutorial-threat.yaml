title: Learn the threat puzzles
author: The Rexsolus project
license: CC0-1.0
variant: chedoku
puzzles:
  - id: 1
    level: beginner
    title: One threat each
    note: A number says how many pieces threaten its square. Move the king to where he threatens all three.
    board: |
      . . . . . . 1 .
      . . . . . . 1 1
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      K . . . . . . .
    solution: 7K/8/8/8/8/8/8/8
  - id: 2
    level: beginner
    title: Follow the lines
    note: Any piece may be put on any free square. Where the two lines of numbers cross, the rook belongs.
    board: |
      . . . . 1 . . .
      . . . . 1 . . .
      . . . . 1 . . .
      . . . . 1 . . .
      1 1 1 1 . 1 1 1
      . . . . 1 . . .
      . . . . 1 . . .
      R . . . 1 . . .
    solution: 8/8/8/8/4R3/8/8/8
  - id: 3
    level: beginner
    title: Pawns look up
    note: A white pawn threatens the two squares diagonally above it, and a knight leaps as in chess.
    board: |
      . . . . . . . .
      . . . . . . . .
      . 1 . 1 . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . 1 .
      P . . . . 1 . .
      N . . . . . . .
    solution: 8/8/8/2P5/8/8/8/7N
  - id: 4
    level: beginner
    title: Threats add up
    note: A 2 needs two pieces to threaten it. Start there.
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . 1 . 1
      . . 1 . 2 . . .
      . . . . . . . .
      P . . . 1 . . .
      N . . . . 1 . 1
    solution: 8/8/8/8/8/3P2N1/8/8
  - id: 5
    level: beginner
    title: Lines end at a piece
    note: The rook's line stops at the first piece that it meets. A square with a piece on it needs no number.
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . 1 .
      . . . . . 1 . .
      R . . . . . . .
      N . . . . 1 . 1
      1 1 1 1 1 1 2 .
    solution: 8/8/8/8/8/7N/8/7R
  - id: 6
    level: beginner
    title: Black counts down
    note: Each black piece counts as -1, and a black pawn threatens diagonally down.
    board: |
      .  .  .  .  .  .  .  .
      .  .  .  .  . -1  .  .
      .  .  .  .  .  . -1  .
      .  .  . -1  . -1  .  .
      .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .
      p  .  .  .  .  .  .  .
      n  .  .  .  .  .  .  .
    solution: 7n/8/4p3/8/8/8/8/8
  - id: 7
    level: beginner
    title: Threats can cancel
    note: One white and one black threat make zero, so a square between them shows no number.
    board: |
      .  .  .  .  .  .  .  .
      .  .  .  .  .  1  .  .
      .  .  .  .  .  .  1  .
      .  .  1  .  .  . -1  .
      .  .  .  .  .  .  .  .
      p  .  .  .  .  .  .  .
      P  .  .  .  .  .  .  .
      N  .  .  .  .  .  .  .
    solution: 7N/8/5p2/8/3P4/8/8/8
  - id: 8
    level: beginner
    title: Valid, then perfect
    note: When every number is met the board is valid. It is perfect when no other empty square is threatened, so tuck the bishop's line away.
    board: |
      . . . . . . . .
      . . . . 1 . 1 .
      . . . . . . . .
      . . . . . . 1 .
      . . . . . . . .
      . . . . . . 1 .
      P . . . . 1 . .
      B . . . 1 . . .
    solution: 8/8/5P2/8/7B/8/8/8
  - id: 9
    level: beginner
    title: All together
    note: Place first the piece that explains the most numbers, and see what is left.
    board: |
      .  .  .  .  .  1  1  .
      .  .  1 -1  1  .  1  .
      -1  . -1  .  .  .  1  .
      n  .  1  .  1  .  1  .
      R  1  .  .  .  1  1  .
      2  1  1  1  2  2  .  1
      K  .  .  .  1  .  2  .
      B  .  .  .  1  1  2  .
    solution: 1n6/8/3B4/8/8/6R1/5K2/8
