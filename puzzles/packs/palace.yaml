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
      . . . . . .
      . . . . . A
      . . . . . C
      . . . . K .
      . . . . . .
      . . . . . .
    solution: e3xf4 f4xf5
    hints: {first-move: king, first-captured: chancellor, last: king}
  - id: 2
    level: 1
    board: |
      . . . . . .
      . . . . . .
      . . . . . .
      . . . . . .
      . . . R . .
      . . . . B K
    solution: f1xe1 e1xd2
    hints: {first-move: king, first-captured: bishop, last: king}
  - id: 3
    level: 2
    board: |
      . . . . . .
      . . . . . .
      . K . . . .
      . P . . . .
      . . . . . .
      . . B . . C
    solution: f1xc1 c1xb3 b4xb3
    hints: {first-move: chancellor, first-captured: bishop, last: king}
  - id: 4
    level: 2
    board: |
      . . B . . .
      . . . N . .
      . . . . . .
      . R . . . .
      K . . . . .
      . . . . . .
    solution: c6xd5 d5xb3 a2xb3
    hints: {first-move: bishop, first-captured: knight, last: king}
  - id: 5
    level: 3
    board: |
      . . . . . .
      . . . . B .
      . . . P . .
      . . . . . .
      . R . . . .
      . K . . . .
    solution: e5xd4 d4xb2 b1xb2
    hints: {first-move: bishop, first-captured: pawn, last: king}
  - id: 6
    level: 3
    board: |
      . . . . . .
      . . . . . .
      A . R . B .
      . . . . K .
      . . . . . .
      . . . . . .
    solution: c4xa4 a4xe4 e3xe4
    hints: {first-move: rook, first-captured: archbishop, last: king}
  - id: 7
    level: 4
    board: |
      . . . . C .
      . . . . . .
      . . . . . .
      . . . . . N
      . . . . . .
      . . . P N K
    solution: f3xe1 e6xe1 f1xe1 e1xd1
    hints: {first-move: knight, first-captured: knight, last: king}
  - id: 8
    level: 4
    board: |
      . . . . . .
      . N . . . .
      . . . . . .
      . K P . . .
      . . . . . .
      B . R . . .
    solution: b5xc3 c1xc3 a1xc3 b3xc3
    hints: {first-move: knight, first-captured: pawn, last: king}
  - id: 9
    level: 5
    board: |
      . . . N . .
      . . . . . .
      . A . . B K
      . . . . . .
      . . . . R .
      . . . . . .
    solution: b4xd6 e2xe4 d6xe4 f4xe4
    hints: {first-move: archbishop, first-captured: knight, last: king}
  - id: 10
    level: 5
    board: |
      . . . . . .
      N . . . . .
      . . . . . .
      K R . . . .
      . . . . . .
      N . . C . .
    solution: d1xa1 a5xb3 a1xb3 a3xb3
    hints: {first-move: chancellor, first-captured: knight, last: king}
  - id: 11
    level: 6
    board: |
      . . . . P .
      . . B . . K
      . P . . N .
      . . . . . .
      . . . . . .
      . . . . . .
    solution: b4xc5 e4xc5 c5xe6 f5xe6
    hints: {first-move: pawn, first-captured: bishop, last: king}
  - id: 12
    level: 6
    board: |
      . . . . . N
      . . . A . .
      . . . . . K
      . . . . B .
      . . . . . .
      . . . . . C
    solution: f6xd5 f1xe3 d5xe3 f4xe3
    hints: {first-move: knight, first-captured: archbishop, last: king}
  - id: 13
    level: 7
    board: |
      . . . . . .
      . . . . . .
      . N K . . .
      A . . . . .
      . . R . . .
      . C . . . .
    solution: b1xb4 a3xc2 c2xb4 c4xb4
    hints: {first-move: chancellor, first-captured: knight, last: king}
  - id: 14
    level: 7
    board: |
      . . . . N R
      . . . . . .
      . . . C . .
      . . . . K P
      . . . . . .
      . . . . . .
    solution: f6xf3 e6xd4 d4xf3 e3xf3
    hints: {first-move: rook, first-captured: pawn, last: king}
  - id: 15
    level: 8
    board: |
      . . . A . .
      . . P . P K
      . . . . . .
      . . . R . .
      . . . . C .
      . . . . . .
    solution: e2xe5 c5xd6 d3xd6 f5xe5 e5xd6
    hints: {first-move: chancellor, first-captured: pawn, last: king}
  - id: 16
    level: 8
    board: |
      . . . . . .
      . . . . . .
      N . . . . .
      . . . . K .
      . R . A . N
      . . . B . .
    solution: a4xb2 e3xd2 f2xd1 b2xd1 d2xd1
    hints: {first-move: knight, first-captured: rook, last: king}
  - id: 17
    level: 9
    board: |
      . . . . . .
      . . . . . .
      . . . . C .
      . . . . . .
      . . B . . .
      K P N . A .
    solution: c2xb1 a1xb1 e4xe1 e1xc1 b1xc1
    hints: {first-move: bishop, first-captured: pawn, last: king}
  - id: 18
    level: 9
    board: |
      . . . . . .
      . . B . . .
      . . . N . .
      . K . . R .
      . P . . A .
      . . . . . .
    solution: c5xd4 d4xb2 e3xe2 e2xb2 b3xb2
    hints: {first-move: bishop, first-captured: knight, last: king}
  - id: 19
    level: 10
    board: |
      P . . . . .
      . A K . . .
      . . . C . .
      . . . B . .
      . . . . . .
      . R . . . .
    solution: d3xb5 d4xb5 b1xb5 c5xb5 b5xa6
    hints: {first-move: bishop, first-captured: archbishop, last: king}
  - id: 20
    level: 10
    board: |
      . . . . N .
      . . K . . .
      . . . N . R
      . . . . . .
      . . . . . B
      . . . C . .
    solution: e6xd4 f4xd4 f2xd4 d1xd4 c5xd4
    hints: {first-move: knight, first-captured: knight, last: king}
  - id: 21
    level: 11
    board: |
      . . A . . .
      . . . . . .
      P . . . . C
      B . . . . .
      K . . . N .
      . . . . . R
    solution: a2xa3 c6xa4 e2xf4 f1xf4 f4xa4 a3xa4
    hints: {first-move: king, first-captured: bishop, last: king}
  - id: 22
    level: 11
    board: |
      . . . N . .
      . . . . . .
      . . . R . .
      . K . . . .
      . . B . . .
      . P . C . .
    solution: b1xc2 d4xd6 b3xc2 d6xd1 c2xd1
    hints: {first-move: pawn, first-captured: bishop, last: king}
  - id: 23
    level: 12
    board: |
      . . . . . .
      . . . R . .
      . . B . . .
      . K . A . .
      . . P . . .
      . . P . . .
    solution: d5xd3 c4xd3 d3xc2 b3xc2 c2xc1
    hints: {first-move: rook, first-captured: archbishop, last: king}
  - id: 24
    level: 12
    board: |
      . . . . . C
      . . . . P .
      . . . K . R
      . . . . . .
      . . . . . N
      . . . A . .
    solution: d1xf2 f4xf2 f2xf6 d4xe5 e5xf6
    hints: {first-move: archbishop, first-captured: knight, last: king}
  - id: 25
    level: 13
    board: |
      . . C . . .
      . . . . . .
      N . . . N .
      . . B . . .
      . . . K R .
      A . . . . .
    solution: a4xc3 a1xc3 e4xc3 c6xc3 c3xe2 d2xe2
    hints: {first-move: knight, first-captured: bishop, last: king}
  - id: 26
    level: 13
    board: |
      B . . C . .
      . . . . . .
      . . . . . .
      . . . . . K
      . . . . A R
      . . . . . B
    solution: f3xf2 d6xa6 e2xa6 a6xf1 f2xf1
    hints: {first-move: king, first-captured: rook, last: king}
  - id: 27
    level: 14
    board: |
      B . . C . .
      . . . . N .
      . . R . . .
      . . . . . .
      . . . K . .
      . . . . P B
    solution: e5xc4 d6xc4 a6xc4 c4xf1 d2xe1 e1xf1
    hints: {first-move: knight, first-captured: rook, last: king}
  - id: 28
    level: 14
    board: |
      . . . . . .
      . . . . K P
      . . P . . .
      . . . C P .
      . A . . . .
      . . . . . R
    solution: f1xf5 b2xc4 c4xe3 d3xe3 e3xf5 e5xf5
    hints: {first-move: rook, first-captured: pawn, last: king}
  - id: 29
    level: 15
    board: |
      . . . N . .
      . . . . . P
      . . . C . A
      . N . . K .
      . . B . . .
      . . . . . .
    solution: d6xf5 b3xd4 c2xf5 d4xf5 e3xf4 f4xf5
    hints: {first-move: knight, first-captured: pawn, last: king}
  - id: 30
    level: 15
    board: |
      . N . . . .
      . C P . . .
      K . . . . .
      . . . . . .
      . B . . R .
      . . A . . .
    solution: c1xb2 e2xb2 c5xb6 b2xb5 a4xb5 b5xb6
    hints: {first-move: archbishop, first-captured: bishop, last: king}
  - id: 31
    level: 16
    board: |
      . . . . . .
      . . . . . .
      . N A . . .
      . . R . . .
      B . . . C .
      K . . . B .
    solution: e1xc3 e2xc3 b4xa2 c4xa2 c3xa2 a1xa2
    hints: {first-move: bishop, first-captured: rook, last: king}
  - id: 32
    level: 16
    board: |
      . . . . . .
      N . . . . .
      B . P . . .
      . . . . N .
      . . P . . .
      . . K . . A
    solution: a4xc2 a5xc4 c4xe3 f1xe3 e3xc2 c1xc2
    hints: {first-move: bishop, first-captured: pawn, last: king}
  - id: 33
    level: 17
    board: |
      . . . . . .
      . . . . . .
      . . R . . C
      B . . N . .
      P B . . . .
      . . K N . .
    solution: a3xb2 d1xb2 d3xb2 f4xc4 c4xb2 c1xb2 b2xa2
    hints: {first-move: bishop, first-captured: bishop, last: king}
  - id: 34
    level: 17
    board: |
      R C . . B .
      B . . . . .
      . K . A . N
      . . . . . .
      . . . . . .
      . . . . . .
    solution: f4xe6 b4xa5 d4xe6 b6xe6 e6xa6 a5xa6
    hints: {first-move: knight, first-captured: bishop, last: king}
  - id: 35
    level: 18
    board: |
      . B . . . .
      . . . . . .
      N . . A . .
      . B . . R .
      C K . . . .
      . . . . . .
    solution: e3xb3 b2xb3 a2xa4 d4xb6 b6xa4 b3xa4
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 36
    level: 18
    board: |
      . . . . . A
      . . R . . .
      P . . . N .
      . B . . . .
      . . P . . .
      . . . P K .
    solution: c5xc2 e1xd1 f6xe4 b3xa4 e4xc2 a4xc2 d1xc2
    hints: {first-move: rook, first-captured: pawn, last: king}
  - id: 37
    level: 19
    board: |
      . . . N . .
      . . . . . .
      . . N . . .
      R . . . B K
      . . . . . .
      C . . A . P
    solution: d1xe3 d6xc4 c4xe3 a1xf1 f1xe3 a3xe3 f3xe3
    hints: {first-move: archbishop, first-captured: bishop, last: king}
  - id: 38
    level: 19
    board: |
      . . N . . .
      . . . . . .
      . . . . . .
      . . . . . C
      . B R . . N
      P . P K . .
    solution: c2xc6 f3xf2 f2xb2 c6xc1 a1xb2 d1xc1 c1xb2
    hints: {first-move: rook, first-captured: knight, last: king}
  - id: 39
    level: 20
    board: |
      . . . N K A
      B . . . . N
      . . . B P P
      C . . . . .
      . . . . . .
      . . . . . .
    solution: f6xd4 a3xa5 e4xf5 d6xf5 d4xf5 a5xf5 e6xf5 f5xf4
    hints: {first-move: archbishop, first-captured: bishop, last: king}
  - id: 40
    level: 20
    board: |
      . . P . . .
      . K . P . .
      . B . . A .
      . . C . . .
      . . . . R .
      . . . . B .
    solution: d5xc6 e2xe4 c3xc6 c6xb4 e4xb4 e1xb4 b5xb4
    hints: {first-move: pawn, first-captured: pawn, last: king}
