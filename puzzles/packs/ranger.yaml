title: Ranging among walls
author: The Rexsolus project
license: CC0-1.0
source: rexsolus generate --variant ranger --board 7x5 --walls 3 --level 1-20 --count 40 --seed 1
variant: ranger
puzzles:
  - id: 1
    level: 1
    board: |
      . * . . . . .
      . . . . . . *
      . . K N . . .
      . . . . R . .
      . . . * . . .
    solution: c3xd3 d3xe2
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 2
    level: 1
    board: |
      * N . . . . .
      . . . * . * .
      . . P . . . .
      B . . . . . .
      . . . . . . .
    solution: b5xc3 c3xa2
    hints: {first-move: knight, first-captured: pawn, last: knight}
  - id: 3
    level: 2
    board: |
      . . . . . . .
      . * R . B . .
      . . . . . . .
      . . . N . P .
      . . . . * . *
    solution: c4xe4 d2xe4 e4xf2
    hints: {first-move: rook, first-captured: bishop, last: knight}
  - id: 4
    level: 2
    board: |
      * . N . . . .
      . . . . . . *
      P . . . . . .
      * B . . . . .
      B . . . . . .
    solution: a1xb2 b2xa3 a3xc5
    hints: {first-move: bishop, first-captured: bishop, last: bishop}
  - id: 5
    level: 3
    board: |
      . . . . . . B
      . . . . R . .
      . * . . . . P
      . . . . N . *
      . B . * . . .
    solution: e2xg3 b1xe4 g3xe4 e4xg5
    hints: {first-move: knight, first-captured: pawn, last: knight}
  - id: 6
    level: 3
    board: |
      P . . . . . .
      R . . . . . .
      K . . . . * *
      . . . . * . .
      . . . B . . .
    solution: d1xa4 a3xa4 a4xa5
    hints: {first-move: bishop, first-captured: rook, last: king}
  - id: 7
    level: 4
    board: |
      R . . . R . .
      . . . . . . *
      P . N P . . .
      . . * . . . .
      * . . . . . .
    solution: e5xa5 a5xa3 a3xc3 c3xd3
    hints: {first-move: rook, first-captured: rook, last: rook}
  - id: 8
    level: 4
    board: |
      . * * . R N .
      . . . . . P .
      . . . * N . .
      . . . . . . .
      . . . . . . .
    solution: e3xf5 e5xf5 f5xf4
    hints: {first-move: knight, first-captured: knight, last: rook}
  - id: 9
    level: 5
    board: |
      . . . . . * .
      . . P . . * .
      B R . . . . .
      K . . . . * .
      N . . . . . .
    solution: a2xa3 a1xb3 a3xb3 b3xc4
    hints: {first-move: king, first-captured: bishop, last: king}
  - id: 10
    level: 5
    board: |
      * . . . B . P
      . N . . . B .
      . . . . . . .
      . . . N . * .
      . * . . . . .
    solution: e5xf4 f4xg5 g5xd2 d2xb4
    hints: {first-move: bishop, first-captured: bishop, last: bishop}
  - id: 11
    level: 6
    board: |
      . . . . B . .
      . . P P . R .
      . * . . P . .
      . * . . . . .
      . . . . . . *
    solution: e3xd4 e5xd4 f4xd4 d4xc4
    hints: {first-move: pawn, first-captured: pawn, last: rook}
  - id: 12
    level: 6
    board: |
      . * . * . Q .
      . . . . . . P
      . . . . . . .
      . . R . * B Q
      . . . . . . .
    solution: g2xf2 g4xf5 f2xf5 f5xc2
    hints: {first-move: queen, first-captured: bishop, last: queen}
  - id: 13
    level: 7
    board: |
      * * . R . R .
      . . . . B . N
      . B . * . . .
      . . . . . . .
      . . . . . . .
    solution: b3xd5 d5xe4 e4xf5 f5xg4
    hints: {first-move: bishop, first-captured: rook, last: bishop}
  - id: 14
    level: 7
    board: |
      . . . . . . .
      . . . . K B .
      . . . R . . N
      . . * * . . .
      . * N . . . .
    solution: c1xd3 d3xf4 e4xf4 f4xg3
    hints: {first-move: knight, first-captured: rook, last: king}
  - id: 15
    level: 8
    board: |
      . . N B . . *
      . P * . . . .
      . . . R . . .
      * . . . . . .
      . R . . N . .
    solution: e1xd3 c5xd3 b1xb4 d3xb4 b4xd5
    hints: {first-move: knight, first-captured: rook, last: knight}
  - id: 16
    level: 8
    board: |
      . . . . . . .
      . K . B . . .
      . R P . * . *
      R . . . . . .
      * . . . . . .
    solution: d4xc3 b4xc3 c3xb3 b3xa2
    hints: {first-move: bishop, first-captured: pawn, last: king}
  - id: 17
    level: 9
    board: |
      * . . . R . .
      . * . . . . .
      N N . . . . .
      . * N . B . .
      . . . P . . .
    solution: a3xc2 e5xe2 e2xc2 d1xc2 c2xb3
    hints: {first-move: knight, first-captured: knight, last: pawn}
  - id: 18
    level: 9
    board: |
      . . . . * . *
      P * B . . . .
      . . . . N . .
      . . . . N . .
      . . . B . R .
    solution: c4xe2 e3xd1 f1xd1 e2xd1 d1xa4
    hints: {first-move: bishop, first-captured: knight, last: bishop}
  - id: 19
    level: 10
    board: |
      . . . . B . .
      . . * . . P .
      . . N . . P B
      . . . . . . R
      . * . . * . .
    solution: e5xf4 f4xg3 g2xg3 g3xf3 f3xc3
    hints: {first-move: bishop, first-captured: pawn, last: rook}
  - id: 20
    level: 10
    board: |
      . * B . . N .
      P . . . . . .
      . P . . * R .
      . . N . . . .
      R . * . . . .
    solution: f3xf5 c2xa1 a1xb3 f5xc5 b3xc5 c5xa4
    hints: {first-move: rook, first-captured: knight, last: knight}
  - id: 21
    level: 11
    board: |
      B N P * . . .
      * . R . N K .
      . . . R . . .
      . . . . * . .
      . . . . . . .
    solution: f4xe4 e4xd3 d3xc4 c4xc5 c5xb5 b5xa5
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 22
    level: 11
    board: |
      . . . . . . .
      * . . . . . .
      . . K . . . .
      . . B . R N *
      B R . . . * .
    solution: e2xf2 f2xc2 c3xc2 c2xb1 b1xa1
    hints: {first-move: rook, first-captured: knight, last: king}
  - id: 23
    level: 12
    board: |
      . . . P . . *
      * N . . . . .
      . . * . . P .
      B . . . R . .
      . . . B . N .
    solution: b4xd5 d1xe2 a2xd5 d5xf3 f3xe2 e2xf1
    hints: {first-move: knight, first-captured: pawn, last: bishop}
  - id: 24
    level: 12
    board: |
      . . P * . . *
      . P . . . . .
      * . R . K . .
      . . . P . R .
      . . . . . . .
    solution: f2xd2 e3xd2 d2xc3 c3xb4 b4xc5
    hints: {first-move: rook, first-captured: pawn, last: king}
  - id: 25
    level: 13
    board: |
      . N . P . . .
      B . R . B . .
      . * . . . R N
      . . . . . . .
      . . * . . * .
    solution: a4xb5 b5xc4 c4xd5 g3xe4 d5xe4 e4xf3
    hints: {first-move: bishop, first-captured: knight, last: bishop}
  - id: 26
    level: 13
    board: |
      . . B . . * N
      . P . . . . .
      B . . . Q . .
      N * . . . . *
      . . . . . . .
    solution: a2xb4 a3xb4 b4xc5 c5xe3 e3xg5
    hints: {first-move: knight, first-captured: pawn, last: bishop}
  - id: 27
    level: 14
    board: |
      . . P N . . *
      . B . . . . .
      N R . . . . .
      . B . . . * .
      . P . . * . .
    solution: b2xa3 b3xb1 d5xb4 b1xb4 a3xb4 b4xc5
    hints: {first-move: bishop, first-captured: knight, last: bishop}
  - id: 28
    level: 14
    board: |
      . . . . N . .
      . . . R . . R
      * . P . . . .
      . B . * . * .
      P . P . . . .
    solution: c1xb2 a1xb2 b2xc3 g4xd4 c3xd4 d4xe5
    hints: {first-move: pawn, first-captured: bishop, last: pawn}
  - id: 29
    level: 15
    board: |
      . * N B . . .
      N * . B . . *
      . . R . . . .
      . N . . . . .
      P . . . . . .
    solution: d4xc3 a1xb2 c5xa4 b2xc3 a4xc3 c3xd5
    hints: {first-move: bishop, first-captured: rook, last: knight}
  - id: 30
    level: 15
    board: |
      R B * . . . *
      . . B . R . .
      . . . . . . .
      . . * . R . N
      . . . P . . .
    solution: a5xb5 c4xb5 b5xe2 d1xe2 e4xe2 e2xg2
    hints: {first-move: rook, first-captured: bishop, last: rook}
  - id: 31
    level: 16
    board: |
      R . . . N * .
      . . . * P . .
      . . Q . . * .
      . . . R . P .
      . . . . . R .
    solution: f1xf2 f2xd2 c3xd2 d2xa5 a5xe5 e5xe4
    hints: {first-move: rook, first-captured: pawn, last: queen}
  - id: 32
    level: 16
    board: |
      * B . . . . .
      . B * . . . .
      K . P . . . .
      . . B P . . .
      . . R . * . .
    solution: c1xc2 c2xc3 d2xc3 c3xb4 a3xb4 b4xb5
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 33
    level: 17
    board: |
      . . . * . * .
      . . . N N . .
      R N . * . . .
      . . R . Q . .
      . . P . . . .
    solution: a3xb3 d4xb3 b3xc1 c1xe2 c2xe2 e2xe4
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 34
    level: 17
    board: |
      . . . . R . .
      R . . . . P .
      . . * * . . B
      . B . . . * .
      R . . . . . R
    solution: b2xa1 g1xa1 a1xa4 a4xf4 g3xf4 f4xe5
    hints: {first-move: bishop, first-captured: rook, last: bishop}
  - id: 35
    level: 18
    board: |
      . . . R . . .
      * . . . . . .
      N N B . * . .
      . . . P . . .
      . R P . N * .
    solution: d5xd2 b3xd2 a3xb1 c1xd2 b1xd2 c3xd2 d2xe1
    hints: {first-move: rook, first-captured: pawn, last: bishop}
  - id: 36
    level: 18
    board: |
      . R . R . R .
      . . * P . . .
      . * . . . . .
      B . P . P * .
      . R . N . . .
    solution: b5xd5 f5xd5 d5xd4 d4xd1 a2xb1 b1xc2 c2xd1 d1xe2
    hints: {first-move: rook, first-captured: rook, last: bishop}
  - id: 37
    level: 19
    board: |
      . . R N . . .
      B B . . R . .
      . K . * P . .
      . . . . * . .
      . . . . . . *
    solution: b3xa4 a4xb4 b4xc5 c5xd5 d5xe4 e4xe3
    hints: {first-move: king, first-captured: bishop, last: king}
  - id: 38
    level: 19
    board: |
      P . . N . . .
      . . * * B * Q
      . . R . . P .
      . . . . . B .
      . Q . . . . .
    solution: b1xe4 e4xd5 g4xf3 d5xa5 a5xc3 c3xf3 f3xf2
    hints: {first-move: queen, first-captured: bishop, last: queen}
  - id: 39
    level: 20
    board: |
      . . R . . . .
      . . N . B R *
      . . . . . . .
      . P . . * . .
      . * Q R . P .
    solution: c4xb2 b2xd1 c5xc1 c1xd1 d1xf1 f1xf4 f4xe4
    hints: {first-move: knight, first-captured: pawn, last: rook}
  - id: 40
    level: 20
    board: |
      . * . B N N N
      . . . . P P *
      . B . . . N .
      . . . . . . .
      . . * . . . .
    solution: e5xf3 f4xg5 f3xg5 b3xd5 g5xe4 d5xe4 e4xf5
    hints: {first-move: knight, first-captured: knight, last: bishop}
