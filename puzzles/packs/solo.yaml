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
      . . . . . . K .
      . . . . . . . Q
      . . . . . . . .
      . . . . . B . .
      . . . . . . . .
      . . . . . . . .
    solution: f3xh5 g6xh5
    hints: {first-move: bishop, first-captured: queen, last: king}
  - id: 2
    level: 1
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . R . . .
      . . . . . . . .
      . . . . B . . .
      . . . K . . . .
      . . . . . . . .
    solution: e5xe3 d2xe3
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 3
    level: 1
    board: |
      . . . . . . . .
      . . . . . . . .
      K . . . . . . .
      . P . . . . . .
      . P . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: a6xb5 b5xb4
    hints: {first-move: king, first-captured: pawn, last: king}
  - id: 4
    level: 1
    board: |
      . . K N . . . .
      . . . . . . . .
      . B . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: b6xd8 c8xd8
    hints: {first-move: bishop, first-captured: knight, last: king}
  - id: 5
    level: 1
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . K . .
      . . . . . . N .
      . . . . . R . .
      . . . . . . . .
    solution: f4xg3 g3xf2
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 6
    level: 2
    board: |
      . P B . . . . .
      . B . K . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: b7xc8 d7xc8 c8xb8
    hints: {first-move: bishop, first-captured: bishop, last: king}
  - id: 7
    level: 2
    board: |
      . P . . . . . .
      . . K . . . . .
      B . . . . . . .
      . . . . . . . .
      . N . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: b4xa6 a6xb8 c7xb8
    hints: {first-move: knight, first-captured: bishop, last: king}
  - id: 8
    level: 2
    board: |
      . . . . . . . .
      . . R . . . . N
      . . . . . . K .
      . . . . . . . P
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: c7xh7 h7xh5 g6xh5
    hints: {first-move: rook, first-captured: knight, last: king}
  - id: 9
    level: 2
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . R . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . K B P . . .
    solution: d6xd1 c1xd1 d1xe1
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 10
    level: 2
    board: |
      . . . . B . . R
      . . . . K . . .
      . . . . . N . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: h8xe8 f6xe8 e7xe8
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 11
    level: 3
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . B . K . . .
      . . P Q . . . .
      . . . . . . . .
    solution: c3xd2 e3xd2 d2xc2
    hints: {first-move: bishop, first-captured: queen, last: king}
  - id: 12
    level: 3
    board: |
      . . . . . . . .
      . . . . . Q . P
      . . . . . . . .
      . . . . . . K B
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: f7xh7 h7xh5 g5xh5
    hints: {first-move: queen, first-captured: pawn, last: king}
  - id: 13
    level: 3
    board: |
      . . . . . . . .
      . . B K . . . .
      . . R . . . . .
      . . B . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: c6xc5 c5xc7 d7xc7
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 14
    level: 3
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . K .
      . . . . . . . P
      R . . N . . N .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: a4xd4 d4xg4 g6xh5 h5xg4
    hints: {first-move: rook, first-captured: knight, last: king}
  - id: 15
    level: 3
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . K N P . .
      . . . . . . . .
      . . . . . . . .
      . . . . . N R .
      . . . . . . . .
    solution: d5xe5 g2xf2 f2xf5 e5xf5
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 16
    level: 4
    board: |
      . . . . . K . .
      . . . . . . R .
      . N . . . . . P
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . R . . . . . .
    solution: b1xb6 b6xh6 f8xg7 g7xh6
    hints: {first-move: rook, first-captured: knight, last: king}
  - id: 17
    level: 4
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . Q . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . K .
      . . . . . B . .
      . . R . N . . .
    solution: f6xf2 c1xe1 g3xf2 f2xe1
    hints: {first-move: queen, first-captured: bishop, last: king}
  - id: 18
    level: 4
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . K . . . . .
      N . B . . . . .
      . . . . . . . .
      . B . . . . . .
      . . R . . . . .
    solution: a4xb2 b2xc4 c1xc4 c5xc4
    hints: {first-move: knight, first-captured: bishop, last: king}
  - id: 19
    level: 4
    board: |
      . . . . . . . .
      . . . N . . . .
      . . . . . . . .
      . . . . B . . .
      . . . . N . . .
      . . . K . R . .
      . . . . . . . .
      . . . . . . . .
    solution: d3xe4 d7xe5 e5xf3 e4xf3
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 20
    level: 4
    board: |
      . . . R . . . P
      . . . . . R . K
      . . . . . . . .
      . . . . . . N .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: d8xh8 g5xf7 f7xh8 h7xh8
    hints: {first-move: rook, first-captured: pawn, last: king}
  - id: 21
    level: 5
    board: |
      . . . . . . . .
      . . . . . . . Q
      . . B . . . P .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . N .
      . . . . . . K .
    solution: c6xg2 h7xg6 g6xg2 g1xg2
    hints: {first-move: bishop, first-captured: knight, last: king}
  - id: 22
    level: 5
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . R . . .
      . . . . . . K .
      . . . . . . . B
      . . . . N . P .
    solution: e4xe1 e1xg1 g3xh2 h2xg1
    hints: {first-move: rook, first-captured: knight, last: king}
  - id: 23
    level: 5
    board: |
      . . . . . . . .
      . . . . . B P .
      . . . . K N . .
      . . . . . . . P
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: e6xf7 f6xh5 h5xg7 f7xg7
    hints: {first-move: king, first-captured: bishop, last: king}
  - id: 24
    level: 5
    board: |
      . . . . . P . .
      . . . . . . . .
      . . . . . . . B
      . . . . . . . .
      P . . . . . . .
      Q . . . . . . .
      K . . . . . . .
      . . . . . . . .
    solution: h6xf8 f8xa3 a2xa3 a3xa4
    hints: {first-move: bishop, first-captured: pawn, last: king}
  - id: 25
    level: 5
    board: |
      P R K . . . . .
      . . . . . . . .
      . . . . . . . .
      . R . . B . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: e5xb8 b5xb8 c8xb8 b8xa8
    hints: {first-move: bishop, first-captured: rook, last: king}
  - id: 26
    level: 6
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . R
      . . . . . . . .
      . . . . . . . .
      . . . . . . N K
      . . . . . . Q .
      . . . . . . . B
    solution: h3xg2 g3xh1 h6xh1 g2xh1
    hints: {first-move: king, first-captured: queen, last: king}
  - id: 27
    level: 6
    board: |
      . . . . . . . .
      . . . . . . . .
      R . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . N . . . .
      . . K . . . . .
      P . R . . . . .
    solution: a6xa1 d3xc1 a1xc1 c2xc1
    hints: {first-move: rook, first-captured: pawn, last: king}
  - id: 28
    level: 6
    board: |
      P . . . . Q . .
      . K . N . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . R . .
      . . . . . . . .
      . . . . . . . .
    solution: d7xf8 f3xf8 f8xa8 b7xa8
    hints: {first-move: knight, first-captured: queen, last: king}
  - id: 29
    level: 6
    board: |
      . . . . . R . N
      . . . . . . P .
      . . . . . . K .
      . . . . . . . .
      . . . . . R . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: f4xf8 g6xg7 f8xh8 g7xh8
    hints: {first-move: rook, first-captured: rook, last: king}
  - id: 30
    level: 6
    board: |
      . . . . . . . .
      . . . . K R . .
      . . . . . . . .
      . . . B . . . .
      . . . . . . . .
      . . . . . Q . .
      N . . . . . . .
      . . . . . . . .
    solution: d5xa2 a2xf7 f3xf7 e7xf7
    hints: {first-move: bishop, first-captured: knight, last: king}
  - id: 31
    level: 7
    board: |
      . . . . . . . .
      . . . . . . . .
      . . B . . . . .
      . B . . . . . .
      N . . . . . . .
      . . . K . . . .
      . . P . . . . .
      . . . . . . . .
    solution: b5xa4 c6xa4 a4xc2 d3xc2
    hints: {first-move: bishop, first-captured: knight, last: king}
  - id: 32
    level: 7
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . R . . R
      . . . . . . . K
      . . . . . . R B
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: h5xg4 e6xh6 h6xh4 g4xh4
    hints: {first-move: king, first-captured: rook, last: king}
  - id: 33
    level: 7
    board: |
      . . . . . . . .
      . . . R . . . .
      . . . . N . . .
      . . . . . . . .
      . . . N P . . .
      . . K . . . . .
      . . . R . . . .
      . . . . . . . .
    solution: d7xd4 e6xd4 d2xd4 c3xd4 d4xe4
    hints: {first-move: rook, first-captured: knight, last: king}
  - id: 34
    level: 7
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . N . . . . .
      . . K . . . . .
      B Q . . . . R .
    solution: g1xb1 c3xb1 c2xb1 b1xa1
    hints: {first-move: rook, first-captured: queen, last: king}
  - id: 35
    level: 7
    board: |
      P . . . . . . R
      . . . . . . . .
      . . . . . . . .
      Q K . . . . . .
      . . . . . . . .
      R . . . . . . .
      . . . B . . . .
      . . . . . . . .
    solution: a3xa5 d2xa5 h8xa8 a8xa5 b5xa5
    hints: {first-move: rook, first-captured: queen, last: king}
  - id: 36
    level: 8
    board: |
      . . B . . . B .
      . . . . . . N .
      . . . . Q . . .
      . . . . . K . .
      . . . . R . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: e4xe6 g7xe6 c8xe6 g8xe6 f5xe6
    hints: {first-move: rook, first-captured: queen, last: king}
  - id: 37
    level: 8
    board: |
      . . . . . . P K
      . . . . . B . .
      . . . . . . . .
      N . . . . . . .
      . . . . . . . .
      . N . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: a5xb3 f7xb3 b3xg8 h8xg8
    hints: {first-move: knight, first-captured: knight, last: king}
  - id: 38
    level: 8
    board: |
      . . . . . . . .
      . . . . . . N .
      . . . . . N . .
      . . . . . . . R
      . . . . . B . .
      . . . . . . K .
      . . . . . . . .
      . . . . . . . R
    solution: g7xh5 h1xh5 f6xh5 h5xf4 g3xf4
    hints: {first-move: knight, first-captured: rook, last: king}
  - id: 39
    level: 8
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . Q . . . P
      . . . . . . K .
      . . . . . . . R
      . . B . . . . .
      . . . . . . . .
      . . . . N . . .
    solution: c3xe1 d6xh6 h6xh4 e1xh4 g5xh4
    hints: {first-move: bishop, first-captured: knight, last: king}
  - id: 40
    level: 8
    board: |
      . . . . . . B .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . B Q . K . .
      . . . . . N . .
      . . . . R . . .
      . . . . . . . .
    solution: f4xf3 d4xc4 g8xc4 c4xe2 f3xe2
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 41
    level: 9
    board: |
      . N . . . . . .
      B . K N . . . .
      . . P . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: a7xb8 d7xb8 b8xc6 c7xc6
    hints: {first-move: bishop, first-captured: knight, last: king}
  - id: 42
    level: 9
    board: |
      . . . . . . . .
      . . . . . . . .
      K . . . . . . .
      . B . . . . R P
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . B . Q . . . .
    solution: d1xb1 g5xh5 h5xb5 b1xb5 a6xb5
    hints: {first-move: queen, first-captured: bishop, last: king}
  - id: 43
    level: 9
    board: |
      . . . . . . . .
      . . . . B . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . P
      . . . . . . . R
      . . . N . . . .
      . . K . P . . .
    solution: c1xd2 h3xh4 e7xh4 h4xe1 d2xe1
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 44
    level: 9
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      R . P . R . . .
      . . . . . . . .
      . . . . . . . .
      . . . . N . . .
      . . B K . . . .
    solution: a5xc5 e5xc5 c5xc1 e2xc1 d1xc1
    hints: {first-move: rook, first-captured: pawn, last: king}
  - id: 45
    level: 9
    board: |
      . . . . R . . .
      . . . . . R N .
      . . . . . Q . .
      . . . . . . B .
      . . . . . . . K
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: f7xf6 h4xg5 g7xe8 e8xf6 g5xf6
    hints: {first-move: rook, first-captured: queen, last: king}
  - id: 46
    level: 10
    board: |
      . . . . . . . .
      . . . . Q . . .
      . . . . . . . .
      . N . R . . . .
      . . . . . . . .
      R K . . . . . .
      . P . . . . . .
      . . . . . . . .
    solution: e7xa3 d5xb5 b3xa3 b5xb2 a3xb2
    hints: {first-move: queen, first-captured: rook, last: king}
  - id: 47
    level: 10
    board: |
      . . K . . . . .
      . P . . R . . .
      . N . B . . . .
      . . P . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: d6xc5 e7xb7 c5xb6 c8xb7 b7xb6
    hints: {first-move: bishop, first-captured: pawn, last: king}
  - id: 48
    level: 10
    board: |
      . . . . . . . .
      . . . . . . . .
      . P . . . . . .
      . R . R N . . .
      . K . . . P . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: f4xe5 d5xe5 e5xb5 b4xb5 b5xb6
    hints: {first-move: pawn, first-captured: knight, last: king}
  - id: 49
    level: 10
    board: |
      . . . Q . . . .
      . . . . . . . .
      . . . . . . . .
      B . . . K . B .
      . . . . . R . .
      . . . . . . . .
      . . . . . . . .
      . . . Q . . . .
    solution: a5xd8 e5xf4 d1xd8 d8xg5 f4xg5
    hints: {first-move: bishop, first-captured: queen, last: king}
  - id: 50
    level: 10
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . P . . .
      . . . . K . . .
      . . . . R . Q .
      . . . . . . . B
      . . . . . . . N
    solution: e3xg3 h1xg3 h2xg3 g3xe5 e4xe5
    hints: {first-move: rook, first-captured: queen, last: king}
  - id: 51
    level: 11
    board: |
      . . . . Q . . .
      P . . . . . . .
      R . . . . . B .
      K B . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: b5xa6 e8xg6 g6xa6 a5xa6 a6xa7
    hints: {first-move: bishop, first-captured: rook, last: king}
  - id: 52
    level: 11
    board: |
      . . . . . N . N
      . . . . K . . .
      . . . . . . P B
      . . . . . . . .
      . . . . . . R .
      . . . . . R . .
      . . . . . . . .
      . . . . . . . .
    solution: g4xg6 h8xg6 g6xf8 f3xf8 h6xf8 e7xf8
    hints: {first-move: rook, first-captured: pawn, last: king}
  - id: 53
    level: 11
    board: |
      . . . . K . . .
      . P . P . . . .
      Q . . . . . . .
      . . . . . B . .
      . . . . . . R .
      . . . . . . . .
      . Q . . . . . .
      . . . . . . . .
    solution: a6xb7 f5xg4 b2xb7 b7xd7 g4xd7 e8xd7
    hints: {first-move: queen, first-captured: pawn, last: king}
  - id: 54
    level: 11
    board: |
      . . . . . . . .
      . . . . . . . .
      . R . . . . . .
      . . . . . . . .
      K R . . R . . P
      . . . . . . . .
      . . . . . B . .
      . . . . . . . .
    solution: b6xb4 f2xh4 e4xh4 h4xb4 a4xb4
    hints: {first-move: rook, first-captured: rook, last: king}
  - id: 55
    level: 11
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . N . . .
      . . . . . . . .
      . . . . . P . Q
      . . . . P . . .
      . . . . N . B .
      . . . . . . K .
    solution: e2xf4 e3xf4 h4xf4 e6xf4 f4xg2 g1xg2
    hints: {first-move: knight, first-captured: pawn, last: king}
  - id: 56
    level: 12
    board: |
      . . . B . Q . .
      . . . . . . . .
      . . P . R . . .
      . . . N . . . .
      . . K . . . . .
      . . . . R . . .
      . . . . . . . .
      . . . . . . . .
    solution: f8xd8 d8xd5 e3xe6 e6xc6 c4xd5 d5xc6
    hints: {first-move: queen, first-captured: bishop, last: king}
  - id: 57
    level: 12
    board: |
      . . . . . N . .
      . . . . . . Q N
      . . . . . . . B
      . . . . . . K .
      . . . . . . . .
      . . . . . . . .
      . B . . . . . .
      . . . . . . . .
    solution: f8xh7 b2xg7 g7xh6 g5xh6 h6xh7
    hints: {first-move: knight, first-captured: knight, last: king}
  - id: 58
    level: 12
    board: |
      . Q . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . R . .
      . . . N . . . .
      . . . . . K B .
      . . . . . P . N
      . . . . . . . .
    solution: b8xg3 d4xf5 f5xg3 f2xg3 f3xg3 g3xh2
    hints: {first-move: queen, first-captured: bishop, last: king}
  - id: 59
    level: 12
    board: |
      . . . . . . . .
      . P R K . . . .
      . . . . . . . .
      . . . . . . . .
      . R . . . . . .
      . Q . . . . . .
      P . . . . . . .
      . . . . . . . .
    solution: d7xc7 a2xb3 b4xb3 b3xb7 c7xb7
    hints: {first-move: king, first-captured: rook, last: king}
  - id: 60
    level: 12
    board: |
      . . . . R . . .
      . . . . . . Q K
      . . . N N . . .
      . . . . . . . .
      . B . . . . . .
      . . R . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: b4xc3 d6xe8 e6xg7 c3xg7 e8xg7 h7xg7
    hints: {first-move: bishop, first-captured: rook, last: king}
  - id: 61
    level: 13
    board: |
      . . . . . . . K
      . . . . . R Q .
      . . . . B P . .
      . . . . . P . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: f6xg7 f5xe6 e6xf7 h8xg7 g7xf7
    hints: {first-move: pawn, first-captured: queen, last: king}
  - id: 62
    level: 13
    board: |
      . . . . B . . K
      . . . P . B . R
      . . . . . . B .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: d7xe8 h8xh7 f7xe8 e8xg6 h7xg6
    hints: {first-move: pawn, first-captured: bishop, last: king}
  - id: 63
    level: 13
    board: |
      . . . . . . . .
      . . R K . . . .
      . . . . P . . .
      . . R . . . . .
      . . . N . . . .
      . B . . . . B .
      . . . . . . . .
      . . . . . . . .
    solution: b3xe6 g3xc7 c5xc7 d4xe6 e6xc7 d7xc7
    hints: {first-move: bishop, first-captured: pawn, last: king}
  - id: 64
    level: 13
    board: |
      . . . . . . . .
      . . . . . . . .
      K P . . . . . .
      . . . B . . . .
      N . . . . N . .
      . . . . B . . .
      . . . R . . . .
      . . . . . . . .
    solution: d2xd5 f4xd5 d5xb6 a4xb6 e3xb6 a6xb6
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 65
    level: 13
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . N . . . . .
      . . . . . Q . .
      . K . P . . B .
      . P . . . . . N
    solution: g2xh1 f3xh1 c4xd2 d2xb1 h1xb1 b2xb1
    hints: {first-move: bishop, first-captured: knight, last: king}
  - id: 66
    level: 14
    board: |
      . . . . . . . .
      Q . . . . . . .
      . . . . . . . .
      . . . . R . . .
      . . . B . P . .
      . . K R . . P .
      . . . . . . . .
      . . . . . . . .
    solution: d3xd4 a7xd4 g3xf4 f4xe5 c3xd4 d4xe5
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 67
    level: 14
    board: |
      . . . . . . . .
      . . N . . . . .
      . . . . B . . .
      . . . . Q B . .
      B . . K . . . .
      . Q . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: c7xe6 f5xe6 d4xe5 a4xb3 b3xe6 e5xe6
    hints: {first-move: knight, first-captured: bishop, last: king}
  - id: 68
    level: 14
    board: |
      . . . . N . . K
      . . . . . . Q .
      . . . . R . . .
      . . . P . . . .
      . . . . R N . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: d5xe6 e4xe6 f4xe6 e8xg7 e6xg7 h8xg7
    hints: {first-move: pawn, first-captured: rook, last: king}
  - id: 69
    level: 14
    board: |
      . . . . . R . B
      . . . . P . N .
      . . . P . . . K
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . R .
      B . . . . . . .
    solution: a1xg7 g2xg7 d6xe7 h8xg7 e7xf8 h6xg7 g7xf8
    hints: {first-move: bishop, first-captured: knight, last: king}
  - id: 70
    level: 14
    board: |
      . . . P P K . .
      . . . P . . N .
      . . . . . . . .
      Q . . . . . . .
      . . . . . . . .
      . . B . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: c3xa5 d7xe8 g7xe8 f8xe8 a5xd8 e8xd8
    hints: {first-move: bishop, first-captured: queen, last: king}
  - id: 71
    level: 15
    board: |
      . . . . . . . .
      . . . N . . . .
      . . Q . K R . .
      . B . . . . . .
      . . P . . . . .
      . . . . . . . .
      . . . . . . B .
      . . . . . . . .
    solution: g2xc6 c4xb5 b5xc6 e6xd7 f6xc6 d7xc6
    hints: {first-move: bishop, first-captured: queen, last: king}
  - id: 72
    level: 15
    board: |
      . . . . . . R .
      . . . . . . . .
      . . . . . . . .
      . . . . . . B .
      . . . . . . N .
      . . . . . . K .
      . R . . . . Q B
      . . . . . . . .
    solution: b2xg2 g4xh2 g8xg5 g3xh2 g5xg2 h2xg2
    hints: {first-move: rook, first-captured: queen, last: king}
  - id: 73
    level: 15
    board: |
      . . . . . . . .
      . N . . . . . .
      . . . N . . . .
      . . . . P . . .
      K R R . . . . .
      . . . . . . . .
      . . . . . . . .
      . Q . . . . . .
    solution: b1xb4 e5xd6 b7xd6 a4xb4 d6xc4 b4xc4
    hints: {first-move: queen, first-captured: rook, last: king}
  - id: 74
    level: 15
    board: |
      . . P . . . . .
      . R . Q P . . .
      . B K . . . . .
      . . . . . . . .
      . R . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: d7xe7 b4xb6 b6xb7 e7xb7 c6xb7 b7xc8
    hints: {first-move: queen, first-captured: pawn, last: king}
  - id: 75
    level: 15
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . N . . . .
      . . P . . . . .
      . P . . . . . .
      . . . K . . . .
      . . . N N . . Q
    solution: d2xe1 b3xc4 c4xd5 h1xd5 d5xd1 e1xd1
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 76
    level: 16
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . R . Q . K
      . . . . P . P .
      . . . . . . . .
      . . . . . . . N
      . . . . . N . .
    solution: f1xh2 d5xf5 e4xf5 h2xg4 h5xg4 g4xf5
    hints: {first-move: knight, first-captured: knight, last: king}
  - id: 77
    level: 16
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . B
      . . . . . . . .
      . . . . . . . .
      P . K . Q . . .
      . P . . . . . .
      B . R . . . . .
    solution: e3xc1 a1xb2 h6xc1 c1xb2 c3xb2 b2xa3
    hints: {first-move: queen, first-captured: rook, last: king}
  - id: 78
    level: 16
    board: |
      . . . . . . R .
      . . . . . . . .
      . . . . . . P .
      . . . . . . . B
      B . . . . . K .
      . P . . . . . .
      Q . . . . . . .
      . . . . . . . .
    solution: g4xh5 a4xb3 b3xg8 a2xg8 g8xg6 h5xg6
    hints: {first-move: king, first-captured: bishop, last: king}
  - id: 79
    level: 16
    board: |
      N . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . N . .
      . . . . . . . .
      . . . . . Q R .
      . . . . . P R .
      . . . . . . . K
    solution: f5xg3 f2xg3 f3xa8 a8xg2 h1xg2 g2xg3
    hints: {first-move: knight, first-captured: rook, last: king}
  - id: 80
    level: 16
    board: |
      P . K . . . . .
      . Q R . . . . .
      N . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . Q . .
      . . . . . . . .
      . . . . . . . N
    solution: f3xh1 h1xb7 a6xc7 c7xa8 c8xb7 b7xa8
    hints: {first-move: queen, first-captured: knight, last: king}
  - id: 81
    level: 17
    board: |
      . . . R . . . .
      . . B . . . . .
      . N . Q . . . .
      . . K . . . . .
      . P . . . . . .
      R . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: c7xd8 d8xb6 d6xb6 b6xb4 c5xb4 b4xa3
    hints: {first-move: bishop, first-captured: rook, last: king}
  - id: 82
    level: 17
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . P
      . . . . . . B .
      N . Q . . . . .
      . . . . . . . .
      . R . . . . . .
      P . Q K . . . .
    solution: a4xb2 c4xc1 g5xh6 a1xb2 h6xc1 d1xc1 c1xb2
    hints: {first-move: knight, first-captured: rook, last: king}
  - id: 83
    level: 17
    board: |
      . . . . . . . .
      . R B . . . . .
      . . . K . . . .
      . . P . . . . .
      . . . . P . . .
      . . . . . . N .
      . . . N . B . .
      . . . . . . . .
    solution: d2xe4 b7xc7 f2xc5 g3xe4 e4xc5 c7xc5 d6xc5
    hints: {first-move: knight, first-captured: pawn, last: king}
  - id: 84
    level: 17
    board: |
      . . . . . . K .
      . . . . . . P .
      . . . . . . R .
      . . . . . N . .
      . . . . . . P .
      . . . . . . . B
      . . . . . . P .
      . . . . . . . .
    solution: f5xg7 g2xh3 h3xg4 g6xg4 g4xg7 g8xg7
    hints: {first-move: knight, first-captured: pawn, last: king}
  - id: 85
    level: 17
    board: |
      . . . . . . . .
      . . . . Q B . .
      . . . . B . . .
      . . . . . . . .
      R . . . . . . .
      . . . . . . . .
      . . . . . . . .
      R . . . Q K . .
    solution: f7xe6 e7xe6 e6xe1 a4xa1 a1xe1 f1xe1
    hints: {first-move: bishop, first-captured: bishop, last: king}
  - id: 86
    level: 18
    board: |
      . . . . . . . .
      Q N K . . . . .
      . . . B . . . .
      . . Q . . . . .
      . . . . B . . .
      . . . . . . . .
      . . . . . . R .
      . . . . . . . .
    solution: e4xg2 g2xb7 d6xc5 c7xb7 c5xa7 b7xa7
    hints: {first-move: bishop, first-captured: rook, last: king}
  - id: 87
    level: 18
    board: |
      . . . . . . . .
      . N Q . . . R .
      . . K . . . . .
      Q . B . . . . .
      . . . . . . . .
      . . . . B . . .
      . . . . . . . .
      . . . . . . . .
    solution: g7xc7 e3xc5 a5xc5 c6xb7 c5xc7 b7xc7
    hints: {first-move: rook, first-captured: queen, last: king}
  - id: 88
    level: 18
    board: |
      N . . . . . . .
      . . . P . . . .
      . R . B . . . .
      . . K . P N . .
      B . . . N . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: e4xd6 f5xd6 e5xd6 a8xb6 a4xd7 b6xd7 c5xd6 d6xd7
    hints: {first-move: knight, first-captured: bishop, last: king}
  - id: 89
    level: 18
    board: |
      . . . . . . . .
      . . P . . . . .
      . . . K . . . .
      . . R . . . . .
      . . . Q . . . .
      B . . . . . . .
      . B . . . . . .
      . N . . . . . .
    solution: b1xa3 b2xa3 a3xc5 d4xc5 c5xc7 d6xc7
    hints: {first-move: knight, first-captured: bishop, last: king}
  - id: 90
    level: 18
    board: |
      B . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . N . . .
      . . . . . . N .
      Q . P . . . R .
      . . K . R . . .
    solution: a2xc2 e1xe4 g3xe4 a8xe4 e4xc2 g2xc2 c1xc2
    hints: {first-move: queen, first-captured: pawn, last: king}
  - id: 91
    level: 19
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . B . . . .
      . N N . . . . .
      . . Q . B R K .
      . . . . . . . .
      . . P . . . . .
    solution: b4xd5 d5xe3 g3xf3 c3xc1 c4xe3 c1xe3 f3xe3
    hints: {first-move: knight, first-captured: bishop, last: king}
  - id: 92
    level: 19
    board: |
      . . . . . Q . .
      . . . K R . . .
      . . . . . . . B
      . . . . B . . .
      . . . . . P . .
      . . . . . . . .
      . . . B . . . .
      . . . . . . . .
    solution: e5xf4 f4xh6 d7xe7 d2xh6 h6xf8 e7xf8
    hints: {first-move: bishop, first-captured: pawn, last: king}
  - id: 93
    level: 19
    board: |
      . . . . . . . .
      . . P K . . . Q
      . Q . . . . . N
      . . . . . . N .
      . . . . . P . R
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: h7xh6 f4xg5 g5xh6 h4xh6 h6xb6 d7xc7 c7xb6
    hints: {first-move: queen, first-captured: knight, last: king}
  - id: 94
    level: 19
    board: |
      . . . . . . . .
      . . . . . . . .
      . P . . . . . .
      . R P . . . . .
      K . . B Q . . .
      . . . . . N . .
      . . . . . . . .
      . N . . . . . .
    solution: c5xb6 e4xb1 b1xb5 f3xd4 d4xb5 a4xb5 b5xb6
    hints: {first-move: pawn, first-captured: pawn, last: king}
  - id: 95
    level: 19
    board: |
      . . . . . . . .
      Q . . . . . . .
      . . B . . . . .
      N B . P . . . .
      . K . . . . . .
      . . . B . . . .
      . . R . . . . .
      . . . . . . . .
    solution: a7xa5 a5xb5 c2xc6 d5xc6 d3xb5 b4xb5 b5xc6
    hints: {first-move: queen, first-captured: knight, last: king}
  - id: 96
    level: 20
    board: |
      . . . . . . . .
      . . R . N . R P
      . . . . . . . .
      . . . . . . . B
      . . . . . . . B
      . . . . . N K .
      . . . . . . . .
      . . . . . . . .
    solution: g7xe7 f3xh4 g3xh4 e7xh7 c7xh7 h7xh5 h4xh5
    hints: {first-move: rook, first-captured: knight, last: king}
  - id: 97
    level: 20
    board: |
      . . . . . . . .
      . . . . Q . . .
      . . . . . . . .
      . . B . . . . .
      . P . B . . . .
      . . . . . . . .
      . . N K . . N .
      . . . . N . . .
    solution: d4xc5 b4xc5 g2xe1 e7xc5 c5xc2 e1xc2 d2xc2
    hints: {first-move: bishop, first-captured: bishop, last: king}
  - id: 98
    level: 20
    board: |
      . . . . R B K .
      . . . N . . N .
      . . P . . R . .
      . . . . . . . .
      . . . . . . . .
      Q . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: a3xf8 f6xf8 g7xe8 c6xd7 d7xe8 g8xf8 f8xe8
    hints: {first-move: queen, first-captured: bishop, last: king}
  - id: 99
    level: 20
    board: |
      . . . . . . . .
      . . . R . . . .
      . . . . . . . .
      . . . B . . . .
      B . . . . . . .
      . . N . . P . .
      . . . . . . . .
      P . R P K . . .
    solution: c3xd1 d5xf3 f3xd1 c1xa1 a4xd1 a1xd1 d7xd1 e1xd1
    hints: {first-move: knight, first-captured: pawn, last: king}
  - id: 100
    level: 20
    board: |
      . . . B . . R .
      . . . . . . . N
      . . Q . . . . .
      . . . . . K Q .
      . . . . . . . .
      Q . . . . . . P
      . . . . . . R .
      . . . . . . . .
    solution: a3xh3 h7xg5 h3xg2 c6xg2 g2xg5 d8xg5 g8xg5 f5xg5
    hints: {first-move: queen, first-captured: pawn, last: king}
