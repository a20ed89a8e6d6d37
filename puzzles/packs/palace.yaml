title: Archbishop and chancellor
author: The Rexsolus project
license: CC0-1.0
source: rexsolus generate --variant palace --level 1-20 --count 40 --seed 1
variants:
  palace:
    note: "Solo Chess on a smaller board, with compound pieces."
    extends: solo
    board: 6x6
    pieces:
      A: {name: archbishop, moves: BN}
      C: {name: chancellor, moves: RN}
    inventory: KACRBBNNPPPP
variant: palace
puzzles:
  - id: 1
    level: 1
    board: |
      . . . C . .
      . . . . . P
      . . . . . K
      . . . . . .
      . . . . . .
      . . . . . .
    solution: d6xf5 f4xf5
    hints: {first-move: chancellor, first-captured: pawn, last: king}
  - id: 2
    level: 1
    board: |
      . . . . . .
      . . . . . .
      . K . . . .
      . . P . . .
      . . . C . .
      . . . . . .
    solution: b4xc3 c3xd2
    hints: {first-move: king, first-captured: pawn, last: king}
  - id: 3
    level: 2
    board: |
      . . . . . .
      . . . . . .
      . . . . . .
      . A . P R .
      . K . . . .
      . . . . . .
    solution: e3xd3 d3xb3 b2xb3
    hints: {first-move: rook, first-captured: pawn, last: king}
  - id: 4
    level: 2
    board: |
      . . . . . .
      . R . . . .
      . . . . . .
      . C K . . .
      . . . . . .
      . . A . . .
    solution: c1xb3 b5xb3 c3xb3
    hints: {first-move: archbishop, first-captured: chancellor, last: king}
  - id: 5
    level: 3
    board: |
      . . . . . .
      . . . . . .
      . . . . . .
      . . . C . .
      . R K . . A
      . . . . . .
    solution: f2xd3 d3xb2 c2xb2
    hints: {first-move: archbishop, first-captured: chancellor, last: king}
  - id: 6
    level: 3
    board: |
      . . . A . .
      . . B . . .
      . R . K . .
      . . . . . .
      . . . . . .
      . . . . . .
    solution: d6xc5 d4xc5 c5xb4
    hints: {first-move: archbishop, first-captured: bishop, last: king}
  - id: 7
    level: 4
    board: |
      . . . . . A
      . . . . P N
      . . . K . P
      . . . . . .
      . . . . . .
      . . . . . .
    solution: f4xe5 f6xe5 d4xe5 e5xf5
    hints: {first-move: pawn, first-captured: pawn, last: king}
  - id: 8
    level: 4
    board: |
      . . . . . B
      . . K . . .
      . . R . . .
      A . P . . .
      . . . . . .
      . . . . . .
    solution: f6xc3 a3xc4 c5xc4 c4xc3
    hints: {first-move: bishop, first-captured: pawn, last: king}
  - id: 9
    level: 5
    board: |
      . . . . . .
      . . . . K .
      . . R . N .
      . . . . . .
      . . . . . A
      . . . . C .
    solution: e1xe4 c4xe4 f2xe4 e5xe4
    hints: {first-move: chancellor, first-captured: knight, last: king}
  - id: 10
    level: 5
    board: |
      . . . . . .
      . . . . . .
      . A . . . .
      . N . K . .
      . . R . C .
      . . . . . .
    solution: e2xc2 b4xc2 d3xc2 c2xb3
    hints: {first-move: chancellor, first-captured: rook, last: king}
  - id: 11
    level: 6
    board: |
      . . . . B K
      . . . . . .
      . . . . . .
      . . . . . B
      . . . R N .
      . . . . . .
    solution: f3xe2 d2xe2 e2xe6 f6xe6
    hints: {first-move: bishop, first-captured: knight, last: king}
  - id: 12
    level: 6
    board: |
      . . . . . .
      . . . . . .
      . . . . . .
      . . . . . .
      . . B . . P
      C . R . . K
    solution: a1xc2 c1xc2 c2xf2 f1xf2
    hints: {first-move: chancellor, first-captured: bishop, last: king}
  - id: 13
    level: 7
    board: |
      . . N . R .
      . . . . . .
      . P . . P .
      K . . C . .
      . . . . . .
      . . . . . .
    solution: c6xb4 e6xe4 d3xb4 e4xb4 a3xb4
    hints: {first-move: knight, first-captured: pawn, last: king}
  - id: 14
    level: 7
    board: |
      K . . . . .
      A . . . . .
      . . . . . .
      . P . . . .
      . . . C . .
      . . N . . .
    solution: c1xb3 d2xb3 b3xa5 a6xa5
    hints: {first-move: knight, first-captured: pawn, last: king}
  - id: 15
    level: 8
    board: |
      . . . K . N
      . . . . C .
      . . . . . .
      . . . . . .
      . B . . R .
      N . . . . .
    solution: b2xa1 a1xe5 e2xe5 d6xe5 e5xf6
    hints: {first-move: bishop, first-captured: knight, last: king}
  - id: 16
    level: 8
    board: |
      . . . R . .
      . . . . . .
      . . . . . .
      . . P . . .
      . C . . . .
      . N . B K .
    solution: d6xd1 b1xc3 b2xd1 c3xd1 e1xd1
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 17
    level: 9
    board: |
      . . . . . .
      . . P . . .
      . . R . . .
      . . . . . .
      . B . . . .
      K . P A . .
    solution: c4xc5 c5xc1 d1xb2 a1xb2 b2xc1
    hints: {first-move: rook, first-captured: pawn, last: king}
  - id: 18
    level: 9
    board: |
      . . . . . B
      . . . N . .
      . . . . . .
      . P N K . .
      . . R . . .
      . . . . . .
    solution: f6xc3 c2xc3 d5xc3 d3xc3 c3xb3
    hints: {first-move: bishop, first-captured: knight, last: king}
  - id: 19
    level: 10
    board: |
      . . . N . .
      . A . . . R
      . . . . . .
      . . . . . .
      . B . . . .
      . . C K . .
    solution: d6xb5 f5xb5 d1xc1 b5xb2 c1xb2
    hints: {first-move: knight, first-captured: archbishop, last: king}
  - id: 20
    level: 10
    board: |
      N . . . . .
      R K C . . .
      . . B . . .
      . . . . . .
      . . . . N .
      . . . . . .
    solution: c5xa6 c4xe2 b5xa5 e2xa6 a5xa6
    hints: {first-move: chancellor, first-captured: knight, last: king}
  - id: 21
    level: 11
    board: |
      . . N . . .
      . . P . . .
      C . . . A .
      . K . . . B
      . . . . . .
      . . . . . .
    solution: e4xc5 c5xa4 f3xc6 c6xa4 b3xa4
    hints: {first-move: archbishop, first-captured: pawn, last: king}
  - id: 22
    level: 11
    board: |
      . . . . A C
      . . . . . .
      . . . . . .
      . . . . B K
      . . R . . .
      . B . . N .
    solution: b1xc2 e1xc2 f6xe6 c2xe3 e6xe3 f3xe3
    hints: {first-move: bishop, first-captured: rook, last: king}
  - id: 23
    level: 12
    board: |
      R . . . . .
      . . . . . .
      . . . . . .
      . . . . . C
      . . K . A .
      P . B . N .
    solution: e2xc1 f3xe1 a6xa1 e1xc1 a1xc1 c2xc1
    hints: {first-move: archbishop, first-captured: bishop, last: king}
  - id: 24
    level: 12
    board: |
      . . . . . .
      . . . . . .
      . N . . . .
      K . B . . .
      A R . . . .
      . . . . P .
    solution: c3xe1 e1xb4 b2xb4 a2xb4 a3xb4
    hints: {first-move: bishop, first-captured: pawn, last: king}
  - id: 25
    level: 13
    board: |
      . . . . C .
      . . . . . .
      . . . . . .
      . B . . R .
      . . . . P .
      A . . K . .
    solution: a1xb3 b3xe6 e3xe6 e6xe2 d1xe2
    hints: {first-move: archbishop, first-captured: bishop, last: king}
  - id: 26
    level: 13
    board: |
      . . . . . .
      . . . . . R
      . . . . . .
      . . . C . B
      . K . . . A
      . . N . . .
    solution: f5xf3 f3xd3 f2xd3 d3xc1 b2xc1
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 27
    level: 14
    board: |
      . . A . N .
      . . . . K .
      . . . C . .
      . . B R . .
      . . . . P .
      . . . . . .
    solution: e6xd4 c3xd4 c6xd4 e2xd3 e5xd4 d4xd3
    hints: {first-move: knight, first-captured: chancellor, last: king}
  - id: 28
    level: 14
    board: |
      . R K . . .
      . . . A . .
      . P . N . .
      . . . . . B
      . . . . . .
      . . . . C .
    solution: c6xd5 b6xb4 e1xf3 f3xd4 b4xd4 d5xd4
    hints: {first-move: king, first-captured: archbishop, last: king}
  - id: 29
    level: 15
    board: |
      . P . . . .
      K . B . . .
      N . . . . .
      . A . . N .
      C . . . . .
      . . . . . .
    solution: c5xe3 a2xa4 e3xb6 b3xa4 a4xb6 a5xb6
    hints: {first-move: bishop, first-captured: knight, last: king}
  - id: 30
    level: 15
    board: |
      K N . . . .
      . . . C . .
      . . B . . .
      N . . . . .
      . A . . . .
      . . R . . .
    solution: c1xc4 d5xb6 a3xc4 b2xc4 c4xb6 a6xb6
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 31
    level: 16
    board: |
      . . . . . .
      . . . . . .
      . . . R P .
      . . . N . B
      . . C . . .
      . . . . A K
    solution: d3xe1 c2xe1 f3xe4 d4xe4 e4xe1 f1xe1
    hints: {first-move: knight, first-captured: archbishop, last: king}
  - id: 32
    level: 16
    board: |
      . . R . . .
      . . . . . .
      . . . B . .
      . K . . P .
      . A P . . C
      . . . . . .
    solution: f2xc2 e3xd4 c6xc2 b2xd4 d4xc2 b3xc2
    hints: {first-move: chancellor, first-captured: pawn, last: king}
  - id: 33
    level: 17
    board: |
      . . . . . .
      B . K . . .
      . . . P . .
      . . . C . .
      . N . . . A
      . . . . B .
    solution: c5xd4 a5xe1 b2xd3 f2xe1 e1xd3 d4xd3
    hints: {first-move: king, first-captured: pawn, last: king}
  - id: 34
    level: 17
    board: |
      . . . . . .
      . . . . . B
      . . . . . .
      . . B . . A
      . . . N . .
      . C K . P .
    solution: c3xd2 e1xd2 f3xd2 d2xb1 f5xb1 c1xb1
    hints: {first-move: bishop, first-captured: knight, last: king}
  - id: 35
    level: 18
    board: |
      . N . . . .
      . . . . . .
      B . . . . C
      . P . R . .
      . . K . A .
      . . . . . .
    solution: e2xd3 f4xd3 d3xb3 b6xa4 c2xb3 b3xa4
    hints: {first-move: archbishop, first-captured: rook, last: king}
  - id: 36
    level: 18
    board: |
      . . . . . R
      A . . . . C
      N . . . K .
      . . B . . .
      . . . . . .
      . N . . B .
    solution: b1xc3 a4xc3 e1xc3 a5xc3 e4xf5 c3xf6 f5xf6
    hints: {first-move: knight, first-captured: bishop, last: king}
  - id: 37
    level: 19
    board: |
      . . . . . .
      P . . . A .
      . B . C . .
      . . . . . K
      . . . N R .
      . . P . . .
    solution: b4xa5 a5xd2 e5xd4 d4xe2 c1xd2 f3xe2 e2xd2
    hints: {first-move: bishop, first-captured: pawn, last: king}
  - id: 38
    level: 19
    board: |
      . . . R . .
      . . . . . .
      . . . . B B
      C . N . . .
      A . . N . .
      . . . K . .
    solution: d6xd2 a3xa2 a2xd2 f4xd2 c3xe4 e4xd2 d1xd2
    hints: {first-move: rook, first-captured: knight, last: king}
  - id: 39
    level: 20
    board: |
      A . . . . .
      . . . . . .
      . . P . . P
      B R . . C .
      N . . . . K
      . . B . . .
    solution: a2xc1 a3xc1 b3xe3 a6xc4 c4xe3 c1xe3 f2xe3 e3xf4
    hints: {first-move: knight, first-captured: bishop, last: king}
  - id: 40
    level: 20
    board: |
      . . N . . N
      K . . A . .
      . P . . . .
      . . . . . .
      B . . . R C
      . . . . . .
    solution: e2xa2 f2xa2 f6xd5 a2xb4 d5xb4 c6xb4 a5xb4
    hints: {first-move: rook, first-captured: bishop, last: king}
