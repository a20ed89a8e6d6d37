title: Grasshoppers in the meadow
author: The Rexsolus project
license: CC0-1.0
source: rexsolus generate --variant meadow --level 1-20 --count 40 --seed 2
variants:
  meadow:
    note: Grasshoppers land just behind the first piece in their way.
    extends: solitaire
    board: 6x6
    capture-limit: 3
    pieces:
      G: {name: grasshopper, moves: gQ}
    inventory: GGGGGKRBN
variant: meadow
puzzles:
  - id: 1
    level: 1
    board: |
      . . . . . .
      . . . . . .
      . . . . . .
      R B . . . .
      . G . . . .
      . . . . . .
    solution: a3xb3 b3xb2
    hints: {first-move: rook, first-captured: bishop, last: rook}
  - id: 2
    level: 1
    board: |
      . R . . . .
      . . . . . .
      . . . . . .
      . . . . . .
      . G . . . .
      . B . . . .
    solution: b6xb2 b2xb1
    hints: {first-move: rook, first-captured: grasshopper, last: rook}
  - id: 3
    level: 2
    board: |
      . . . . . .
      B . G . . .
      . . . . . .
      . . N . . .
      . . . . . .
      R . . . . .
    solution: a1xa5 a5xc5 c5xc3
    hints: {first-move: rook, first-captured: bishop, last: rook}
  - id: 4
    level: 2
    board: |
      . . . . . .
      . . . . . .
      B . . . . .
      . . G . . .
      N R . . . .
      . . . . . .
    solution: a2xc3 c3xa4 a4xb2
    hints: {first-move: knight, first-captured: grasshopper, last: knight}
  - id: 5
    level: 3
    board: |
      . . . . . .
      . . . . . .
      . B . . . .
      . . . . . .
      . . . . . N
      . . . R G .
    solution: d1xe1 b4xe1 e1xf2
    hints: {first-move: rook, first-captured: grasshopper, last: bishop}
  - id: 6
    level: 3
    board: |
      . . . B . .
      . . . . . .
      R . . . . .
      G . . . . .
      . N . . . .
      . . . . . .
    solution: a4xa3 d6xa3 a3xb2
    hints: {first-move: rook, first-captured: grasshopper, last: bishop}
  - id: 7
    level: 4
    board: |
      . . . . . .
      . . . G . .
      . . . . . .
      . . G . . .
      R B . . . .
      . . N . . .
    solution: c1xa2 b2xc3 a2xc3 c3xd5
    hints: {first-move: knight, first-captured: rook, last: knight}
  - id: 8
    level: 4
    board: |
      . . . . . .
      . N . G G .
      . . . . R .
      . . . . . .
      . . . . . .
      B . . . . .
    solution: a1xe5 e4xe5 e5xd5 d5xb5
    hints: {first-move: bishop, first-captured: grasshopper, last: rook}
  - id: 9
    level: 5
    board: |
      . . . G . .
      . G . . . N
      . . . . . .
      . . . G . .
      . . . . . .
      . . . R . .
    solution: d1xd3 d3xd6 f5xd6 d6xb5
    hints: {first-move: rook, first-captured: grasshopper, last: knight}
  - id: 10
    level: 5
    board: |
      G . R . . .
      . . . . . .
      G B . G . .
      . . . . . .
      . N . . . .
      . . . . . .
    solution: d4xa4 b2xa4 c6xa6 a6xa4 a4xb4
    hints: {first-move: grasshopper, first-captured: grasshopper, last: rook}
  - id: 11
    level: 6
    board: |
      . . . . G .
      N . . K . .
      . . B . . .
      . . . R . .
      . . . . . .
      . . . . . .
    solution: a5xc4 e6xc4 d5xc4 c4xd3
    hints: {first-move: knight, first-captured: bishop, last: king}
  - id: 12
    level: 6
    board: |
      . . . . . .
      . . . . . B
      . . . . . N
      . . . . G .
      . . . . R K
      . . . . . .
    solution: e2xe3 f2xe3 e3xf4 f4xf5
    hints: {first-move: rook, first-captured: grasshopper, last: king}
  - id: 13
    level: 7
    board: |
      . . . . N .
      . . B R . K
      . . . . . .
      . . . . . .
      G . . . . .
      . . . . . .
    solution: a2xe6 f5xe6 e6xd5 d5xc5
    hints: {first-move: grasshopper, first-captured: knight, last: king}
  - id: 14
    level: 7
    board: |
      . . . . . .
      G R . . . .
      G . . . . .
      N . . . . B
      . . . . . .
      . . . G . .
    solution: f3xd1 d1xa4 b5xa5 a5xa4 a4xa3
    hints: {first-move: bishop, first-captured: grasshopper, last: rook}
  - id: 15
    level: 8
    board: |
      R . . . . .
      . . . G . .
      G . G . . .
      . . . G . B
      . . . N . .
      . . . . . .
    solution: d2xc4 a6xa4 f3xd5 a4xc4 d5xc4 c4xd3
    hints: {first-move: knight, first-captured: grasshopper, last: bishop}
  - id: 16
    level: 8
    board: |
      . . . . . .
      . . . . . .
      N . . . . .
      . G . . . .
      . . G . . G
      . B . . . R
    solution: f1xf2 f2xc2 b1xc2 c2xb3 b3xa4
    hints: {first-move: rook, first-captured: grasshopper, last: bishop}
  - id: 17
    level: 9
    board: |
      R . . G . .
      . . . . . .
      G . . . . .
      . . . . . .
      . . N G . .
      . . . B . .
    solution: a6xd6 d6xd2 d2xc2 d1xc2 c2xa4
    hints: {first-move: rook, first-captured: grasshopper, last: bishop}
  - id: 18
    level: 9
    board: |
      R . K . . .
      . G . . . .
      . . . B . .
      . . . . . .
      . . . . G .
      . . N . . .
    solution: c1xe2 e2xd4 d4xb5 c6xb5 b5xa6
    hints: {first-move: knight, first-captured: grasshopper, last: king}
  - id: 19
    level: 10
    board: |
      R . . G . .
      . K N . . .
      . . . . . .
      G . B . . .
      . . . . . .
      . . . . . .
    solution: a6xa3 a3xc3 c3xc5 b5xc5 c5xd6
    hints: {first-move: rook, first-captured: grasshopper, last: king}
  - id: 20
    level: 10
    board: |
      . . . . . .
      . . G . . R
      . . . . . .
      . . . G . .
      . . B . N .
      . K . . . .
    solution: f5xc5 c5xc2 b1xc2 c2xd3 d3xe2
    hints: {first-move: rook, first-captured: grasshopper, last: king}
  - id: 21
    level: 11
    board: |
      . . . . G .
      . . . . G .
      . . . . R .
      . . . . . K
      . . . . B .
      . . . . . N
    solution: e4xe5 e5xe6 e6xe2 f3xe2 e2xf1
    hints: {first-move: rook, first-captured: grasshopper, last: king}
  - id: 22
    level: 11
    board: |
      G . . . G .
      . . . B . .
      . . . . . .
      . . . . . .
      N . G . . .
      G . . R . .
    solution: d5xe6 a6xa1 e6xa2 d1xa1 a1xa2 a2xc2
    hints: {first-move: bishop, first-captured: grasshopper, last: rook}
  - id: 23
    level: 12
    board: |
      . N . . . G
      K . G . . .
      . . B . . .
      . . . . . .
      . . G . . R
      . . . . . .
    solution: f2xf6 f6xb6 a5xb6 c2xc5 b6xc5 c5xc4
    hints: {first-move: rook, first-captured: grasshopper, last: king}
  - id: 24
    level: 12
    board: |
      . . . . . .
      . G . . . .
      . . . . . .
      . G . G . .
      B . . R . .
      N . . G . .
    solution: a1xb3 d1xd3 d2xd3 a2xb3 d3xb3 b3xb5
    hints: {first-move: knight, first-captured: grasshopper, last: rook}
  - id: 25
    level: 13
    board: |
      R . . . . .
      . . . . . .
      . . . . . N
      G G . . G .
      . B . . . .
      . . G . . .
    solution: a6xa3 b2xc1 a3xb3 b3xe3 c1xe3 e3xf4
    hints: {first-move: rook, first-captured: grasshopper, last: bishop}
  - id: 26
    level: 13
    board: |
      . . . . . .
      . G . . G .
      . R . . B .
      . . . G . K
      . . N . . .
      . . . . . .
    solution: b4xb5 b5xe5 e5xe4 f3xe4 e4xd3 d3xc2
    hints: {first-move: rook, first-captured: grasshopper, last: king}
  - id: 27
    level: 14
    board: |
      . . G . B N
      . . . . . G
      . . G . . .
      . . R . . .
      . . G . . .
      . . . . . .
    solution: e6xf5 c4xc2 f5xc2 c3xc2 c2xc6 c6xf6
    hints: {first-move: bishop, first-captured: grasshopper, last: rook}
  - id: 28
    level: 14
    board: |
      R . N . . .
      . G G . . .
      . G . . . .
      . . . . . B
      . . . . G .
      . G . . . .
    solution: b1xb5 f3xe2 e2xb5 c6xb4 b5xa6 b4xa6 a6xc5
    hints: {first-move: grasshopper, first-captured: grasshopper, last: knight}
  - id: 29
    level: 15
    board: |
      G G . . . N
      G . B . . .
      R . . . G .
      . . G . . .
      . . . . . .
      . . . . . .
    solution: c5xb6 b6xa5 a6xa4 f6xe4 a5xc3 e4xc3 c3xa4
    hints: {first-move: bishop, first-captured: grasshopper, last: knight}
  - id: 30
    level: 15
    board: |
      . R G . G .
      . . . . . .
      . . . G . .
      . . B . G .
      . . . . . .
      G . N . . .
    solution: a1xd4 b6xc6 c6xe6 c3xd4 e6xe3 d4xe3 e3xc1
    hints: {first-move: grasshopper, first-captured: grasshopper, last: bishop}
  - id: 31
    level: 16
    board: |
      . . . N . .
      . G . . . .
      . . B . . .
      . . G . . .
      . . . . . .
      G . . R . G
    solution: d1xa1 a1xf1 c4xf1 f1xb5 d6xb5 b5xc3
    hints: {first-move: rook, first-captured: grasshopper, last: knight}
  - id: 32
    level: 16
    board: |
      . B . . . .
      G . . . . .
      . N . . . .
      . . . . . G
      R G G . . .
      . . . . G .
    solution: b6xa5 a2xb2 b2xc2 b4xc2 a5xe1 c2xe1 e1xf3
    hints: {first-move: bishop, first-captured: grasshopper, last: knight}
  - id: 33
    level: 17
    board: |
      . . . . G .
      . R . . . G
      . . . . . .
      . . . G . .
      G . B . . .
      . G N . . .
    solution: c1xa2 d3xb1 f5xb1 b5xb1 c2xb1 b1xa2 a2xe6
    hints: {first-move: knight, first-captured: grasshopper, last: bishop}
  - id: 34
    level: 17
    board: |
      G . . . G .
      . . . . . .
      . . . . . G
      . . . G B .
      R . . . K .
      . . . . . N
    solution: a2xa6 e2xd3 a6xe6 e6xe3 f1xe3 d3xe3 e3xf4
    hints: {first-move: rook, first-captured: grasshopper, last: king}
  - id: 35
    level: 18
    board: |
      . . . . . .
      . . . . . .
      . . R . . B
      . . . . . .
      . N G . . G
      . . G G G .
    solution: e1xc1 c4xc2 f4xc1 c2xc1 c1xd1 b2xd1 d1xf2
    hints: {first-move: grasshopper, first-captured: grasshopper, last: knight}
  - id: 36
    level: 18
    board: |
      . . . . R .
      . N . . . .
      B . . . G .
      . G K . G G
      . . . . . .
      . . . . . .
    solution: e3xb3 f3xb3 c3xb3 e6xe4 e4xa4 b3xa4 a4xb5
    hints: {first-move: grasshopper, first-captured: grasshopper, last: king}
  - id: 37
    level: 19
    board: |
      . . G . . .
      . . . N . G
      . G . . G .
      R . . . . B
      . . G . . .
      . . . . . .
    solution: c6xe4 f3xe4 e4xf5 f5xc2 d5xb4 b4xc2 c2xa3
    hints: {first-move: grasshopper, first-captured: grasshopper, last: knight}
  - id: 38
    level: 19
    board: |
      . . . . G .
      G . G G . .
      . . . . . N
      . . . B . .
      G . R . . .
      . . . . . .
    solution: a5xd5 a2xe6 f4xe6 e6xc5 c2xc5 c5xd5 d5xd3
    hints: {first-move: grasshopper, first-captured: grasshopper, last: rook}
  - id: 39
    level: 20
    board: |
      . . . . . .
      . . . . . N
      R . . . . .
      . G . G G .
      B . G . . .
      . G . . . .
    solution: b3xe3 d3xb1 a2xb1 f5xe3 e3xc2 b1xc2 c2xa4
    hints: {first-move: grasshopper, first-captured: grasshopper, last: bishop}
  - id: 40
    level: 20
    board: |
      . . G . R G
      N . . . G .
      . . . G . .
      . . . B . .
      . . . G . .
      . . . . . .
    solution: d2xd4 d4xf6 e6xf6 f6xc6 a5xc6 c6xe5 e5xd3
    hints: {first-move: grasshopper, first-captured: grasshopper, last: knight}
