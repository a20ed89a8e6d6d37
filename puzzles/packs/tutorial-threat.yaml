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
  - id: 10
    title: The last piece
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . 1 . 1
      . . . . 1 . . .
      . . . . . . . .
      N . . . 1 . . .
    note: The last piece must give just the threats that are missing, and no others (last-piece).
    level: beginner
    solution: 8/8/8/8/8/8/6N1/8
  - id: 11
    title: Who can reach it?
    board: |
      1 . . . 1 . . .
      . 1 . 1 . . . .
      . . . . . . . .
      . 1 . 1 . . . .
      1 . . . 1 . 1 .
      . . . . . 1 . .
      P . . . . . 1 .
      B . . . . . . 1
    note: Find a number that only one of the pieces can threaten. A pawn cannot reach a8, since b7 has a number (only-source).
    level: beginner
    solution: 8/8/2B5/8/8/7P/8/8
  - id: 12
    title: Too many threats
    board: |
      . . . . . . . .
      . . . . . 1 . .
      . . . . . . 1 .
      . . . . . . . .
      . . . . . . . .
      . . . 1 . 1 . .
      P . . . . . . .
      N . . . . . . .
    note: In the open, a knight threatens more blank squares than one pawn could cover. Where does it threaten few (too-many)?
    level: beginner
    solution: 7N/8/8/8/8/8/4P3/8
  - id: 13
    title: Add it up
    board: |
      . . . . . 1 1 .
      . . . . . 1 . .
      . . . . . 1 . .
      . . . . . 1 . .
      1 1 1 1 1 . 1 1
      . . . . . 1 . .
      R . . . . 1 . .
      P . . . . 1 . .
    note: Add up the numbers, and take away the most that the pawn can give. The rook must give the rest (count).
    level: beginner
    solution: 8/7P/8/8/5R2/8/8/8
  - id: 14
    title: Lines stop at a blank
    board: |
      1 1 . 1 1 2 . .
      . 1 1 1 . 1 . .
      1 . 1 . 1 1 . .
      . . 1 . . 2 . .
      R . 1 . . 1 1 .
      Q . 1 . . 1 . 1
      P . 1 . . 1 . .
      1 1 2 1 1 . 1 1
    note: With no black piece to cancel it, a line cannot cross a blank square. Look for unbroken runs of numbers (short-lines).
    level: beginner
    solution: 2Q3P1/8/8/8/8/8/8/5R2
  - id: 15
    title: Count a few squares
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      p . . . . . . .
      1 . . . 1 . 1 .
      P . . . . . . 1
      N . . . . . . .
    note: Count for a3, g3 and h2 alone. The white pawn can give only one of their threats (region).
    level: intermediate
    solution: 8/8/8/8/8/2p5/1P6/5N2
  - id: 16
    title: Two squares for two queens
    board: |
      1 1 2 1 . . . .
      2 . 3 1 1 1 1 1
      2 . . 1 1 1 1 1
      1 2 2 . . . . .
      R 1 1 1 . . . .
      Q 2 1 . 1 . . .
      Q 1 2 . . 1 . .
      B 1 1 1 . . 1 .
    note: Rule out the squares where a queen would threaten too much. When as many squares are left as queens, they are settled (only-square).
    level: intermediate
    solution: 8/1Q6/1QR5/8/B7/8/8/8
  - id: 17
    title: What if?
    board: |
      . . . . 1 1 1 .
      R . . . 2 . . .
      P . . 1 1 . 1 .
      2 1 2 1 . 2 1 1
      B . . . 2 . . .
      1 . 1 1 1 . . .
      1 . 1 1 1 . . .
      B . . . 2 . . .
    note: Counting leaves two squares for the second bishop. Try one in your head, and see whether the pawn could finish (what-if).
    level: intermediate
    solution: 8/7P/8/4R3/1B6/8/8/1B6
