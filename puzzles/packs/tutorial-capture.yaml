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
  - id: 10
    title: Only one capture
    board: |
      . . . R
      . . . .
      . N . P
      . B . .
    note: List the captures before you think. Where there is just one, play it (only-capture).
    level: beginner
    solution: d4xd2 d2xb2 b2xb1
    hints: {first-move: rook, first-captured: pawn, last: rook}
  - id: 11
    title: One piece does it all
    board: |
      . . P .
      B B . .
      . . Q .
      . . . .
    note: Ask of each piece whether it could take all the others, one after another (sweep).
    level: beginner
    solution: c2xc4 c4xb3 b3xa3
    hints: {first-move: queen, first-captured: pawn, last: queen}
  - id: 12
    variant: solo
    title: Strand no piece
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      K . . . . . . .
      P . . . . . . R
      . R . . . . . .
    note: Before a capture, check that every piece could still capture or be reached (stranded).
    level: beginner
    solution: h2xa2 a3xa2 a2xb1
    hints: {first-move: rook, first-captured: pawn, last: king}
  - id: 13
    variant: solo
    title: Keep them together
    board: |
      . . . K N P . .
      . . . . . . . .
      Q . . . . . . .
      . . . . . . . .
      R . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    note: A square that has been left stays empty, so keep the only link between two groups until it has been used (split).
    level: beginner
    solution: a6xa4 a4xe8 d8xe8 e8xf8
    hints: {first-move: queen, first-captured: rook, last: king}
  - id: 14
    variant: solo
    title: One dead end at most
    board: |
      . P . . . . . .
      . N . . . . . .
      K . P . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    note: If no capture leads out of a square, the game must end there. A capture that leaves two such squares loses (dead-ends).
    level: beginner
    solution: c6xb7 a6xb7 b7xb8
    hints: {first-move: pawn, first-captured: knight, last: king}
  - id: 15
    title: Who will be last?
    board: |
      . . B .
      . . . .
      . . P R
      . P . .
    note: A piece that nothing can capture must be the last, so it has to be able to get to where the game ends (survivors).
    level: beginner
    solution: b1xc2 d2xc2 c2xc4
    hints: {first-move: pawn, first-captured: pawn, last: rook}
  - id: 16
    title: It has to go anyway
    board: |
      . K . .
      . . . R
      . P . P
      B . . .
    note: Nothing can reach the rook, so it must capture. No other piece can get to its one target, so start there (must-move).
    level: beginner
    solution: a1xb2 d3xd2 d2xb2 b2xb4
    hints: {first-move: bishop, first-captured: pawn, last: rook}
  - id: 17
    title: Work back from the pawn
    board: |
      K . . .
      . N P .
      B . . .
      . . . .
    note: The pawn can never capture. Find which piece must take it, and keep that piece safe until then (work-back).
    level: beginner
    solution: a2xb3 a4xb3 b3xc3
    hints: {first-move: bishop, first-captured: knight, last: king}
  - id: 18
    title: Prepare the way
    board: |
      . R . R
      . . . .
      N . . .
      . P . .
    note: No piece can take all the others yet. Find the one capture after which a piece can (set-up).
    level: beginner
    solution: a2xb4 d4xb4 b4xb1
    hints: {first-move: knight, first-captured: rook, last: rook}
  - id: 19
    title: Either order
    board: |
      K B N .
      . . . R
      . . . .
      R . B .
    note: Where a capture leaves few replies, try each in your head. Two captures that do not touch each other may come in either order (look-ahead).
    level: intermediate
    solution: a1xc1 a4xb4 c1xc4 b4xc4 c4xd3
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 20
    title: All on one square
    board: |
      N . . .
      R . . .
      . R . .
      P . P .
    note: Several pieces can capture on one square in turn. Save for last the one that can go on from there (pile-up).
    level: intermediate
    solution: a1xb2 a4xb2 c1xb2 b2xa3
    hints: {first-move: pawn, first-captured: rook, last: pawn}
