title: Ranging among walls
author: The Rexsolus project
license: CC0-1.0
source: rexsolus generate --variant ranger --board 7x5 --walls 3 --level 1-20 --count 40 --seed 1
variant: ranger
puzzles:
  - id: 1
    level: 1
    board: |
      . * N . . . .
      . R . . . . *
      . . . . B . .
      . . . . . . .
      . . . * . . .
    solution: e3xc5 c5xb4
    hints: {first-move: bishop, first-captured: knight, last: bishop}
  - id: 2
    level: 1
    board: |
      * . . . . . .
      . . . * . * .
      . . . . . . .
      . K . . . . .
      . . R P . . .
    solution: b2xc1 c1xd1
    hints: {first-move: king, first-captured: rook, last: king}
  - id: 3
    level: 2
    board: |
      . . . . . . .
      . * . . . . .
      N . . N . . .
      . . R . . . .
      . K . . * . *
    solution: a3xc2 b1xc2 c2xd3
    hints: {first-move: knight, first-captured: rook, last: king}
  - id: 4
    level: 2
    board: |
      R . . . . . .
      . P . . . . .
      . * R . . . *
      . K . . * . .
      . . . . . . .
    solution: b2xc3 c3xb4 b4xa5
    hints: {first-move: king, first-captured: rook, last: king}
  - id: 5
    level: 3
    board: |
      . . . . . . .
      . . . . . . N
      . * . . . . .
      . . . R . Q *
      . . . * . N .
    solution: g4xf2 d2xf2 f2xf1
    hints: {first-move: knight, first-captured: queen, last: rook}
  - id: 6
    level: 3
    board: |
      . . P . . . .
      . . N . . . .
      . . Q . . * *
      . . . K * . .
      . . . . . . .
    solution: d2xc3 c3xc4 c4xc5
    hints: {first-move: king, first-captured: queen, last: king}
  - id: 7
    level: 4
    board: |
      . . . . . . .
      . . . K . . *
      . . . . B . .
      . . * . P . .
      * . . . B . N
    solution: d4xe3 g1xe2 e3xe2 e2xe1
    hints: {first-move: king, first-captured: bishop, last: king}
  - id: 8
    level: 4
    board: |
      . * * . . . B
      . R . . . P .
      . . . * . . .
      B . . . . P .
      . . . . . . .
    solution: g5xf4 b4xf4 f4xf2 f2xa2
    hints: {first-move: bishop, first-captured: pawn, last: rook}
  - id: 9
    level: 5
    board: |
      . R . . . * .
      N . . . . * .
      N . . . . . .
      . P . . . * .
      P . . . . . .
    solution: b5xb2 a4xb2 a1xb2 b2xa3
    hints: {first-move: rook, first-captured: pawn, last: pawn}
  - id: 10
    level: 5
    board: |
      . * . . P * .
      . . . . . P .
      . . . . N . *
      . . . B . . .
      . . . . K . .
    solution: e1xd2 d2xe3 e3xf4 f4xe5
    hints: {first-move: king, first-captured: bishop, last: king}
  - id: 11
    level: 6
    board: |
      . . . . . * N
      . . . . . * .
      * R . . . . .
      . B . . . P .
      . . . . . B P
    solution: b3xb2 b2xf2 f2xf1 f1xg1 g1xg5
    hints: {first-move: rook, first-captured: bishop, last: rook}
  - id: 12
    level: 6
    board: |
      . . . . . . N
      . . . . . P .
      . * . . . . R
      . * . . . R .
      . . . . P . *
    solution: e1xf2 f2xg3 g3xf4 f4xg5
    hints: {first-move: pawn, first-captured: rook, last: pawn}
  - id: 13
    level: 7
    board: |
      * * P . N . .
      . . . B . N .
      . . . * . . R
      . . R . . . .
      . . . . . . .
    solution: c2xc5 c5xe5 d4xe5 e5xf4 f4xg3
    hints: {first-move: rook, first-captured: pawn, last: bishop}
  - id: 14
    level: 7
    board: |
      . . . . . . .
      . . R . . * .
      . * . . . . .
      . Q . N . P *
      . . . N . . .
    solution: d2xc4 c4xb2 b2xd1 d1xf2
    hints: {first-move: knight, first-captured: rook, last: knight}
  - id: 15
    level: 8
    board: |
      . . * . . . .
      . P . . . . .
      . . . . P . B
      . . . Q . P .
      . . . . * . *
    solution: g3xf2 f2xe3 e3xd2 d2xb4
    hints: {first-move: bishop, first-captured: pawn, last: bishop}
  - id: 16
    level: 8
    board: |
      . P . . . . .
      . . B . * . .
      . . . . . . N
      * . . * N . .
      . . . . . . R
    solution: c4xb5 b5xe2 g3xe2 e2xg1
    hints: {first-move: bishop, first-captured: pawn, last: knight}
  - id: 17
    level: 9
    board: |
      . . . . . . .
      . . . . * . P
      . . . N . . N
      . . * . . B .
      . . . * P . K
    solution: d3xf2 e1xf2 g1xf2 f2xg3 g3xg4
    hints: {first-move: knight, first-captured: bishop, last: king}
  - id: 18
    level: 9
    board: |
      B . . . . . .
      . . R . * . *
      B . P . . * .
      . . . . . . .
      . P R . . . .
    solution: a5xc3 a3xc1 c4xc3 c3xc1 c1xb1
    hints: {first-move: bishop, first-captured: pawn, last: rook}
  - id: 19
    level: 10
    board: |
      . . . . . . B
      B . . . . . .
      Q * * . . . *
      P . . P . . N
      . Q . . . . .
    solution: a3xa4 g5xd2 a4xa2 b1xa2 a2xd2 d2xg2
    hints: {first-move: queen, first-captured: bishop, last: queen}
  - id: 20
    level: 10
    board: |
      . . . . . . .
      N P * . . . .
      . . N . . . .
      . P R . . . .
      . * N . * . .
    solution: c2xc1 c1xc3 a4xc3 b2xc3 c3xb4
    hints: {first-move: rook, first-captured: knight, last: pawn}
  - id: 21
    level: 11
    board: |
      . . . * . . R
      * . . . . . .
      . B . . . . .
      . . N . * . .
      R . . . . P B
    solution: g5xg1 g1xf1 f1xa1 c2xa1 a1xb3
    hints: {first-move: rook, first-captured: bishop, last: knight}
  - id: 22
    level: 11
    board: |
      . B * . . B .
      . . . . B * .
      . . . Q . N N
      . * . . . . .
      . . . . . . .
    solution: b5xd3 g3xe4 f5xe4 d3xe4 e4xf3
    hints: {first-move: bishop, first-captured: queen, last: bishop}
  - id: 23
    level: 12
    board: |
      . * . B . . .
      . . . . . R .
      . . . . N B .
      P . . . * . P
      . . . . . * .
    solution: e3xg2 g2xf4 f4xd5 f3xd5 d5xa2
    hints: {first-move: knight, first-captured: pawn, last: bishop}
  - id: 24
    level: 12
    board: |
      . . . . R . *
      . . B . . . *
      . . . . . P B
      . . . * . . .
      N . . Q N . .
    solution: d1xa1 a1xe5 g3xe5 e1xf3 f3xe5 e5xc4
    hints: {first-move: queen, first-captured: knight, last: knight}
  - id: 25
    level: 13
    board: |
      . . . N P P .
      . . . . . . R
      . * . . . . N
      B . . . . . .
      . P * R . * .
    solution: d1xd5 d5xe5 e5xf5 g3xf5 a2xb1 b1xf5 f5xg4
    hints: {first-move: rook, first-captured: knight, last: bishop}
  - id: 26
    level: 13
    board: |
      . . . . P * .
      . . P Q . . .
      N . . . . . R
      . * . N . . *
      . . . . . . B
    solution: a3xc4 d2xc4 c4xe5 g1xd4 d4xe5 e5xg3
    hints: {first-move: knight, first-captured: pawn, last: bishop}
  - id: 27
    level: 14
    board: |
      . * * . . R .
      B N . . . Q .
      . P . * . . .
      P . . . . . .
      . . . N . . .
    solution: f5xf4 f4xb4 b4xb3 a2xb3 a4xb3 b3xd1
    hints: {first-move: rook, first-captured: queen, last: bishop}
  - id: 28
    level: 14
    board: |
      . . R P . . .
      . . . * B . .
      . . . . . R *
      . . . Q N . .
      . * . . . . B
    solution: c5xd5 e4xd5 d5xf3 e2xg1 g1xf3 f3xd2
    hints: {first-move: rook, first-captured: pawn, last: knight}
  - id: 29
    level: 15
    board: |
      P * . . . P .
      . * B . . . *
      . . . . . . .
      . Q . . . . .
      R N . P . N .
    solution: b2xb1 c4xf1 b1xf5 f5xf1 f1xd1 d1xa1 a1xa5
    hints: {first-move: queen, first-captured: knight, last: queen}
  - id: 30
    level: 15
    board: |
      Q * . Q . . .
      . . . . . . B
      . . * P P * .
      R . . . . . N
      . . . . . . .
    solution: a5xa2 a2xd5 d5xd3 d3xe3 g2xe3 e3xg4
    hints: {first-move: queen, first-captured: rook, last: knight}
  - id: 31
    level: 16
    board: |
      N . . . . * .
      . . . * . R .
      . . . . . * Q
      P . . . R N N
      . . . B . . .
    solution: g2xf4 f4xe2 g3xf2 d1xe2 f2xe2 e2xa2 a2xa5
    hints: {first-move: knight, first-captured: rook, last: queen}
  - id: 32
    level: 16
    board: |
      * K * . R . .
      . Q . . . . .
      P . R . . . B
      P . * . . . .
      . . . . . . .
    solution: g3xe5 e5xc3 c3xb4 b5xb4 b4xa3 a3xa2
    hints: {first-move: bishop, first-captured: rook, last: king}
  - id: 33
    level: 17
    board: |
      B P . * . * .
      . R P R . . .
      . . . * . R .
      . . . . . . .
      . . . . N . B
    solution: e1xf3 g1xd4 f3xd4 d4xb5 c4xb5 b4xb5 b5xa5
    hints: {first-move: knight, first-captured: rook, last: rook}
  - id: 34
    level: 17
    board: |
      . . . . . . .
      N . . . * N .
      . P R B . . .
      . . P . . * .
      . . . P * . .
    solution: d1xc2 f4xd3 c3xd3 d3xb3 c2xb3 b3xa4
    hints: {first-move: pawn, first-captured: pawn, last: pawn}
  - id: 35
    level: 18
    board: |
      . . . . . Q B
      * . . P . . .
      N . N . * . .
      . . . . R . B
      . B . . . * .
    solution: f5xg5 a3xb1 b1xc3 g5xg2 g2xe2 c3xe2 e2xd4
    hints: {first-move: queen, first-captured: bishop, last: knight}
  - id: 36
    level: 18
    board: |
      . . R . . . R
      . . N . . . .
      * N * . . . .
      . . . Q . . N
      . P . * B . .
    solution: e1xd2 b3xd2 c5xg5 g5xg2 g2xd2 c4xd2 d2xb1
    hints: {first-move: bishop, first-captured: queen, last: knight}
  - id: 37
    level: 19
    board: |
      . . B . . . Q
      . N . . . . .
      P . R . N * R
      . . * . . . .
      . . . . * . .
    solution: a3xb4 b4xc5 g3xg5 g5xc5 c5xc3 c3xe3
    hints: {first-move: pawn, first-captured: knight, last: rook}
  - id: 38
    level: 19
    board: |
      P R . * . . R
      . . . . . . N
      P . . N . . .
      B * . . . * .
      R . . . . . B
    solution: g5xg4 g4xg1 g1xa1 a1xa2 a2xa3 b5xa5 a5xa3 a3xd3
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 39
    level: 20
    board: |
      N * . . . . .
      . . . . . . *
      . R K . P . .
      B . . P . . .
      N N * . . . .
    solution: a1xb3 a2xb3 a5xb3 b3xd2 b1xd2 c3xd2 d2xe3
    hints: {first-move: knight, first-captured: rook, last: king}
  - id: 40
    level: 20
    board: |
      . . . . B . .
      B . * N . . .
      . . . . . . .
      R . Q . . . P
      . * . * N R .
    solution: c2xa4 a4xa2 a2xg2 g2xf1 f1xe1 e1xe5 e5xd4
    hints: {first-move: queen, first-captured: bishop, last: queen}
