title: Camels, zebras and elephants
author: The Rexsolus project
license: CC0-1.0
source: rexsolus generate --variant safari --level 1-20 --count 40 --seed 1
variants:
  safari:
    note: Long leapers on a small plain.
    extends: solitaire
    board: 5x5
    pieces:
      C: {name: camel, moves: C}
      Z: {name: zebra, moves: Z}
      E: {name: elephant, moves: FA}
    inventory: RBNNCCZZEEPP
variant: safari
puzzles:
  - id: 1
    level: 1
    board: |
      . . . . .
      . . . . .
      . . N . .
      . . . Z .
      . B . . .
    solution: c3xb1 b1xd2
    hints: {first-move: knight, first-captured: bishop, last: knight}
  - id: 2
    level: 1
    board: |
      . . . . .
      . . . . .
      . B . . C
      . . . . .
      . . . . R
    solution: e1xe3 e3xb3
    hints: {first-move: rook, first-captured: camel, last: rook}
  - id: 3
    level: 2
    board: |
      . . . . N
      . . . . .
      . . . . .
      . . . . R
      . . . Z N
    solution: e2xe5 e5xe1 e1xd1
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 4
    level: 2
    board: |
      . . . N .
      . . . . .
      . R . . .
      P . E . .
      . . . . .
    solution: a2xb3 c2xb3 b3xd5
    hints: {first-move: pawn, first-captured: rook, last: elephant}
  - id: 5
    level: 3
    board: |
      . C . . .
      . . . . .
      . R . . .
      Z . . . .
      . B . . .
    solution: b5xa2 b1xa2 a2xb3
    hints: {first-move: camel, first-captured: zebra, last: bishop}
  - id: 6
    level: 3
    board: |
      . . . . .
      . . N . .
      . . R . .
      . C . . .
      . . B . .
    solution: c4xb2 c1xb2 b2xc3
    hints: {first-move: knight, first-captured: camel, last: bishop}
  - id: 7
    level: 4
    board: |
      B N . . .
      R . . . .
      . E . . .
      . . . . .
      P . . . .
    solution: a4xa1 a1xa5 a5xb5 b5xb3
    hints: {first-move: rook, first-captured: pawn, last: rook}
  - id: 8
    level: 4
    board: |
      . . . . .
      . . . P .
      . . R . .
      N . E . P
      . . . . .
    solution: a2xc3 c3xe2 e2xd4 d4xc2
    hints: {first-move: knight, first-captured: rook, last: knight}
  - id: 9
    level: 5
    board: |
      P C . . Z
      . . . . .
      . E . . .
      . . R . .
      . . . . .
    solution: b5xc2 b3xc2 e5xc2 c2xa5
    hints: {first-move: camel, first-captured: rook, last: zebra}
  - id: 10
    level: 5
    board: |
      . B . . .
      . . . . .
      . . . . E
      . . . . .
      . Z E N .
    solution: c1xe3 d1xe3 b1xe3 e3xb5
    hints: {first-move: elephant, first-captured: elephant, last: zebra}
  - id: 11
    level: 6
    board: |
      . . . E .
      . . . . .
      . R . . .
      P . . . .
      N C . . .
    solution: a1xb3 d5xb3 b3xa2 a2xb1
    hints: {first-move: knight, first-captured: rook, last: elephant}
  - id: 12
    level: 6
    board: |
      . . . . P
      . . . R .
      . . E . P
      . . . . .
      . . Z . .
    solution: c3xe5 e5xd4 d4xe3 e3xc1
    hints: {first-move: elephant, first-captured: pawn, last: elephant}
  - id: 13
    level: 7
    board: |
      . E . . N
      . . C . .
      . . . . N
      . . . . .
      . . . B .
    solution: b5xc4 e5xc4 c4xe3 e3xd1
    hints: {first-move: elephant, first-captured: camel, last: knight}
  - id: 14
    level: 7
    board: |
      . . P . .
      . C . . .
      . . . . N
      R E . . .
      B . . . .
    solution: a2xb2 a1xb2 b4xe3 e3xb2 b2xc5
    hints: {first-move: rook, first-captured: elephant, last: camel}
  - id: 15
    level: 8
    board: |
      . B C . E
      . . E . N
      . . . . .
      . . . R .
      . . . . .
    solution: c5xd2 b5xc4 e4xd2 d2xc4 c4xe5
    hints: {first-move: camel, first-captured: rook, last: knight}
  - id: 16
    level: 8
    board: |
      . . . Z .
      N . . . .
      . P . . .
      . . C . .
      . R Z . .
    solution: b3xa4 c2xd5 c1xa4 d5xa4 a4xb1
    hints: {first-move: pawn, first-captured: knight, last: camel}
  - id: 17
    level: 9
    board: |
      . . N . .
      . E . Z .
      C . . . .
      R . . . B
      . . . . .
    solution: b4xa3 a3xc5 d4xa2 a2xc5 c5xe2
    hints: {first-move: elephant, first-captured: camel, last: zebra}
  - id: 18
    level: 9
    board: |
      . . . C .
      . . . C .
      . R N . .
      . . . . B
      . . . P .
    solution: d5xe2 d1xe2 c3xe2 e2xd4 d4xb3
    hints: {first-move: camel, first-captured: bishop, last: knight}
  - id: 19
    level: 10
    board: |
      . . . . B
      . C . N .
      R . . . .
      . E . . .
      . Z . . .
    solution: b1xd4 e5xd4 d4xb2 b2xa3 a3xb4
    hints: {first-move: zebra, first-captured: knight, last: bishop}
  - id: 20
    level: 10
    board: |
      . . . Z .
      . . . . .
      R . . . .
      . . P C B
      . . . Z .
    solution: d2xa3 d5xa3 a3xd1 e2xd1 d1xc2
    hints: {first-move: camel, first-captured: rook, last: bishop}
  - id: 21
    level: 11
    board: |
      . P . N .
      E C . . B
      . . . . .
      . . E . .
      . . . . .
    solution: d5xb4 b4xc2 e4xc2 c2xa4 a4xb5
    hints: {first-move: knight, first-captured: camel, last: bishop}
  - id: 22
    level: 11
    board: |
      . N . . .
      P . . . .
      . E . B .
      Z . P . .
      . . . . .
    solution: d3xb5 c2xb3 b5xa4 a4xb3 b3xa2
    hints: {first-move: bishop, first-captured: knight, last: bishop}
  - id: 23
    level: 12
    board: |
      R . E . P
      . . C B .
      . . Z . .
      . . . . .
      . . . . P
    solution: a5xc5 c5xc4 c4xc3 d4xe5 e5xc3 c3xe1
    hints: {first-move: rook, first-captured: elephant, last: bishop}
  - id: 24
    level: 12
    board: |
      . . Z . .
      . R . . .
      . N . . .
      B . . . .
      . P E C .
    solution: b3xc1 c5xa2 d1xa2 b1xa2 c1xa2 a2xb4
    hints: {first-move: knight, first-captured: elephant, last: knight}
  - id: 25
    level: 13
    board: |
      . E R . Z
      N . . . .
      . . . B .
      . . . . P
      . . . . N
    solution: e2xd3 b5xd3 a4xc5 c5xd3 e1xd3 d3xe5
    hints: {first-move: pawn, first-captured: bishop, last: knight}
  - id: 26
    level: 13
    board: |
      N . . N .
      . . E . .
      . . C . P
      . C . R .
      . . . . .
    solution: a5xc4 b2xe3 c4xe3 d2xd5 e3xd5 d5xc3
    hints: {first-move: knight, first-captured: elephant, last: knight}
  - id: 27
    level: 14
    board: |
      . . N . .
      E . P . .
      . . . . .
      . . C . E
      . B . R .
    solution: c5xa4 b1xc2 c2xa4 a4xd1 d1xe2 e2xc4
    hints: {first-move: knight, first-captured: elephant, last: bishop}
  - id: 28
    level: 14
    board: |
      . . . Z N
      C . . . .
      R . . . E
      . E . . B
      . . . P .
    solution: a4xd5 a3xe3 d5xe2 e3xe5 d1xe2 e5xe2 e2xb2
    hints: {first-move: camel, first-captured: zebra, last: rook}
  - id: 29
    level: 15
    board: |
      B P . . .
      . . E N .
      . R . . P
      . . . . N
      . . . . .
    solution: e3xd4 e2xd4 c4xb5 d4xb5 b3xb5 b5xa5
    hints: {first-move: pawn, first-captured: knight, last: rook}
  - id: 30
    level: 15
    board: |
      . Z . . B
      R . . . .
      . . P . Z
      . . . P .
      E . . . .
    solution: e5xc3 a1xc3 c3xd2 e3xb5 b5xd2 d2xa4
    hints: {first-move: bishop, first-captured: pawn, last: zebra}
  - id: 31
    level: 16
    board: |
      . Z . . .
      . . . . .
      . E . N B
      . . P Z E
      . . . . .
    solution: b3xc2 e2xd3 c2xd3 d3xb5 d2xb5 b5xe3
    hints: {first-move: elephant, first-captured: pawn, last: zebra}
  - id: 32
    level: 16
    board: |
      . R . . .
      . . Z C .
      N . . . C
      . E . . .
      . Z . . .
    solution: b2xd4 d4xe3 a3xc4 c4xe3 b1xe3 e3xb5
    hints: {first-move: elephant, first-captured: camel, last: zebra}
  - id: 33
    level: 17
    board: |
      . . . E .
      . . . . Z
      . . N . .
      N . . R .
      B . . C .
    solution: a1xc3 a2xc3 d5xe4 d1xe4 c3xe4 e4xd2
    hints: {first-move: bishop, first-captured: knight, last: knight}
  - id: 34
    level: 17
    board: |
      . . Z . C
      . P . . .
      . . . B .
      N . . E Z
      . . . N .
    solution: e5xb4 a2xb4 d3xe2 d2xb4 c5xe2 e2xb4 b4xd1
    hints: {first-move: camel, first-captured: pawn, last: zebra}
  - id: 35
    level: 18
    board: |
      . . . . .
      . . . P .
      N . E . .
      Z . . B .
      . N Z . .
    solution: a2xd4 d4xb1 a3xb1 b1xd2 c3xd2 d2xc1
    hints: {first-move: zebra, first-captured: pawn, last: elephant}
  - id: 36
    level: 18
    board: |
      C B . . .
      . . . . .
      . Z . E .
      E . Z . .
      . P . . .
    solution: c2xa5 a5xd3 b5xd3 d3xb1 b1xa2 a2xb3
    hints: {first-move: zebra, first-captured: camel, last: bishop}
  - id: 37
    level: 19
    board: |
      C . C . B
      . . . . .
      N . Z . .
      . P . . .
      P E Z . .
    solution: a3xb1 b1xc3 e5xc3 c5xb2 a1xb2 a5xb2 c3xb2 b2xc1
    hints: {first-move: knight, first-captured: elephant, last: bishop}
  - id: 38
    level: 19
    board: |
      . B R Z .
      Z . E . P
      . . . . N
      . . . . .
      . . . . .
    solution: e4xd5 e3xd5 c5xd5 d5xb5 c4xb5 b5xa4
    hints: {first-move: pawn, first-captured: zebra, last: elephant}
  - id: 39
    level: 20
    board: |
      . . R E .
      . B . . P
      Z . N . .
      . . . . Z
      . C . . .
    solution: b1xe2 e2xd5 e4xd5 c5xd5 a3xd5 c3xd5 d5xb4
    hints: {first-move: camel, first-captured: zebra, last: knight}
  - id: 40
    level: 20
    board: |
      C . . . .
      . . . C E
      . . N E P
      . B . . .
      . . Z . .
    solution: d3xe4 c3xe4 c1xe4 e4xb2 d4xa5 a5xb2 b2xe3
    hints: {first-move: elephant, first-captured: elephant, last: camel}
