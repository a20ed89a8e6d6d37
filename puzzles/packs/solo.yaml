title: A hundred for Solo Chess
author: The Rexsolus project
license: CC0-1.0
source: rexsolus generate --variant solo --level 1-20 --count 100 --seed 1
variant: solo
puzzles:
  - id: 1
    level: 1
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . N . .
      . . . . . . . P
      . . . . . . K .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: f6xh5 g4xh5
    hints: {first-move: knight, first-captured: pawn, last: king}
  - id: 2
    level: 1
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . K P . . .
      . . . . . . . .
      . . . . Q . . .
    solution: e1xe3 d3xe3
    hints: {first-move: queen, first-captured: pawn, last: king}
  - id: 3
    level: 1
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . P . . . . . .
      . . N . . . . .
      . K . . . . . .
      . . . . . . . .
    solution: b2xc3 c3xb4
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 4
    level: 1
    board: |
      . . . P . . Q .
      . . K . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: g8xd8 c7xd8
    hints: {first-move: queen, first-captured: pawn, last: king}
  - id: 5
    level: 1
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . P . .
      . . . N . . K .
    solution: d1xf2 g1xf2
    hints: {first-move: knight, first-captured: pawn, last: king}
  - id: 6
    level: 2
    board: |
      . B . . . P . .
      . K . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . R . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: f4xf8 f8xb8 b7xb8
    hints: {first-move: rook, first-captured: pawn, last: king}
  - id: 7
    level: 2
    board: |
      . P . R . . . .
      . K . . . . . .
      N . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: a6xb8 d8xb8 b7xb8
    hints: {first-move: knight, first-captured: pawn, last: king}
  - id: 8
    level: 2
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . B .
      . . . Q . K . P
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: f5xg6 d5xh5 g6xh5
    hints: {first-move: king, first-captured: bishop, last: king}
  - id: 9
    level: 2
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . Q .
      . . . . . . . .
      . . K . . . . .
      . . . P B . . .
    solution: g4xd1 c2xd1 d1xe1
    hints: {first-move: queen, first-captured: pawn, last: king}
  - id: 10
    level: 2
    board: |
      . . . P R . . .
      . . K . . . . .
      . . . . . . . .
      . . . . . . . B
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: h5xe8 c7xd8 d8xe8
    hints: {first-move: bishop, first-captured: rook, last: king}
  - id: 11
    level: 3
    board: |
      . . . K . . . .
      . . P . . . . .
      . N . . . . . .
      . . . . . . . .
      . . . . . . . .
      . N . . . . . .
      . . . . . . . .
      . . . Q . . . .
    solution: d8xc7 d1xb3 b3xb6 c7xb6
    hints: {first-move: king, first-captured: pawn, last: king}
  - id: 12
    level: 3
    board: |
      . . . . . . . .
      . R . . . . . .
      . . . . . . . .
      . P . . . . . B
      . . . . . . . N
      . . . . . . K .
      . . . . . . . .
      . . . . . . . .
    solution: g3xh4 b7xb5 b5xh5 h4xh5
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 13
    level: 3
    board: |
      . . . . . . . .
      . . . . . . . .
      P . . . R . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      N N . . . . . .
      . . K . . . . .
    solution: c1xb2 e6xa6 a6xa2 b2xa2
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 14
    level: 3
    board: |
      Q . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . K . .
      . . . . B . N .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: a8xe4 e4xg4 f5xg4
    hints: {first-move: queen, first-captured: bishop, last: king}
  - id: 15
    level: 3
    board: |
      . . . . . . B .
      . . . . . . . R
      . . . . . . . .
      . . . . . B . .
      . . . . . . K .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: g8xh7 h7xf5 g4xf5
    hints: {first-move: bishop, first-captured: rook, last: king}
  - id: 16
    level: 4
    board: |
      . . . . . B . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . P . . . . . .
      . . . . . . . .
      . . . . . N . .
      . . . . P . K .
    solution: g1xf2 f8xb4 b4xe1 f2xe1
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 17
    level: 4
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . R . . . . .
      . . . K N . . .
      . . . Q . . . .
      . . . . . . . .
    solution: e3xc4 c4xd2 d3xd2
    hints: {first-move: knight, first-captured: rook, last: king}
  - id: 18
    level: 4
    board: |
      . . . R . . . .
      . . . . . . . .
      . . . . . . . .
      . . . P K . . .
      . . B . . . . R
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: d8xd5 e5xd5 h4xc4 d5xc4
    hints: {first-move: rook, first-captured: pawn, last: king}
  - id: 19
    level: 4
    board: |
      . . . . . K . .
      . . B . . . N P
      . . . . . . . .
      . . . . . . . .
      . . R . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: c4xc7 c7xg7 f8xg7 g7xh7
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 20
    level: 4
    board: |
      . . . . . . . N
      . . . . . . R .
      . . . . . . K .
      . . . . . . . .
      . . . P . . . .
      . . . . . . . .
      . . . Q . . . .
      . . . . . . . .
    solution: d2xd4 d4xg7 g6xg7 g7xh8
    hints: {first-move: queen, first-captured: pawn, last: king}
  - id: 21
    level: 5
    board: |
      . P . . P . . .
      . . B . . . N .
      . K . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: g7xe8 e8xc7 b6xc7 c7xb8
    hints: {first-move: knight, first-captured: pawn, last: king}
  - id: 22
    level: 5
    board: |
      . . . . N . . .
      . . . . . K N .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . P . . . . .
      . . . Q . . . .
      . . . . . . . .
    solution: e8xg7 d2xc3 c3xg7 f7xg7
    hints: {first-move: knight, first-captured: knight, last: king}
  - id: 23
    level: 5
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . K . . . .
      . P P . . . . .
      . . . . . . . .
      . . . . . B . .
      . . . . B . . .
      . . . . . . . .
    solution: d6xc5 f3xe2 e2xb5 c5xb5
    hints: {first-move: king, first-captured: pawn, last: king}
  - id: 24
    level: 5
    board: |
      P N . . . . . .
      N . . . . . . .
      K . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . B .
      . . . . . . . .
      . . . . . . . .
    solution: g3xb8 b8xa7 a6xa7 a7xa8
    hints: {first-move: bishop, first-captured: knight, last: king}
  - id: 25
    level: 5
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . R . . .
      . . . . . . K .
      . . . . B . . B
      . . . . Q . . .
    solution: e4xe2 e1xe2 e2xh2 g3xh2
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 26
    level: 6
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . Q . .
      . . . . . . . K
      . . . . P R . B
    solution: f1xe1 f3xh1 e1xh1 h2xh1
    hints: {first-move: rook, first-captured: pawn, last: king}
  - id: 27
    level: 6
    board: |
      . . . . . . . .
      . . . . . . . .
      . . R . . . . .
      . . B . . . . .
      . . . . N . . .
      . . . . . . . .
      . . . . . . . .
      . . P K . . . .
    solution: e4xc5 c6xc5 c5xc1 d1xc1
    hints: {first-move: knight, first-captured: bishop, last: king}
  - id: 28
    level: 6
    board: |
      Q . . . . . . .
      . P K . . . . .
      . . . . . . . .
      B . . R . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: d5xa5 a5xa8 c7xb7 b7xa8
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 29
    level: 6
    board: |
      . . . . . . K N
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . P
      . . N . . . . .
      . B . . . . . R
      . . . . . . . .
    solution: b2xc3 c3xh8 h2xh4 h4xh8 g8xh8
    hints: {first-move: bishop, first-captured: knight, last: king}
  - id: 30
    level: 6
    board: |
      . . . . . . . .
      . . . . . B B .
      . . . . . P . .
      . . . . K . . N
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: g7xf6 h5xf6 e5xf6 f6xf7
    hints: {first-move: bishop, first-captured: pawn, last: king}
  - id: 31
    level: 7
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . R .
      . . Q . . . . .
      . . . . . . . .
      N . . . . . . .
      . . N . . . N .
      . K . . . . . .
    solution: c5xc2 a3xc2 g6xg2 g2xc2 b1xc2
    hints: {first-move: queen, first-captured: knight, last: king}
  - id: 32
    level: 7
    board: |
      . R . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . Q . .
      . . . . . . . .
      . . . K . . . .
      . . P . . . . .
      . R . . . N . .
    solution: b8xb1 d3xc2 f5xf1 f1xb1 c2xb1
    hints: {first-move: rook, first-captured: rook, last: king}
  - id: 33
    level: 7
    board: |
      . . . . . . . .
      . . . . . . R .
      . . . B . . . .
      . . . . . . . .
      . . . . . . . N
      . . . . . K B .
      . . . . N . . .
      . . . . . . . .
    solution: g7xg3 e2xg3 d6xg3 f3xg3 g3xh4
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 34
    level: 7
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . N .
      . . . . . . . .
      . . . . P B . .
      . . K Q . . . .
      . . . . . . . .
      . . . . N . . .
    solution: g6xf4 f4xd3 e1xd3 c3xd3 d3xe4
    hints: {first-move: knight, first-captured: bishop, last: king}
  - id: 35
    level: 7
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . R . . . . .
      . . . N . . . .
      . . . . . . . .
      . . B . . . . .
      Q K . . . . . .
    solution: c5xc2 d4xc2 c2xa1 b1xa1
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 36
    level: 8
    board: |
      . . . . . K . P
      . . . . . . P .
      . . . . . . R .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      B . . . . . P .
    solution: a1xg7 g6xg1 g1xg7 f8xg7 g7xh8
    hints: {first-move: bishop, first-captured: pawn, last: king}
  - id: 37
    level: 8
    board: |
      . . . . . . . .
      B . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . P . . .
      . . . . R R . .
      . . . K . . . N
    solution: h1xf2 a7xe3 e3xf2 d1xe2 e2xf2
    hints: {first-move: knight, first-captured: rook, last: king}
  - id: 38
    level: 8
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . K P . . P
      . N . . . . . .
      . . . N . . . .
      . . . . . . . R
      . . . . . . . .
      . . . . . . . .
    solution: b5xd4 h3xh6 h6xe6 d4xe6 d6xe6
    hints: {first-move: knight, first-captured: knight, last: king}
  - id: 39
    level: 8
    board: |
      . Q . . . . P N
      . . . . . . K .
      R . . . . . B .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: b8xg8 g7xh8 a6xg6 g6xg8 h8xg8
    hints: {first-move: queen, first-captured: pawn, last: king}
  - id: 40
    level: 8
    board: |
      . . . . . . . .
      . . . . . . . .
      B . . . . . . .
      . . . . K . . .
      . . N . R R . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: a6xc4 e4xc4 c4xf4 e5xf4
    hints: {first-move: bishop, first-captured: knight, last: king}
  - id: 41
    level: 9
    board: |
      . . . . . . . .
      . . . . . Q . .
      . . . Q . . . .
      . P . . . . . .
      B . . . . R . .
      K . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: d6xf4 f7xf4 f4xa4 a3xa4 a4xb5
    hints: {first-move: queen, first-captured: rook, last: king}
  - id: 42
    level: 9
    board: |
      . P . . . . . .
      . . B . . . . .
      . . . K . . . .
      . . . . . . . .
      . . . . . . . .
      . . N . . . . .
      . . . . . . . .
      . P Q . . . . .
    solution: c3xb1 d6xc7 c1xb1 b1xb8 c7xb8
    hints: {first-move: knight, first-captured: pawn, last: king}
  - id: 43
    level: 9
    board: |
      . . . . . B . .
      . . . R K . P .
      . . . . . . . N
      . . . . . B . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: e7xf8 d7xg7 h6xf5 f5xg7 f8xg7
    hints: {first-move: king, first-captured: bishop, last: king}
  - id: 44
    level: 9
    board: |
      . . R . . . . .
      . . . . . . . .
      . . P . . . . .
      . . . . . . . .
      . . . . . . . .
      . B . . . . . .
      . . . N . . . .
      . . Q K . . . .
    solution: d2xb3 c8xc6 c6xc1 b3xc1 d1xc1
    hints: {first-move: knight, first-captured: bishop, last: king}
  - id: 45
    level: 9
    board: |
      . . . . . . . .
      . . . . . . . .
      R . . K N . . .
      R . P . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . B .
    solution: a6xa5 e6xc5 a5xc5 g1xc5 d6xc5
    hints: {first-move: rook, first-captured: rook, last: king}
  - id: 46
    level: 10
    board: |
      . P . . . . R .
      . P . . B . . .
      . . N . . . . .
      . K . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . R . . .
      . . . . . . . .
    solution: e2xe7 g8xb8 b8xb7 b5xc6 e7xb7 c6xb7
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 47
    level: 10
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . K . . . . .
      . N . R . . . .
      . P . . B . . .
      . . N . . . . .
    solution: e2xd3 c4xb3 c1xd3 d3xb2 b3xb2
    hints: {first-move: bishop, first-captured: rook, last: king}
  - id: 48
    level: 10
    board: |
      . . . . . . . .
      . . . . B . . N
      . . . . . R . .
      . . . . . K . .
      . . . . . . . .
      P . Q . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: h7xf6 f5xf6 c3xa3 a3xe7 f6xe7
    hints: {first-move: knight, first-captured: rook, last: king}
  - id: 49
    level: 10
    board: |
      . . . . . . . B
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . N B . . . . .
      . . . R . K . .
      . . . . . P . .
    solution: h8xc3 c3xd2 b3xd2 d2xf1 f2xf1
    hints: {first-move: bishop, first-captured: bishop, last: king}
  - id: 50
    level: 10
    board: |
      . . . . . . . .
      . . . . Q . . .
      . . . . . . . .
      . . P . . . . Q
      K . . . N . . .
      . P . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: h5xc5 e7xc5 e4xc5 c5xb3 a4xb3
    hints: {first-move: queen, first-captured: pawn, last: king}
  - id: 51
    level: 11
    board: |
      . . . . . . . .
      N P . R . . . Q
      . . K . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . B . . . . .
      . . . . . . . .
    solution: c2xh7 d7xh7 h7xb7 c6xb7 b7xa7
    hints: {first-move: bishop, first-captured: queen, last: king}
  - id: 52
    level: 11
    board: |
      . . . . . . . .
      . . Q . . . . .
      . . . . . R . .
      . . B . . . . .
      . . . . . . N .
      . . . . . . . .
      . . . . . R K .
      . . . . N . . .
    solution: c7xc5 c5xf2 g4xf2 f6xf2 g2xf2 f2xe1
    hints: {first-move: queen, first-captured: bishop, last: king}
  - id: 53
    level: 11
    board: |
      . P . . . . . .
      . . . P . . . .
      N B K . . . . .
      . R . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: b5xb6 b6xb8 a6xb8 b8xd7 c6xd7
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 54
    level: 11
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . B . .
      . . . . . . N P
      . P R . . . . N
      . . . . . . K .
    solution: f4xg3 c2xb2 b2xh2 g3xh2 g1xh2 h2xh3
    hints: {first-move: bishop, first-captured: knight, last: king}
  - id: 55
    level: 11
    board: |
      . . . . . B . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      K Q . . P . . .
      . . . . R . . .
      N . . . . . B .
      . . . . . . . .
    solution: f8xb4 g2xe4 a2xb4 e3xe4 e4xb4 a4xb4
    hints: {first-move: bishop, first-captured: queen, last: king}
  - id: 56
    level: 12
    board: |
      . . . . . . . .
      . . . . . R . R
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . B . . . .
      . . B . . . . .
      . K . . . . . R
    solution: f7xh7 h1xh7 d3xh7 h7xc2 b1xc2
    hints: {first-move: rook, first-captured: rook, last: king}
  - id: 57
    level: 12
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . K . . .
      . . R . Q . . B
      . . P . . P . .
      . . . . . . N .
    solution: g1xh3 h3xf2 c3xc2 c2xf2 e4xe3 e3xf2
    hints: {first-move: knight, first-captured: bishop, last: king}
  - id: 58
    level: 12
    board: |
      . . . . . . . .
      . . . . . . . .
      . . R Q . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . R . . . K B
      . . . . . . P .
    solution: g2xg1 c6xc2 d6xh2 c2xh2 g1xh2
    hints: {first-move: king, first-captured: pawn, last: king}
  - id: 59
    level: 12
    board: |
      . . . . N . . .
      . . . . K B R .
      . . . . . R . P
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: f6xf7 h6xg7 e7xf7 e8xg7 f7xg7
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 60
    level: 12
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . K . . .
      . . N B . . . P
      . . . P . . . .
      . R . . . . . .
      . . . . . . . .
      . . . . . . . R
    solution: c5xb3 b3xd4 h1xh5 h5xd5 e6xd5 d5xd4
    hints: {first-move: knight, first-captured: rook, last: king}
  - id: 61
    level: 13
    board: |
      . . . . . . . N
      . . . B . R . .
      . . . . P . . .
      . . . K . . . .
      . . . . . R . .
      . . . . . N . .
      . . . . . . . .
      . . . . . . . .
    solution: d7xe6 d5xe6 f4xf3 h8xf7 f3xf7 e6xf7
    hints: {first-move: bishop, first-captured: pawn, last: king}
  - id: 62
    level: 13
    board: |
      . . . . . . R B
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      N . . . . . . .
      . K . . . . . .
      . N . . . . R .
      . P . . . . . .
    solution: a4xb2 h8xb2 g8xg2 g2xb2 b3xb2 b2xb1
    hints: {first-move: knight, first-captured: knight, last: king}
  - id: 63
    level: 13
    board: |
      . . R B K . . .
      . . . . . . . .
      . . . . . . . .
      . . N . . . . .
      . . . P . . . .
      . . . . Q . . B
      . . . . . . . .
      . . . . . . . .
    solution: d4xc5 e8xd8 e3xc5 c5xc8 h3xc8 d8xc8
    hints: {first-move: pawn, first-captured: knight, last: king}
  - id: 64
    level: 13
    board: |
      . . . . R . . B
      . . . K . . R .
      . . . . . . . .
      . . . . . . . N
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . Q N .
    solution: h8xg7 f1xg1 g1xg7 h5xg7 g7xe8 d7xe8
    hints: {first-move: bishop, first-captured: rook, last: king}
  - id: 65
    level: 13
    board: |
      . . N . . . . .
      K . . . R . . .
      . P R . . . . .
      . . . . . . . .
      N . . . . . . .
      . . . . . . . .
      . . B . . . . .
      . . . . . . . .
    solution: c8xe7 c2xa4 a4xc6 a7xb6 e7xc6 b6xc6
    hints: {first-move: knight, first-captured: rook, last: king}
  - id: 66
    level: 14
    board: |
      . . . . . . . B
      . . . . . . . .
      . . . . R . . .
      . B . K N . . R
      . . . . . . . .
      . . . . . . . .
      . Q . . . . . .
      . . . . . . . .
    solution: h8xe5 b2xb5 h5xe5 d5xe6 b5xe5 e6xe5
    hints: {first-move: bishop, first-captured: knight, last: king}
  - id: 67
    level: 14
    board: |
      . . . . . Q . .
      . . . . K . . .
      . . . . N . . B
      . . . . . . P .
      . . . . . . N .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . R
    solution: g4xh6 g5xh6 f8xh6 h1xh6 h6xe6 e7xe6
    hints: {first-move: knight, first-captured: bishop, last: king}
  - id: 68
    level: 14
    board: |
      . . . . . . . .
      B . . . K . P .
      . . . . . R . .
      . . . . Q . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . B . R
      . . . . . . . .
    solution: a7xf2 e5xf6 h2xf2 f2xf6 e7xf6 f6xg7
    hints: {first-move: bishop, first-captured: bishop, last: king}
  - id: 69
    level: 14
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . N .
      . B . P Q . K Q
      . . . . . . . .
      . . . . . . . .
      . . . . N . . .
      . . . . . . . .
    solution: b5xe2 e2xh5 g5xg6 e5xd5 d5xh5 g6xh5
    hints: {first-move: bishop, first-captured: knight, last: king}
  - id: 70
    level: 14
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . P B
      . . Q . . . R .
      N . R . . . . K
    solution: h3xg2 a1xc2 c1xc2 c2xg2 h1xg2 g2xg3
    hints: {first-move: bishop, first-captured: rook, last: king}
  - id: 71
    level: 15
    board: |
      . . B . . . . .
      . . . . . . . .
      . . P . . . . .
      . N . . . . . .
      . K . . . . P .
      . . . . . B . .
      . . . . . . . .
      . . . B . . . .
    solution: c8xg4 b4xb5 g4xf3 d1xf3 f3xc6 b5xc6
    hints: {first-move: bishop, first-captured: pawn, last: king}
  - id: 72
    level: 15
    board: |
      . . . R R . . .
      . . . . . . . .
      . . . . . . . .
      . . . P . . . .
      . . . . B . . .
      . . . . . . K .
      . . . . P . N .
      . . . . . . . .
    solution: d8xd5 e4xd5 d5xg2 e8xe2 e2xg2 g3xg2
    hints: {first-move: rook, first-captured: pawn, last: king}
  - id: 73
    level: 15
    board: |
      K N Q . B . . .
      . . . N . . . .
      P . . . . . . .
      . . . . . . . .
      . . B . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: c4xa6 e8xd7 a6xc8 d7xc8 a8xb8 b8xc8
    hints: {first-move: bishop, first-captured: pawn, last: king}
  - id: 74
    level: 15
    board: |
      . . . N . . . .
      . . P . . . . .
      . . Q . Q . . .
      . K . . . . . .
      . . . . . . B .
      . B . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: b3xe6 b5xc6 g4xe6 d8xe6 e6xc7 c6xc7
    hints: {first-move: bishop, first-captured: queen, last: king}
  - id: 75
    level: 15
    board: |
      . B N . . . . .
      R . R . . . Q .
      . . K . . . . .
      . . . . . . . .
      . . . . . Q . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: g7xc7 f4xc7 b8xc7 a7xc7 c6xc7 c7xc8
    hints: {first-move: queen, first-captured: rook, last: king}
  - id: 76
    level: 16
    board: |
      . . . . . . . .
      . . . . . . . R
      . . . . . . . .
      . . R . . . . .
      . K . . . . . .
      N . . . . . . .
      . B . . . . . .
      . . B . . . . N
    solution: c5xc1 h7xh1 h1xc1 b2xc1 c1xa3 b4xa3
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 77
    level: 16
    board: |
      . . . . . . . .
      . . . . . . . .
      Q . . . . . B K
      . . . . . . . .
      . . . . N . . .
      . . . B . . . .
      . . . . . . . .
      . . . . N . R .
    solution: g1xe1 e1xe4 d3xe4 a6xg6 e4xg6 h6xg6
    hints: {first-move: rook, first-captured: knight, last: king}
  - id: 78
    level: 16
    board: |
      B . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . R R . .
      . . Q . . . . .
      . R K P . . . .
    solution: c1xc2 e3xf3 a8xf3 b1xd1 f3xd1 c2xd1
    hints: {first-move: king, first-captured: queen, last: king}
  - id: 79
    level: 16
    board: |
      P . . . . . . Q
      . B . . . . . N
      . . . . . . P .
      . . . . K . . .
      . . . . B . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: g6xh7 h8xh7 h7xe4 b7xa8 a8xe4 e5xe4
    hints: {first-move: pawn, first-captured: knight, last: king}
  - id: 80
    level: 16
    board: |
      K P P . . . . .
      . . . . B . . .
      . . . . . . . .
      . . . R N N . .
      . R . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: d5xe5 e5xe7 f5xe7 e7xc8 b4xb8 a8xb8 b8xc8
    hints: {first-move: rook, first-captured: knight, last: king}
  - id: 81
    level: 17
    board: |
      . Q P . . . . .
      . . . . . . . .
      P R . . . . . .
      . . . . . . . B
      . . . . . . . .
      N . . . . . . .
      K . . . N . . .
      . . . . . . . .
    solution: b8xc8 h5xe2 c8xa6 e2xa6 b6xa6 a6xa3 a2xa3
    hints: {first-move: queen, first-captured: pawn, last: king}
  - id: 82
    level: 17
    board: |
      . B . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . B . . .
      . . . . . . . N
      . . . . . . . .
      . R . . Q . N .
      K . . . . . . .
    solution: h4xg2 e2xg2 g2xb2 b8xe5 e5xb2 a1xb2
    hints: {first-move: knight, first-captured: knight, last: king}
  - id: 83
    level: 17
    board: |
      . . B . . . . .
      . Q . P . . . .
      P . . . K . . .
      R . . . . . . .
      . . . . . . . .
      . N . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: b3xa5 a5xb7 a6xb7 b7xc8 e6xd7 d7xc8
    hints: {first-move: knight, first-captured: rook, last: king}
  - id: 84
    level: 17
    board: |
      . . Q . . . B .
      . . . . . . . P
      . . . . . . . .
      . . N . . R . .
      . . . K . . . .
      . . . . . . . .
      . . . . . . . .
      . . R . . . . .
    solution: c1xc5 g8xh7 h7xf5 c8xf5 f5xc5 d4xc5
    hints: {first-move: rook, first-captured: knight, last: king}
  - id: 85
    level: 17
    board: |
      . . Q P . . . .
      . . . . K . . .
      B . . . . . . .
      Q . . . . B . .
      . . . . P . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: e7xd8 a6xc8 e4xf5 a5xf5 f5xc8 d8xc8
    hints: {first-move: king, first-captured: pawn, last: king}
  - id: 86
    level: 18
    board: |
      . . . . . . . K
      . . . . . . . B
      . R . . . . . .
      . . . . . . . .
      . . B . . . . .
      . N . B . . . .
      P . . . . . . .
      . . . . . . . .
    solution: a2xb3 b6xb3 b3xd3 c4xd3 d3xh7 h8xh7
    hints: {first-move: pawn, first-captured: knight, last: king}
  - id: 87
    level: 18
    board: |
      . . . . . . . .
      . . . N K . . .
      . . . . . . N .
      . . . . P . B .
      . . . . . . . .
      . . . . . . . .
      . . . P . . R .
      . N . . . . . .
    solution: g5xd2 b1xd2 g6xe5 e5xd7 g2xd2 d2xd7 e7xd7
    hints: {first-move: bishop, first-captured: pawn, last: king}
  - id: 88
    level: 18
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . K . . . .
      . . R B N P . .
      . . . . . . . N
      . . . . . . . P
      . . . . . . B .
    solution: c4xd4 d4xe4 d5xe4 g1xh2 h3xf4 h2xf4 e4xf4
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 89
    level: 18
    board: |
      K . . . . . . .
      . N Q . . . . .
      . R . B . . . .
      . . . . . . . .
      . . . . . P . .
      . . . . P . . .
      . . . . . . . .
      . . . . . . . .
    solution: e3xf4 b6xb7 d6xf4 a8xb7 f4xc7 b7xc7
    hints: {first-move: pawn, first-captured: pawn, last: king}
  - id: 90
    level: 18
    board: |
      . . . . . N . .
      . . . . . . . P
      . . . . . . . .
      . . . . . . . .
      B . K . . . . .
      . . P . . . . Q
      . . N . . . . .
      . . . . Q . . .
    solution: a4xc2 e1xc3 c4xc3 f8xh7 h3xh7 h7xc2 c3xc2
    hints: {first-move: bishop, first-captured: knight, last: king}
  - id: 91
    level: 19
    board: |
      N . . P . . . .
      . . . . P . . .
      . N . . . . . .
      . . K . . . . .
      . Q . . . Q . B
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: f4xb4 e7xd8 b4xb6 a8xb6 h4xd8 d8xb6 c5xb6
    hints: {first-move: queen, first-captured: queen, last: king}
  - id: 92
    level: 19
    board: |
      . K . . . N . .
      . Q . R . . . .
      . B . . . N . .
      . . . . . . . .
      . . . B . . . .
      . . . . . . . .
      . . . . . N . .
      . . . . . . . .
    solution: f8xd7 d4xf2 f6xd7 d7xb6 b8xb7 f2xb6 b7xb6
    hints: {first-move: knight, first-captured: rook, last: king}
  - id: 93
    level: 19
    board: |
      . . K . . . . .
      . P . . . . . .
      . . R . . . Q .
      . . . . . . . .
      . . . . . . . .
      . B . . . . . .
      . . N . . . . .
      . . . . . Q . B
    solution: b3xc2 c8xb7 g6xc2 c2xc6 f1xh1 h1xc6 b7xc6
    hints: {first-move: bishop, first-captured: knight, last: king}
  - id: 94
    level: 19
    board: |
      . . . . . . . .
      . . . . R . . R
      . . . . . . . .
      . . . . . . . .
      . B . P . . R .
      . N . . . . . .
      . K . . Q . . .
      . . . . . . . .
    solution: b2xb3 h7xe7 e2xe7 e7xb4 g4xd4 d4xb4 b3xb4
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 95
    level: 19
    board: |
      . . . B . . . .
      P . . . . . . .
      . Q . N . . . .
      . . K . . . . .
      . . . . . . . .
      . . . . . . . .
      . Q . . . . . .
      . B . R . . . .
    solution: b2xb1 d8xb6 d1xd6 d6xb6 b1xb6 c5xb6 b6xa7
    hints: {first-move: queen, first-captured: bishop, last: king}
  - id: 96
    level: 20
    board: |
      . . . . . . . .
      . . P . . . . .
      . . . . . . . .
      . . . . Q . . B
      . . . . . . Q K
      . . . . . . . .
      . . . . . R . R
      . . . B . . . .
    solution: d1xg4 e5xc7 c7xh2 f2xh2 h4xg4 h2xh5 g4xh5
    hints: {first-move: bishop, first-captured: queen, last: king}
  - id: 97
    level: 20
    board: |
      . . . . . . . .
      . . . . . . . .
      . N . . . . P .
      . . . . . . . .
      B . . K B . N .
      . . N . . . . .
      . . P . . . R .
      . . . . . . . .
    solution: b6xa4 g2xg4 g4xg6 e4xg6 a4xc3 d4xc3 g6xc2 c3xc2
    hints: {first-move: knight, first-captured: bishop, last: king}
  - id: 98
    level: 20
    board: |
      . . . . P . . .
      . . . . . P . .
      . . . . K . R R
      . . . . . . . N
      . . . . . . . .
      . . . . . . Q P
      . . . . B . . .
      . . . . . . . .
    solution: g6xh6 g3xh3 h3xh5 h6xh5 e2xh5 h5xf7 e6xf7 f7xe8
    hints: {first-move: rook, first-captured: rook, last: king}
  - id: 99
    level: 20
    board: |
      . . . . . . . B
      . . . . . . . .
      . . . . . . . .
      . . . . Q . . .
      . . . . R . N .
      . . . . . . . .
      . . . . . K . B
      . . . P P . . .
    solution: g4xe5 h8xe5 h2xe5 e4xe5 e5xe1 f2xe1 e1xd1
    hints: {first-move: knight, first-captured: queen, last: king}
  - id: 100
    level: 20
    board: |
      . . . . . R . .
      . . . . . . . .
      . . . B . . . .
      . . . . . . P N
      . . . . . Q . .
      B . . . . . K .
      . . . . . . . .
      . R P . . . . .
    solution: b1xc1 a3xc1 f8xf4 d6xf4 c1xf4 h5xf4 g3xf4 f4xg5
    hints: {first-move: rook, first-captured: pawn, last: king}
