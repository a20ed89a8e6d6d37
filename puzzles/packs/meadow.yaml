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
      . . P . . .
      . . . . . .
      . . . G . .
      . . . . . N
      . . . . . .
      . . . . . .
    solution: f3xd4 d4xc6
    hints: {first-move: knight, first-captured: grasshopper, last: knight}
  - id: 2
    level: 1
    board: |
      . . R B . .
      . . . G . .
      . . . . . .
      . . . . . .
      . . . . . .
      . . . . . .
    solution: c6xd6 d6xd5
    hints: {first-move: rook, first-captured: bishop, last: rook}
  - id: 3
    level: 2
    board: |
      . . . . . .
      . . . . . .
      . . . B . .
      . . . . . .
      . P . . . .
      N . P . . .
    solution: c1xb2 d4xb2 b2xa1
    hints: {first-move: pawn, first-captured: pawn, last: bishop}
  - id: 4
    level: 2
    board: |
      . . . . . .
      . . . . . .
      . . . . . .
      . . . R N .
      . . . P . .
      . . . . G .
    solution: d2xe3 d3xe3 e3xe1
    hints: {first-move: pawn, first-captured: knight, last: rook}
  - id: 5
    level: 3
    board: |
      . . . . . .
      . . . . . R
      . . . N . .
      . . . B B .
      . . . . . .
      . . . . . .
    solution: d3xf5 d4xf5 f5xe3
    hints: {first-move: bishop, first-captured: rook, last: knight}
  - id: 6
    level: 3
    board: |
      N G . . . .
      . . K N . .
      . . . . . .
      . . . . . .
      . . . . . .
      . . . . . .
    solution: d5xb6 c5xb6 b6xa6
    hints: {first-move: knight, first-captured: grasshopper, last: king}
  - id: 7
    level: 4
    board: |
      P . . . G N
      . . . . . .
      . . . . . .
      . . . . . .
      . . . . . R
      B . . . . .
    solution: a1xf6 f2xf6 f6xe6 e6xa6
    hints: {first-move: bishop, first-captured: knight, last: rook}
  - id: 8
    level: 4
    board: |
      . N . . . .
      . . . G . .
      . . . . . .
      . . N . . R
      . . . . . .
      . P . . . .
    solution: f3xc3 b6xd5 d5xc3 c3xb1
    hints: {first-move: rook, first-captured: knight, last: knight}
  - id: 9
    level: 5
    board: |
      . . . . . .
      . . . . . .
      . . . . . R
      . . . . P .
      . . . . P .
      . . . N . K
    solution: f1xe2 d1xe3 e2xe3 e3xf4
    hints: {first-move: king, first-captured: pawn, last: king}
  - id: 10
    level: 5
    board: |
      . . . . . .
      . . . . . .
      . . . R . .
      . . . . N .
      . . . P . .
      P . B . . .
    solution: d2xe3 c1xe3 e3xd4 d4xa1
    hints: {first-move: pawn, first-captured: knight, last: bishop}
  - id: 11
    level: 6
    board: |
      N P . . . .
      B . N . . .
      . . . . . .
      . . . . P .
      . . R . . .
      . . . . . .
    solution: a6xc5 c2xc5 a5xb6 b6xc5 c5xe3
    hints: {first-move: knight, first-captured: knight, last: bishop}
  - id: 12
    level: 6
    board: |
      . . . B . .
      . . P . N N
      . . . . . B
      P . . . . .
      . . . . . .
      . . . . . .
    solution: f5xd6 c5xd6 f4xe5 e5xd6 d6xa3
    hints: {first-move: knight, first-captured: bishop, last: bishop}
  - id: 13
    level: 7
    board: |
      . . B . . .
      . . . . N .
      . . . . . .
      . . . G . .
      . . . . . .
      . B N . . .
    solution: b1xd3 c1xd3 d3xe5 e5xc6
    hints: {first-move: bishop, first-captured: grasshopper, last: knight}
  - id: 14
    level: 7
    board: |
      . . N . . .
      B . . . . .
      . . P R . .
      B . . . . .
      . . . N . .
      . . . . . .
    solution: d4xc4 c6xa5 d2xc4 a5xc4 c4xa3
    hints: {first-move: rook, first-captured: pawn, last: knight}
  - id: 15
    level: 8
    board: |
      . N . . . .
      G . . . . .
      . B . . . .
      . . P N . .
      . . . . . .
      R . . . . .
    solution: d3xb4 a1xa5 c3xb4 b4xa5 a5xb6
    hints: {first-move: knight, first-captured: bishop, last: pawn}
  - id: 16
    level: 8
    board: |
      . . G . . .
      . . . . . .
      . . . . N .
      . B . . . B
      . . . . P .
      . . . P . .
    solution: c6xf3 e2xf3 b3xd1 d1xf3 f3xe4
    hints: {first-move: grasshopper, first-captured: bishop, last: bishop}
  - id: 17
    level: 9
    board: |
      . . . . . .
      B . . . R .
      . N . . . .
      P . . . . .
      . . . G . .
      B . . . . .
    solution: d2xa5 a3xb4 b4xa5 e5xa5 a5xa1
    hints: {first-move: grasshopper, first-captured: bishop, last: rook}
  - id: 18
    level: 9
    board: |
      B . . . . N
      . . B . . .
      . . . P N .
      . . . . P .
      . . . . . .
      . . . . . .
    solution: e3xd4 d4xc5 f6xe4 e4xc5 c5xa6
    hints: {first-move: pawn, first-captured: pawn, last: knight}
  - id: 19
    level: 10
    board: |
      . . . N P N
      . . P K . B
      . . . . . .
      . . . . . .
      . . . . . .
      . . . . . .
    solution: c5xd6 f5xe6 d5xd6 d6xe6 e6xf6
    hints: {first-move: pawn, first-captured: knight, last: king}
  - id: 20
    level: 10
    board: |
      . . . B . K
      . . . . . R
      . . N . . P
      . . . . . .
      . . . . . .
      . . . . . G
    solution: f1xf5 c4xd6 d6xf5 f6xf5 f5xf4
    hints: {first-move: grasshopper, first-captured: rook, last: king}
  - id: 21
    level: 11
    board: |
      . . . R P .
      . . P . . .
      . N . K . .
      . . . . . .
      . . . . . .
      . . . . B .
    solution: e1xb4 b4xc5 d4xc5 c5xd6 d6xe6
    hints: {first-move: bishop, first-captured: knight, last: king}
  - id: 22
    level: 11
    board: |
      . . . N . B
      . N . . . .
      . . . . . .
      . . P . . .
      . . . . . .
      . . . R . B
    solution: f6xc3 f1xb5 d6xb5 b5xc3 c3xd1
    hints: {first-move: bishop, first-captured: pawn, last: knight}
  - id: 23
    level: 12
    board: |
      . . P . . .
      . . . . N .
      B . N . B .
      . R . . . .
      . . . . . .
      . . . . . .
    solution: c4xe5 e5xc6 e4xc6 c6xa4 a4xb3
    hints: {first-move: knight, first-captured: knight, last: bishop}
  - id: 24
    level: 12
    board: |
      R . . . . .
      . . . . . G
      . . G . B .
      . . . N . .
      . . P N . .
      . . . . . .
    solution: c2xd3 d2xc4 f5xd3 e4xd3 d3xc4 c4xa6
    hints: {first-move: pawn, first-captured: knight, last: bishop}
  - id: 25
    level: 13
    board: |
      . . . . . .
      . R . . . .
      . . N . . .
      P . . . . B
      . . G . . .
      . . . P N .
    solution: c4xa3 f3xd1 d1xc2 e1xc2 c2xa3 a3xb5
    hints: {first-move: knight, first-captured: pawn, last: knight}
  - id: 26
    level: 13
    board: |
      . . . . . .
      . . . . . N
      . . G B R .
      . . . . N P
      . . . . . .
      . . . . . .
    solution: c4xe4 f3xe4 e4xf5 e3xf5 f5xd4
    hints: {first-move: grasshopper, first-captured: rook, last: knight}
  - id: 27
    level: 14
    board: |
      B N . . . .
      G . R . . .
      . . K . . .
      . . B . G .
      . . . . . .
      . . . . . .
    solution: c3xa5 e3xb6 a5xb6 c4xc5 c5xb6 b6xa6
    hints: {first-move: bishop, first-captured: grasshopper, last: king}
  - id: 28
    level: 14
    board: |
      . . . . P .
      . . . . . .
      . . . R . .
      . . . P N .
      . . . . . N
      . . . G . B
    solution: f2xd1 d1xe3 f1xd3 d4xd3 d3xe3 e3xe6
    hints: {first-move: knight, first-captured: grasshopper, last: rook}
  - id: 29
    level: 15
    board: |
      . . . . . .
      . . N . . .
      P . . . G .
      . B . . . .
      . B P . . .
      . N . . . .
    solution: e4xb1 b1xb3 c2xb3 b3xa4 c5xa4 a4xb2
    hints: {first-move: grasshopper, first-captured: knight, last: knight}
  - id: 30
    level: 15
    board: |
      . . . . . .
      . N . B K .
      . . P . . R
      . . . . . .
      . . . . N .
      . . . . . G
    solution: e2xf4 f4xd5 e5xd5 f1xb5 d5xc4 c4xb5
    hints: {first-move: knight, first-captured: rook, last: king}
  - id: 31
    level: 16
    board: |
      . B . . . .
      P . R . . .
      . . . P . .
      . . . B . .
      . . . . . .
      . . N . N .
    solution: c1xd3 e1xd3 d3xc5 d4xc5 c5xb6 a5xb6
    hints: {first-move: knight, first-captured: bishop, last: pawn}
  - id: 32
    level: 16
    board: |
      . . . G P G
      N . R . B .
      . . . . . .
      . N . . . .
      . . . . . .
      . . . . . .
    solution: f6xd6 e5xd6 d6xc5 a5xb3 b3xc5 c5xe6
    hints: {first-move: grasshopper, first-captured: grasshopper, last: knight}
  - id: 33
    level: 17
    board: |
      . . R . . .
      . . . . . .
      . . . P . .
      . . . . B G
      . . . P N G
      . . . . N .
    solution: e1xf3 f2xd4 e2xd4 d2xe3 e3xd4 f3xd4 d4xc6
    hints: {first-move: knight, first-captured: grasshopper, last: knight}
  - id: 34
    level: 17
    board: |
      . G . . . .
      . . . P . .
      . . B . . .
      N P . . . .
      . . . R . .
      . . N . . B
    solution: c1xb3 f1xc4 b3xd2 d2xc4 a3xc4 c4xb6 b6xd5
    hints: {first-move: knight, first-captured: pawn, last: knight}
  - id: 35
    level: 18
    board: |
      . . . G . .
      . . . . . .
      . . B . . .
      N B . . G .
      . . . P . .
      . . . . R N
    solution: d2xe3 b3xc4 a3xc4 e1xe3 f1xe3 e3xc4 c4xd6
    hints: {first-move: pawn, first-captured: grasshopper, last: knight}
  - id: 36
    level: 18
    board: |
      R . . . . .
      . N . . . .
      . . G G . .
      . . . P B .
      . . P . . .
      N . . . . .
    solution: e3xd4 a1xc2 c2xd4 d4xb5 d3xc4 c4xb5 b5xa6
    hints: {first-move: bishop, first-captured: grasshopper, last: pawn}
  - id: 37
    level: 19
    board: |
      . . . . . .
      . P G . N G
      . . . . B .
      . . . N . B
      . . . . . .
      . . . R . .
    solution: c5xf5 e5xd3 f5xd3 d1xd3 f3xe4 e4xd3 d3xb5
    hints: {first-move: grasshopper, first-captured: grasshopper, last: bishop}
  - id: 38
    level: 19
    board: |
      B . N . . .
      . P . . . .
      . . . . . .
      . . G . . .
      . P . . B .
      . . . N . R
    solution: b2xc3 d1xc3 e2xf1 f1xb5 c3xb5 a6xb5 b5xc6
    hints: {first-move: pawn, first-captured: grasshopper, last: bishop}
  - id: 39
    level: 20
    board: |
      . . . . . .
      . . G . . .
      . . R . N .
      . . . P G N
      . B . . P .
      . . . . B .
    solution: c4xc5 e3xe1 f3xe1 e2xd3 e1xd3 e4xc5 c5xd3 d3xb2
    hints: {first-move: rook, first-captured: grasshopper, last: knight}
  - id: 40
    level: 20
    board: |
      . . . . . .
      P . N . . .
      . . . P . .
      B R G . . N
      . G G . . .
      . . . . . .
    solution: b2xd4 f3xd4 d4xc2 c2xa3 c3xa3 b3xa3 a3xa5 a5xc5
    hints: {first-move: grasshopper, first-captured: pawn, last: rook}
