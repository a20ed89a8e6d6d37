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
      E . . . .
      . . . . .
      . . . Z .
      . . P . .
      . . . . .
    solution: d3xa5 a5xc2
    hints: {first-move: zebra, first-captured: elephant, last: zebra}
  - id: 2
    level: 1
    board: |
      . . . . .
      . . . . .
      N . . . .
      . . C . .
      . . . . B
    solution: a3xc2 c2xe1
    hints: {first-move: knight, first-captured: camel, last: knight}
  - id: 3
    level: 2
    board: |
      . . . . .
      . . . R .
      . . . . C
      . B . . .
      . . . . Z
    solution: e3xb2 b2xe1 e1xd4
    hints: {first-move: camel, first-captured: bishop, last: camel}
  - id: 4
    level: 2
    board: |
      . . B . .
      . . . . .
      . . . . .
      . . . Z .
      C . . . P
    solution: e1xd2 a1xd2 d2xc5
    hints: {first-move: pawn, first-captured: zebra, last: camel}
  - id: 5
    level: 3
    board: |
      . . . . .
      . . . P E
      . . . R .
      . . . . .
      B . . . .
    solution: a1xd4 d3xd4 d4xe4
    hints: {first-move: bishop, first-captured: pawn, last: rook}
  - id: 6
    level: 3
    board: |
      . . Z . .
      . . . . .
      C . . . .
      R . . N .
      . . . . .
    solution: a2xd2 a3xd2 d2xc5
    hints: {first-move: rook, first-captured: knight, last: camel}
  - id: 7
    level: 4
    board: |
      P . . . .
      . . . . .
      . . . E .
      . N Z . .
      B . . . .
    solution: c2xa5 b2xd3 a5xd3 d3xa1
    hints: {first-move: zebra, first-captured: pawn, last: zebra}
  - id: 8
    level: 4
    board: |
      . . . . .
      . . . . .
      . . R C .
      Z . . . .
      . . N . .
    solution: d3xa2 c1xa2 a2xc3
    hints: {first-move: camel, first-captured: zebra, last: knight}
  - id: 9
    level: 5
    board: |
      Z E . . P
      . . . . .
      . . . . .
      . . . R .
      . . . Z N
    solution: d2xd1 d1xe1 e1xe5 e5xb5 b5xa5
    hints: {first-move: rook, first-captured: zebra, last: rook}
  - id: 10
    level: 5
    board: |
      . . . . .
      . . Z . C
      . C . . .
      . . . . .
      R . . Z .
    solution: b3xe4 a1xd1 e4xd1 d1xc4
    hints: {first-move: camel, first-captured: camel, last: camel}
  - id: 11
    level: 6
    board: |
      . Z E . .
      . . . . .
      . . . . Z
      . . . B .
      . E . . .
    solution: c5xe3 d2xe3 b5xe3 e3xb1
    hints: {first-move: elephant, first-captured: zebra, last: zebra}
  - id: 12
    level: 6
    board: |
      . N . P .
      . . . . Z
      . . . . .
      B . C . .
      . . . Z .
    solution: c2xb5 a2xd5 d5xe4 b5xe4 e4xd1
    hints: {first-move: camel, first-captured: knight, last: camel}
  - id: 13
    level: 7
    board: |
      Z . . . .
      . . . E .
      . . . . E
      . B . P .
      . . . . .
    solution: b2xd4 d4xe3 e3xd2 d2xa5
    hints: {first-move: bishop, first-captured: elephant, last: bishop}
  - id: 14
    level: 7
    board: |
      . Z E . .
      . C . . .
      . . . . P
      . . . . .
      . R . . .
    solution: c5xe3 b4xe3 b5xe3 e3xb1
    hints: {first-move: elephant, first-captured: pawn, last: zebra}
  - id: 15
    level: 8
    board: |
      . R . . .
      . . . C .
      . . . . P
      . E . . .
      . Z . . .
    solution: b2xd4 d4xe3 b1xe3 e3xb5
    hints: {first-move: elephant, first-captured: camel, last: zebra}
  - id: 16
    level: 8
    board: |
      . . . . Z
      . . . . .
      . E . . .
      C . . . .
      . B . . R
    solution: b1xa2 a2xb3 e5xb3 b3xe1
    hints: {first-move: bishop, first-captured: camel, last: zebra}
  - id: 17
    level: 9
    board: |
      . . N . .
      C . . . .
      . . B . P
      R . E . .
      . . C . .
    solution: c5xa4 a2xc2 a4xc3 c2xc1 c1xc3 c3xe3
    hints: {first-move: knight, first-captured: camel, last: rook}
  - id: 18
    level: 9
    board: |
      . Z . . Z
      . . . B .
      . . N . .
      . . C . .
      P . . . .
    solution: c3xb5 b5xd4 e5xc2 d4xc2 c2xa1
    hints: {first-move: knight, first-captured: zebra, last: knight}
  - id: 19
    level: 10
    board: |
      E . . . C
      . E . . .
      B . Z . N
      . . . . .
      . . . . .
    solution: a5xc3 c3xb4 a3xb4 e5xb4 b4xe3
    hints: {first-move: elephant, first-captured: zebra, last: camel}
  - id: 20
    level: 10
    board: |
      E . N . .
      . . . C R
      . . . . .
      . C . . P
      E . . . .
    solution: e4xe2 e2xb2 d4xa5 a1xb2 a5xb2 b2xc5
    hints: {first-move: rook, first-captured: pawn, last: camel}
  - id: 21
    level: 11
    board: |
      . N . Z .
      . . . . Z
      . P E . N
      . . . . B
      . . E . .
    solution: e3xd5 d5xc3 b5xc3 e4xc1 c3xe2 e2xc1 c1xb3
    hints: {first-move: knight, first-captured: zebra, last: knight}
  - id: 22
    level: 11
    board: |
      . . N . N
      . . . Z .
      . P . B .
      E . . . .
      P . . . .
    solution: e5xd3 d4xa2 a2xc5 d3xc5 c5xb3 b3xa1
    hints: {first-move: knight, first-captured: bishop, last: knight}
  - id: 23
    level: 12
    board: |
      E . R Z .
      . . . . .
      . . . . Z
      . . . B .
      . . P . .
    solution: c5xa5 a5xd5 d5xd2 c1xd2 d2xe3
    hints: {first-move: rook, first-captured: elephant, last: pawn}
  - id: 24
    level: 12
    board: |
      . C . . .
      . P . . .
      . . . . Z
      . . . E .
      R . . E B
    solution: a1xd1 e3xb5 d1xd2 b5xd2 e1xd2 d2xb4
    hints: {first-move: rook, first-captured: elephant, last: bishop}
  - id: 25
    level: 13
    board: |
      . . . N R
      . . . C B
      . P . . Z
      . . . P .
      . . . . .
    solution: e5xd5 d5xd4 d4xe4 d2xe3 e4xe3 e3xb3
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 26
    level: 13
    board: |
      . . . Z .
      C E . . .
      B . . . .
      . Z . . .
      . . C . .
    solution: a4xd5 b2xd5 d5xa3 b4xa3 a3xc1
    hints: {first-move: camel, first-captured: zebra, last: elephant}
  - id: 27
    level: 14
    board: |
      . . . . .
      Z . . C E
      . . . N Z
      . B . . .
      . . N . .
    solution: b2xd4 d4xe3 d3xc1 e3xc1 a4xc1 c1xe4
    hints: {first-move: bishop, first-captured: camel, last: zebra}
  - id: 28
    level: 14
    board: |
      . N . . .
      B . . . Z
      . . . . .
      . . E . Z
      . E R . .
    solution: b1xc2 a4xb5 b5xe2 c1xc2 c2xe2 e2xe4
    hints: {first-move: elephant, first-captured: elephant, last: rook}
  - id: 29
    level: 15
    board: |
      . . . R .
      . . . . .
      Z E . . P
      . B C . .
      . . . N .
    solution: c2xd5 d1xe3 b3xd5 e3xd5 a3xd5 d5xb2
    hints: {first-move: camel, first-captured: rook, last: zebra}
  - id: 30
    level: 15
    board: |
      N . C . N
      . Z . . .
      P . Z . E
      . . . R .
      . . . . .
    solution: a3xb4 c5xd2 e3xd2 d2xb4 b4xa5 a5xc3 c3xe5
    hints: {first-move: pawn, first-captured: zebra, last: elephant}
  - id: 31
    level: 16
    board: |
      . C . . .
      . . . . .
      . N . C .
      E . . R Z
      . B . . .
    solution: b5xa2 d2xe2 e2xa2 d3xa2 b1xa2 a2xb3
    hints: {first-move: camel, first-captured: elephant, last: bishop}
  - id: 32
    level: 16
    board: |
      . E B . .
      . . R E .
      . . . . .
      . . . N .
      . C . . Z
    solution: d2xb1 d4xc5 c4xc5 c5xb5 b5xb1 b1xe1
    hints: {first-move: knight, first-captured: camel, last: rook}
  - id: 33
    level: 17
    board: |
      . . B . .
      . . C P .
      . . . . E
      . . . N .
      P . R . .
    solution: d2xc4 c1xc4 c4xd4 e3xd4 c5xd4 d4xa1
    hints: {first-move: knight, first-captured: camel, last: bishop}
  - id: 34
    level: 17
    board: |
      . E . . .
      Z . P . .
      . . . N .
      N . C C .
      . P . . .
    solution: b1xa2 a4xd2 d2xb5 c4xb5 c2xb5 b5xa2 a2xd3
    hints: {first-move: pawn, first-captured: knight, last: camel}
  - id: 35
    level: 18
    board: |
      E . . E .
      . R . . C
      B . . . .
      . P . . .
      . . . Z .
    solution: a5xb4 b4xa3 d1xa3 a3xd5 d5xb2 b2xe4
    hints: {first-move: elephant, first-captured: rook, last: zebra}
  - id: 36
    level: 18
    board: |
      . P . . .
      . R . . .
      . . . . Z
      . . B E N
      . . N C .
    solution: c2xd1 c1xe2 d1xe2 e2xb5 b4xb5 e3xb5 b5xd2
    hints: {first-move: bishop, first-captured: camel, last: zebra}
  - id: 37
    level: 19
    board: |
      . N Z . .
      . . C . .
      . . . . .
      B N . . Z
      . P . E .
    solution: e2xc5 b2xd1 c4xd1 b1xa2 c5xa2 d1xa2 a2xb5
    hints: {first-move: zebra, first-captured: zebra, last: camel}
  - id: 38
    level: 19
    board: |
      . B . R .
      P . E . .
      Z . . . .
      C . . . .
      . . . E .
    solution: a3xd1 d5xd1 b5xa4 a4xd1 a2xd1 d1xc4
    hints: {first-move: zebra, first-captured: elephant, last: camel}
  - id: 39
    level: 20
    board: |
      . . B . .
      . N . . .
      . . C . E
      . P . C Z
      N . . P .
    solution: d2xa1 e3xc5 c5xb4 b2xc3 c3xb4 a1xb4 e2xb4 b4xd1
    hints: {first-move: camel, first-captured: knight, last: zebra}
  - id: 40
    level: 20
    board: |
      . Z . . .
      . E . . P
      . . C . .
      . . . B .
      E . N . R
    solution: a1xc3 e1xe4 e4xb4 b5xd2 c3xb4 b4xd2 d2xc1
    hints: {first-move: elephant, first-captured: camel, last: elephant}
