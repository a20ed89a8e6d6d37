title: Grasshoppers in the meadow
author: The Rexsolus project
license: CC0-1.0
source: rexsolus generate --variant meadow --level 1-20 --count 40 --seed 1
variants:
  meadow:
    note: Grasshoppers land just behind the first piece in their way.
    extends: solitaire
    board: 6x6
    capture-limit: 3
    pieces:
      G: {name: grasshopper, moves: gQ}
    inventory: GGGGKRBBNNPP
variant: meadow
puzzles:
  - id: 1
    level: 1
    board: |
      . . . . . .
      . . P . . .
      . . . . . .
      . . . . . .
      . . . . . .
      . . N . . R
    solution: f1xc1 c1xc5
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 2
    level: 1
    board: |
      . . B . . .
      . . . . B .
      . N . . . .
      . . . . . .
      . . . . . .
      . . . . . .
    solution: b4xc6 c6xe5
    hints: {first-move: knight, first-captured: bishop, last: knight}
  - id: 3
    level: 2
    board: |
      . . . . . .
      . . . . . .
      . P . N . .
      . . . . . .
      . . R . . .
      . . . . N .
    solution: d4xc2 e1xc2 c2xb4
    hints: {first-move: knight, first-captured: rook, last: knight}
  - id: 4
    level: 2
    board: |
      . . . . . .
      . . . . . .
      . . . . . B
      . . . G . .
      . . . . . N
      . . . R . .
    solution: d1xd3 f2xd3 d3xf4
    hints: {first-move: rook, first-captured: grasshopper, last: knight}
  - id: 5
    level: 3
    board: |
      . . . . . .
      . . . . . .
      . . . . . N
      . . . . R .
      . . . . . N
      . . G . P .
    solution: e1xf2 f2xe3 c1xf4 e3xf4
    hints: {first-move: pawn, first-captured: knight, last: pawn}
  - id: 6
    level: 3
    board: |
      . . . . . .
      . . . . . .
      . . G . . N
      . . . . . .
      . . . B . .
      . . . R . P
    solution: d2xf4 d1xf1 f1xf4 f4xc4
    hints: {first-move: bishop, first-captured: knight, last: rook}
  - id: 7
    level: 4
    board: |
      . . . . . .
      . . . . . .
      . . . . . .
      . . . . N .
      . . . R . .
      B N . P . .
    solution: e3xd1 d2xd1 d1xb1 b1xa1
    hints: {first-move: knight, first-captured: pawn, last: rook}
  - id: 8
    level: 4
    board: |
      . . . . . .
      . . . . . .
      . . G . B .
      G . N . . .
      . . . . . .
      . P . . . .
    solution: e4xb1 c3xb1 b1xa3 a3xc4
    hints: {first-move: bishop, first-captured: pawn, last: knight}
  - id: 9
    level: 5
    board: |
      N . . . . .
      . P . R . .
      . . P . . .
      N . . . . .
      . . . . . .
      . . . . . .
    solution: d5xb5 a3xb5 c4xb5 b5xa6
    hints: {first-move: rook, first-captured: pawn, last: pawn}
  - id: 10
    level: 5
    board: |
      . . . . . .
      . N . N . .
      . . . . P .
      R . . P . .
      . . . . . .
      . . . . . .
    solution: e4xd5 a3xd3 d3xd5 d5xb5
    hints: {first-move: pawn, first-captured: knight, last: rook}
  - id: 11
    level: 6
    board: |
      B . . . G N
      . . . . . .
      . . . . . N
      . . . . . .
      . . . . . .
      . . R . . P
    solution: a6xf1 f4xe6 c1xf1 f1xf6 f6xe6
    hints: {first-move: bishop, first-captured: pawn, last: rook}
  - id: 12
    level: 6
    board: |
      . . . N . .
      . . . . R B
      . . . . . .
      . . . . . .
      . G . . . N
      . B . . . .
    solution: b1xf5 d6xf5 e5xf5 f5xf2 f2xb2
    hints: {first-move: bishop, first-captured: bishop, last: rook}
  - id: 13
    level: 7
    board: |
      . . . . . .
      . . . . P .
      . . . . . B
      . . . . . N
      . R . B . .
      . . . . . .
    solution: f3xe5 d2xf4 f4xe5 e5xb2
    hints: {first-move: knight, first-captured: pawn, last: bishop}
  - id: 14
    level: 7
    board: |
      . . . . . .
      . . . . . N
      . . . . . .
      . P . . B .
      . . . . . .
      . . B R P .
    solution: f5xe3 c1xe3 d1xe1 e1xe3 e3xb3
    hints: {first-move: knight, first-captured: bishop, last: rook}
  - id: 15
    level: 8
    board: |
      . . . . . .
      . . . . . .
      . . P . . .
      . . . B . .
      . P . . . .
      R . . G N .
    solution: a1xd1 d1xd3 e1xd3 d3xb2 b2xc4
    hints: {first-move: rook, first-captured: grasshopper, last: knight}
  - id: 16
    level: 8
    board: |
      . . . . . .
      . . . . B .
      . . N . R .
      . . . . . .
      B . P . P .
      . . . . . .
    solution: a2xc4 c4xe2 e4xe5 e5xe2 e2xc2
    hints: {first-move: bishop, first-captured: knight, last: rook}
  - id: 17
    level: 9
    board: |
      . . . . . .
      . . . . . .
      P . . R . .
      . . . N . .
      N . . . B .
      P G . . . .
    solution: e2xd3 d3xb1 b1xa2 d4xa4 a4xa2 a2xa1
    hints: {first-move: bishop, first-captured: knight, last: rook}
  - id: 18
    level: 9
    board: |
      . . . . . .
      . R . . . .
      . . . . . .
      . P G G . B
      . . . . . .
      B N . . . .
    solution: a1xc3 d3xb3 b5xb3 b1xc3 b3xc3 c3xf3
    hints: {first-move: bishop, first-captured: grasshopper, last: rook}
  - id: 19
    level: 10
    board: |
      . . . . . .
      . B . . . .
      N . . G . .
      . B . P . .
      . . N . . .
      . . . . . .
    solution: b3xa4 c2xd4 d4xb5 a4xb5 b5xd3
    hints: {first-move: bishop, first-captured: knight, last: bishop}
  - id: 20
    level: 10
    board: |
      . . . . . .
      . B . . . .
      . . R . N .
      . . G . . .
      . . . N . .
      . P . . . .
    solution: d2xb1 c4xc3 e4xc3 b1xc3 c3xb5
    hints: {first-move: knight, first-captured: pawn, last: knight}
  - id: 21
    level: 11
    board: |
      . . . . . .
      B . . . . .
      . P . . . .
      N . . . . .
      . P . N . .
      R . . . . .
    solution: a1xa3 b2xa3 a3xb4 a5xb4 b4xd2
    hints: {first-move: rook, first-captured: knight, last: bishop}
  - id: 22
    level: 11
    board: |
      . . . . . .
      . P . N . .
      . . . . . R
      . . P . . G
      . . . B N .
      . . . . . .
    solution: f4xf3 d5xc3 d2xc3 f3xc3 e2xc3 c3xb5
    hints: {first-move: rook, first-captured: grasshopper, last: knight}
  - id: 23
    level: 12
    board: |
      . . . . B .
      . . . . . .
      . . . G R .
      . P . . . B
      . . G . K .
      . . . . . .
    solution: e6xb3 b3xc2 e2xf3 c2xe4 f3xe4 e4xd4
    hints: {first-move: bishop, first-captured: pawn, last: king}
  - id: 24
    level: 12
    board: |
      . R . . B N
      . B . . . .
      G . . . . .
      . P . . . .
      . . . . . .
      . . . . . .
    solution: b5xa4 a4xb3 b3xe6 b6xe6 e6xf6
    hints: {first-move: bishop, first-captured: grasshopper, last: rook}
  - id: 25
    level: 13
    board: |
      . N . . . .
      . R . . . .
      P . G . . .
      . . . P B .
      . . N . . .
      . . . . . .
    solution: b6xc4 c2xe3 e3xc4 d3xc4 a4xb5 c4xb5
    hints: {first-move: knight, first-captured: grasshopper, last: pawn}
  - id: 26
    level: 13
    board: |
      . . . . N R
      . . . . . P
      . . . . . .
      . . . . . .
      B N . . . G
      . . . . P .
    solution: a2xe6 e6xf5 e1xf2 f6xf5 f5xf2 f2xb2
    hints: {first-move: bishop, first-captured: knight, last: rook}
  - id: 27
    level: 14
    board: |
      . N . . . .
      . P . G . B
      B . . . . .
      . . . . P .
      . . . . . R
      . G . . . .
    solution: b6xd5 d5xe3 a4xb5 e3xf5 f2xf5 f5xb5 b5xb1
    hints: {first-move: knight, first-captured: grasshopper, last: rook}
  - id: 28
    level: 14
    board: |
      . R . . . .
      . B . . N .
      . . P . . N
      . B . . . .
      . P . . . G
      . . . . . .
    solution: b5xc4 b3xc4 e5xc4 c4xb2 b6xb2 b2xf2 f2xf4
    hints: {first-move: bishop, first-captured: pawn, last: rook}
  - id: 29
    level: 15
    board: |
      G . K G . N
      . R . . B .
      . . . N . .
      . . . . . .
      . . . . . .
      . . . . . .
    solution: a6xd6 d4xb5 b5xd6 c6xd6 d6xe5 e5xf6
    hints: {first-move: grasshopper, first-captured: grasshopper, last: king}
  - id: 30
    level: 15
    board: |
      . . . . . .
      B . . B . .
      . . . P . .
      . . G . . .
      N K . . . .
      . N . . . .
    solution: b1xc3 a2xc3 a5xc3 b2xc3 c3xd4 d4xd5
    hints: {first-move: knight, first-captured: grasshopper, last: king}
  - id: 31
    level: 16
    board: |
      . . . . B .
      . . . . . G
      . . . . . .
      . . . B . .
      R . G . . .
      . . . P . N
    solution: a2xc2 d1xc2 c2xd3 e6xf5 f5xd3 d3xf1
    hints: {first-move: rook, first-captured: grasshopper, last: bishop}
  - id: 32
    level: 16
    board: |
      . . . . . .
      R . N . . .
      . B . . . .
      . P . . . .
      . . . . . .
      P N . . B G
    solution: e1xb4 c5xb3 b3xa1 f1xa1 a5xa1 a1xb1 b1xb4
    hints: {first-move: bishop, first-captured: bishop, last: rook}
  - id: 33
    level: 17
    board: |
      . B . P N .
      . . G . . P
      . . . R . .
      . . . . . .
      N . B . . .
      . . . . . .
    solution: b6xc5 c5xd6 d4xd6 c2xf5 d6xe6 f5xe6 e6xa2
    hints: {first-move: bishop, first-captured: grasshopper, last: bishop}
  - id: 34
    level: 17
    board: |
      . . . . . .
      . . . . . B
      . . . N K .
      . . N . R .
      . . . P . .
      . . G . . .
    solution: d4xf5 c1xe3 f5xe3 e4xe3 e3xd2 d2xc3
    hints: {first-move: knight, first-captured: bishop, last: king}
  - id: 35
    level: 18
    board: |
      . G . . . .
      G . . . . .
      B R . . . .
      N . . N . .
      . P . . . .
      . . K . . .
    solution: d3xb2 b4xb6 b6xb2 a5xa3 c1xb2 b2xa3 a3xa4
    hints: {first-move: knight, first-captured: pawn, last: king}
  - id: 36
    level: 18
    board: |
      . . . . . .
      . . B . . .
      . N . . . B
      . R N . . .
      . G . . . .
      P P . . . .
    solution: c5xb4 a1xb2 b2xc3 c3xb4 b3xb1 b1xb4 b4xf4
    hints: {first-move: bishop, first-captured: knight, last: rook}
  - id: 37
    level: 19
    board: |
      . P . . . .
      N N . P . .
      B . G . . .
      B . R . . .
      . . . . . .
      . . . . . .
    solution: b5xa3 c3xa3 a3xa4 a4xc4 a5xc4 c4xb6 b6xd5
    hints: {first-move: knight, first-captured: bishop, last: knight}
  - id: 38
    level: 19
    board: |
      . . . . . .
      . . . . . .
      . . P . N .
      . . R . . .
      G . . . . N
      . B . P B .
    solution: e1xc3 e4xc3 f2xd1 d1xc3 c3xa2 b1xa2 a2xc4
    hints: {first-move: bishop, first-captured: rook, last: bishop}
  - id: 39
    level: 20
    board: |
      . . . . . .
      . . G P G .
      N . . . G .
      . B . . R .
      . . . . . .
      N . . . . .
    solution: a4xc5 a1xb3 b3xc5 c5xe4 e3xe4 e4xe5 e5xd5
    hints: {first-move: knight, first-captured: grasshopper, last: rook}
  - id: 40
    level: 20
    board: |
      . . . . . R
      . . . . . .
      . N . . B .
      . . P . G G
      . . . P . .
      . . G . K .
    solution: e4xf3 c1xe3 f6xf3 f3xe3 e3xc3 e1xd2 d2xc3 c3xb4
    hints: {first-move: bishop, first-captured: grasshopper, last: king}
