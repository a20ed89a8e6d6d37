title: Solitaire in four levels
author: The Rexsolus project
license: CC0-1.0
source: rexsolus generate --variant solitaire --level beginner-expert --count 240 --seed 1
variant: solitaire
puzzles:
  - id: 1
    level: beginner
    board: |
      . N . .
      . . R .
      . . . P
      . . . .
    solution: d2xc3 c3xb4
    hints: {first-move: pawn, first-captured: rook, last: pawn}
  - id: 2
    level: beginner
    board: |
      R . B .
      . . . .
      . . N .
      . . . .
    solution: a4xc4 c4xc2
    hints: {first-move: rook, first-captured: bishop, last: rook}
  - id: 3
    level: beginner
    board: |
      . Q R .
      . . . .
      . . . .
      . B . .
    solution: c4xb4 b4xb1
    hints: {first-move: rook, first-captured: queen, last: rook}
  - id: 4
    level: beginner
    board: |
      . P . .
      N . . .
      . P . .
      . . . .
    solution: b2xa3 a3xb4
    hints: {first-move: pawn, first-captured: knight, last: pawn}
  - id: 5
    level: beginner
    board: |
      . . . .
      . P . .
      . . . .
      . N R .
    solution: c1xb1 b1xb3
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 6
    level: beginner
    board: |
      . . . .
      . N . .
      . . R .
      . . . P
    solution: d1xc2 c2xb3
    hints: {first-move: pawn, first-captured: rook, last: pawn}
  - id: 7
    level: beginner
    board: |
      . . . .
      . . . .
      . P . .
      . B . R
    solution: d1xb1 b1xb2
    hints: {first-move: rook, first-captured: bishop, last: rook}
  - id: 8
    level: beginner
    board: |
      . . . K
      . . . N
      . . . N
      . . . .
    solution: d4xd3 d3xd2
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 9
    level: beginner
    board: |
      . . . .
      . R . .
      . . . N
      Q . . .
    solution: d2xb3 b3xa1
    hints: {first-move: knight, first-captured: rook, last: knight}
  - id: 10
    level: beginner
    board: |
      . P . .
      B . . .
      . . . R
      . . . .
    solution: a3xb4 b4xd2
    hints: {first-move: bishop, first-captured: pawn, last: bishop}
  - id: 11
    level: beginner
    board: |
      . . . .
      Q . . .
      . . . .
      P . . N
    solution: a3xa1 a1xd1
    hints: {first-move: queen, first-captured: pawn, last: queen}
  - id: 12
    level: beginner
    board: |
      . . . .
      . . . .
      . . N .
      . P . P
    solution: b1xc2 d1xc2
    hints: {first-move: pawn, first-captured: knight, last: pawn}
  - id: 13
    level: beginner
    board: |
      . . . B
      . . . N
      . N . .
      R . . .
    solution: d3xb2 d4xb2 b2xa1
    hints: {first-move: knight, first-captured: knight, last: bishop}
  - id: 14
    level: beginner
    board: |
      P . N .
      . . R .
      . B . .
      . . . .
    solution: c4xb2 b2xa4 a4xc3
    hints: {first-move: knight, first-captured: bishop, last: knight}
  - id: 15
    level: beginner
    board: |
      B N . .
      . . R .
      R . . .
      . . . .
    solution: b4xa2 a2xc3 c3xa4
    hints: {first-move: knight, first-captured: rook, last: knight}
  - id: 16
    level: beginner
    board: |
      . . . B
      . . . .
      R N P .
      . . . .
    solution: d4xb2 a2xb2 b2xc2
    hints: {first-move: bishop, first-captured: knight, last: rook}
  - id: 17
    level: beginner
    board: |
      . R . .
      . . N .
      . . . B
      . . P .
    solution: c1xd2 d2xc3 c3xb4
    hints: {first-move: pawn, first-captured: bishop, last: pawn}
  - id: 18
    level: beginner
    board: |
      . . K N
      . . . P
      . . . B
      . . . .
    solution: c4xd4 d4xd3 d3xd2
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 19
    level: beginner
    board: |
      . . . .
      Q . P .
      N . . .
      . . . R
    solution: a3xc3 a2xc3 c3xd1
    hints: {first-move: queen, first-captured: pawn, last: knight}
  - id: 20
    level: beginner
    board: |
      . . . .
      N R . N
      B . . .
      . . . .
    solution: b3xd3 d3xa3 a3xa2
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 21
    level: beginner
    board: |
      . . . .
      . N P .
      . . . R
      . . B .
    solution: b3xd2 c1xd2 d2xc3
    hints: {first-move: knight, first-captured: rook, last: bishop}
  - id: 22
    level: beginner
    board: |
      R . P N
      . . . .
      . . . .
      R . . .
    solution: a1xa4 a4xc4 c4xd4
    hints: {first-move: rook, first-captured: rook, last: rook}
  - id: 23
    level: beginner
    board: |
      . . . P
      . P . .
      . . Q .
      . . . N
    solution: c2xb3 b3xd1 d1xd4
    hints: {first-move: queen, first-captured: pawn, last: queen}
  - id: 24
    level: beginner
    board: |
      . . . .
      . . . .
      . . R P
      N . . P
    solution: c2xd2 d2xd1 d1xa1
    hints: {first-move: rook, first-captured: pawn, last: rook}
  - id: 25
    level: beginner
    board: |
      . R . .
      . N . .
      . . . R
      . . B .
    solution: b3xd2 c1xd2 d2xb4
    hints: {first-move: knight, first-captured: rook, last: bishop}
  - id: 26
    level: beginner
    board: |
      . . N .
      . . . P
      . . B .
      . N . .
    solution: c2xb1 b1xd3 d3xc4
    hints: {first-move: bishop, first-captured: knight, last: bishop}
  - id: 27
    level: beginner
    board: |
      . . B .
      P . . N
      . N . .
      . . . .
    solution: d3xb2 b2xc4 c4xa3
    hints: {first-move: knight, first-captured: knight, last: knight}
  - id: 28
    level: beginner
    board: |
      . K . .
      N . . R
      . N . .
      . . . .
    solution: d3xa3 b4xa3 a3xb2
    hints: {first-move: rook, first-captured: knight, last: king}
  - id: 29
    level: beginner
    board: |
      . . . N
      . R K .
      N . . .
      . . . .
    solution: d4xb3 c3xb3 b3xa2
    hints: {first-move: knight, first-captured: rook, last: king}
  - id: 30
    level: beginner
    board: |
      . . . .
      . . N R
      . . . .
      P P B .
    solution: d3xc3 c3xc1 c1xb1 b1xa1
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 31
    level: beginner
    board: |
      . B B .
      R . . K
      . . . .
      . . . .
    solution: d3xc4 c4xb4 b4xa3
    hints: {first-move: king, first-captured: bishop, last: king}
  - id: 32
    level: beginner
    board: |
      . K P .
      . . R .
      . . . R
      . . . .
    solution: b4xc4 c4xc3 c3xd2
    hints: {first-move: king, first-captured: pawn, last: king}
  - id: 33
    level: beginner
    board: |
      . . . N
      . B . .
      . . N .
      . . P .
    solution: c2xd4 d4xb3 b3xc1
    hints: {first-move: knight, first-captured: knight, last: knight}
  - id: 34
    level: beginner
    board: |
      . . . B
      . . . .
      R . P .
      N . . .
    solution: a2xc2 a1xc2 c2xd4
    hints: {first-move: rook, first-captured: pawn, last: knight}
  - id: 35
    level: beginner
    board: |
      . . . B
      . . . .
      P R K .
      . . . .
    solution: d4xb2 c2xb2 b2xa2
    hints: {first-move: bishop, first-captured: rook, last: king}
  - id: 36
    level: beginner
    board: |
      . . . .
      . . . N
      P B . .
      . . N .
    solution: b2xc1 d3xc1 c1xa2
    hints: {first-move: bishop, first-captured: knight, last: knight}
  - id: 37
    level: beginner
    board: |
      N . . .
      . . . .
      . . . Q
      P P R .
    solution: d2xc1 c1xb1 b1xa1 a1xa4
    hints: {first-move: queen, first-captured: rook, last: queen}
  - id: 38
    level: beginner
    board: |
      R . P .
      . . N .
      B . . .
      . . . .
    solution: a2xc4 a4xc4 c4xc3
    hints: {first-move: bishop, first-captured: pawn, last: rook}
  - id: 39
    level: beginner
    board: |
      . . . .
      . . . P
      . K . P
      . . N B
    solution: b2xc1 c1xd1 d1xd2 d2xd3
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 40
    level: beginner
    board: |
      . . . .
      N . . .
      . N . R
      P . P .
    solution: a1xb2 d2xb2 c1xb2 b2xa3
    hints: {first-move: pawn, first-captured: knight, last: pawn}
  - id: 41
    level: beginner
    board: |
      P . . .
      B . . .
      . . R B
      Q . . .
    solution: a1xa3 a3xa4 a4xc2 c2xd2
    hints: {first-move: queen, first-captured: bishop, last: queen}
  - id: 42
    level: beginner
    board: |
      . . . N
      . N . R
      . . . .
      . B . .
    solution: d4xb3 d3xb3 b3xb1
    hints: {first-move: knight, first-captured: knight, last: rook}
  - id: 43
    level: beginner
    board: |
      . R . .
      . . P .
      B . B .
      . . . N
    solution: d1xc3 c3xa2 a2xb4 b4xc2
    hints: {first-move: knight, first-captured: pawn, last: knight}
  - id: 44
    level: beginner
    board: |
      N . B .
      . . . P
      . . . .
      . R P .
    solution: b1xc1 d3xc4 c1xc4 c4xa4
    hints: {first-move: rook, first-captured: pawn, last: rook}
  - id: 45
    level: beginner
    board: |
      . . . .
      . N . B
      R . . .
      . B . N
    solution: d3xb1 b1xa2 a2xb3 b3xd1
    hints: {first-move: bishop, first-captured: bishop, last: bishop}
  - id: 46
    level: beginner
    board: |
      . . B .
      . . . .
      . R . .
      N N P .
    solution: b2xb1 b1xa1 a1xc1 c1xc4
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 47
    level: beginner
    board: |
      P . . .
      . . B .
      . . . .
      P R N .
    solution: b1xc1 c3xa1 c1xa1 a1xa4
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 48
    level: beginner
    board: |
      . . . .
      B . . R
      . N . .
      . . . N
    solution: a3xb2 d1xb2 b2xd3
    hints: {first-move: bishop, first-captured: knight, last: knight}
  - id: 49
    level: beginner
    board: |
      . N . B
      . . . .
      . N . P
      . . B .
    solution: d4xb2 b2xc1 c1xd2 d2xb4
    hints: {first-move: bishop, first-captured: knight, last: bishop}
  - id: 50
    level: beginner
    board: |
      . N . .
      P . . R
      N . . .
      B . . .
    solution: d3xa3 b4xa2 a3xa2 a2xa1
    hints: {first-move: rook, first-captured: pawn, last: rook}
  - id: 51
    level: beginner
    board: |
      P . . .
      . . R R
      . . . P
      . . . N
    solution: d3xc3 d2xc3 d1xc3 c3xa4
    hints: {first-move: rook, first-captured: rook, last: knight}
  - id: 52
    level: beginner
    board: |
      . B . .
      R . . .
      N . P .
      . . . P
    solution: a2xb4 d1xc2 b4xc2 c2xa3
    hints: {first-move: knight, first-captured: bishop, last: knight}
  - id: 53
    level: beginner
    board: |
      . R . .
      . . . .
      P . . B
      Q . P .
    solution: a1xa2 c1xd2 a2xd2 d2xb4
    hints: {first-move: queen, first-captured: pawn, last: queen}
  - id: 54
    level: beginner
    board: |
      . . . .
      . R . .
      . . N .
      . K B N
    solution: b1xc1 c1xd1 d1xc2 c2xb3
    hints: {first-move: king, first-captured: bishop, last: king}
  - id: 55
    level: beginner
    board: |
      . N . P
      . R . .
      N . . .
      . B . .
    solution: b3xb1 a2xb4 b1xb4 b4xd4
    hints: {first-move: rook, first-captured: bishop, last: rook}
  - id: 56
    level: beginner
    board: |
      K B R .
      . . . P
      . . . P
      . . . .
    solution: a4xb4 b4xc4 c4xd3 d3xd2
    hints: {first-move: king, first-captured: bishop, last: king}
  - id: 57
    level: beginner
    board: |
      . B . N
      . . . .
      . . P .
      . . R B
    solution: d1xc2 c1xc2 d4xc2 c2xb4
    hints: {first-move: bishop, first-captured: pawn, last: knight}
  - id: 58
    level: beginner
    board: |
      N . R .
      . . . P
      Q . . .
      . . B .
    solution: a2xa4 d3xc4 a4xc4 c4xc1
    hints: {first-move: queen, first-captured: knight, last: queen}
  - id: 59
    level: beginner
    board: |
      . . . R
      . . . P
      N R . .
      . . Q .
    solution: d4xd3 a2xc1 c1xd3 d3xb2
    hints: {first-move: rook, first-captured: pawn, last: knight}
  - id: 60
    level: beginner
    board: |
      . . Q .
      . N . .
      . . . R
      P N . .
    solution: c4xb3 b1xd2 d2xb3 b3xa1
    hints: {first-move: queen, first-captured: knight, last: knight}
  - id: 61
    level: intermediate
    board: |
      . N . .
      N . . .
      . . R P
      . R . .
    solution: b4xc2 c2xa3 a3xb1 b1xd2
    hints: {first-move: knight, first-captured: rook, last: knight}
  - id: 62
    level: intermediate
    board: |
      . . . .
      B . . .
      . . . K
      . B Q N
    solution: a3xc1 d2xd1 d1xc1 c1xb1
    hints: {first-move: bishop, first-captured: queen, last: king}
  - id: 63
    level: intermediate
    board: |
      . . . .
      . . . P
      Q . . R
      P . B .
    solution: a2xa1 a1xc1 c1xd2 d2xd3
    hints: {first-move: queen, first-captured: pawn, last: queen}
  - id: 64
    level: intermediate
    board: |
      . . P .
      . B . .
      . . N .
      . R . B
    solution: b1xb3 d1xc2 c2xb3 b3xc4
    hints: {first-move: rook, first-captured: bishop, last: bishop}
  - id: 65
    level: intermediate
    board: |
      . R . .
      . . . .
      R . B N
      . N . .
    solution: d2xb1 b4xb1 c2xb1 b1xa2
    hints: {first-move: knight, first-captured: knight, last: bishop}
  - id: 66
    level: intermediate
    board: |
      . . R .
      . . . B
      . . B .
      . N . P
    solution: c4xc2 d1xc2 d3xc2 c2xb1
    hints: {first-move: rook, first-captured: bishop, last: bishop}
  - id: 67
    level: intermediate
    board: |
      . N B P
      . P . .
      K . . .
      . . . .
    solution: a2xb3 b3xb4 b4xc4 c4xd4
    hints: {first-move: king, first-captured: pawn, last: king}
  - id: 68
    level: intermediate
    board: |
      . P . .
      . . . R
      P N B .
      N . . .
    solution: b2xd3 a1xc2 c2xb4 d3xb4 b4xa2
    hints: {first-move: knight, first-captured: rook, last: knight}
  - id: 69
    level: intermediate
    board: |
      . . . R
      . . R .
      . P . P
      . . . N
    solution: b2xc3 d1xc3 d2xc3 c3xd4
    hints: {first-move: pawn, first-captured: rook, last: pawn}
  - id: 70
    level: intermediate
    board: |
      . . P .
      R Q . .
      . . B .
      . R . .
    solution: b1xb3 a3xb3 c2xb3 b3xc4
    hints: {first-move: rook, first-captured: queen, last: bishop}
  - id: 71
    level: intermediate
    board: |
      N . . N
      . . . .
      . R B .
      . . . B
    solution: d4xc2 b2xc2 d1xc2 c2xa4
    hints: {first-move: knight, first-captured: bishop, last: bishop}
  - id: 72
    level: intermediate
    board: |
      . R . B
      . . . .
      . . R .
      Q N . .
    solution: a1xd4 d4xb4 b4xb1 b1xc2
    hints: {first-move: queen, first-captured: bishop, last: queen}
  - id: 73
    level: intermediate
    board: |
      . N . .
      . . B .
      . R . P
      P . . .
    solution: a1xb2 d2xc3 b2xc3 c3xb4
    hints: {first-move: pawn, first-captured: rook, last: pawn}
  - id: 74
    level: intermediate
    board: |
      . . . .
      . . . R
      . . N K
      P B . .
    solution: d2xd3 d3xc2 c2xb1 b1xa1
    hints: {first-move: king, first-captured: rook, last: king}
  - id: 75
    level: intermediate
    board: |
      . . B P
      B R . .
      . K . .
      . . . .
    solution: b2xa3 a3xb3 b3xc4 c4xd4
    hints: {first-move: king, first-captured: bishop, last: king}
  - id: 76
    level: intermediate
    board: |
      . . . N
      R . R .
      . P . P
      . . . N
    solution: a3xc3 d2xc3 d1xc3 b2xc3 c3xd4
    hints: {first-move: rook, first-captured: rook, last: pawn}
  - id: 77
    level: intermediate
    board: |
      . N . .
      . R . .
      B . . R
      . B . .
    solution: b4xa2 d2xa2 b1xa2 a2xb3
    hints: {first-move: knight, first-captured: bishop, last: bishop}
  - id: 78
    level: intermediate
    board: |
      . . . K
      . . N .
      . . . N
      . P P .
    solution: d4xc3 c3xd2 d2xc1 c1xb1
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 79
    level: intermediate
    board: |
      . B . .
      . R . .
      R . . B
      . N . .
    solution: b4xd2 a2xd2 b1xd2 d2xb3
    hints: {first-move: bishop, first-captured: bishop, last: knight}
  - id: 80
    level: intermediate
    board: |
      P . . .
      . B . .
      B . . .
      P K . .
    solution: b1xa1 a1xa2 a2xb3 b3xa4
    hints: {first-move: king, first-captured: pawn, last: king}
  - id: 81
    level: intermediate
    board: |
      . . R .
      P R . N
      . . P .
      . . . .
    solution: b3xa3 a3xd3 c2xd3 d3xc4
    hints: {first-move: rook, first-captured: pawn, last: pawn}
  - id: 82
    level: intermediate
    board: |
      . . P .
      . . . B
      B . N N
      . . . .
    solution: d2xc4 a2xc4 c4xd3 d3xc2
    hints: {first-move: knight, first-captured: pawn, last: bishop}
  - id: 83
    level: intermediate
    board: |
      . . P .
      . . R .
      . R . N
      . . N .
    solution: c3xc1 c1xc4 d2xc4 c4xb2
    hints: {first-move: rook, first-captured: knight, last: knight}
  - id: 84
    level: intermediate
    board: |
      B . N .
      N . . .
      . . R .
      . . . R
    solution: c4xa3 a3xc2 a4xc2 c2xd1
    hints: {first-move: knight, first-captured: knight, last: bishop}
  - id: 85
    level: intermediate
    board: |
      . K P .
      . . R .
      . . . Q
      . . . P
    solution: b4xc4 c4xc3 c3xd2 d2xd1
    hints: {first-move: king, first-captured: pawn, last: king}
  - id: 86
    level: intermediate
    board: |
      . . . R
      Q . . .
      . . P N
      . R . B
    solution: d2xb1 b1xa3 d1xc2 a3xc2 c2xd4
    hints: {first-move: knight, first-captured: rook, last: knight}
  - id: 87
    level: intermediate
    board: |
      . N . .
      . P . .
      R R . .
      . . B N
    solution: c1xb2 d1xb2 a2xb2 b2xb3 b3xb4
    hints: {first-move: bishop, first-captured: rook, last: rook}
  - id: 88
    level: intermediate
    board: |
      . Q K .
      P . . .
      B . . B
      . . . .
    solution: d2xb4 c4xb4 b4xa3 a3xa2
    hints: {first-move: bishop, first-captured: queen, last: king}
  - id: 89
    level: intermediate
    board: |
      . . . N
      N . B .
      . K . .
      . P . .
    solution: a3xb1 b1xc3 b2xc3 c3xd4
    hints: {first-move: knight, first-captured: pawn, last: king}
  - id: 90
    level: intermediate
    board: |
      . B P N
      . . . P
      . . . K
      . . N .
    solution: c1xd3 d2xd3 d3xd4 d4xc4 c4xb4
    hints: {first-move: knight, first-captured: pawn, last: king}
  - id: 91
    level: intermediate
    board: |
      N . . .
      P . N .
      . B . .
      P . . .
    solution: c3xa4 a4xb2 a1xb2 b2xa3
    hints: {first-move: knight, first-captured: knight, last: pawn}
  - id: 92
    level: intermediate
    board: |
      . . . N
      . . . P
      . R R .
      N P . .
    solution: b2xc2 a1xc2 d4xc2 b1xc2 c2xd3
    hints: {first-move: rook, first-captured: rook, last: pawn}
  - id: 93
    level: intermediate
    board: |
      . . P .
      . . . .
      . N R .
      B R . .
    solution: a1xb2 b1xb2 b2xc2 c2xc4
    hints: {first-move: bishop, first-captured: knight, last: rook}
  - id: 94
    level: intermediate
    board: |
      P R . .
      . . Q K
      . . . .
      B . . .
    solution: a1xc3 d3xc3 c3xb4 b4xa4
    hints: {first-move: bishop, first-captured: queen, last: king}
  - id: 95
    level: intermediate
    board: |
      . . . .
      . R . P
      . . N .
      . N B P
    solution: b3xb1 b1xc1 c1xc2 d1xc2 c2xd3
    hints: {first-move: rook, first-captured: knight, last: pawn}
  - id: 96
    level: intermediate
    board: |
      . . . P
      . N . R
      . R . .
      . P . .
    solution: b2xb1 b1xb3 b3xd3 d3xd4
    hints: {first-move: rook, first-captured: pawn, last: rook}
  - id: 97
    level: intermediate
    board: |
      . B . P
      . N . .
      . . R .
      R . . B
    solution: a1xd1 d1xd4 b3xd4 d4xc2 c2xb4
    hints: {first-move: rook, first-captured: bishop, last: knight}
  - id: 98
    level: intermediate
    board: |
      B . N .
      R . . .
      . . P .
      . P . N
    solution: c4xa3 a3xc2 b1xc2 a4xc2 c2xd1
    hints: {first-move: knight, first-captured: rook, last: bishop}
  - id: 99
    level: intermediate
    board: |
      . P . .
      . . N .
      R B P .
      . . N .
    solution: b2xc3 c1xa2 c3xb4 a2xb4 b4xc2
    hints: {first-move: bishop, first-captured: knight, last: knight}
  - id: 100
    level: intermediate
    board: |
      . . . .
      P K R .
      . N . B
      . B . .
    solution: d2xc3 c3xb2 b3xa3 a3xb2 b2xb1
    hints: {first-move: bishop, first-captured: rook, last: king}
  - id: 101
    level: intermediate
    board: |
      . . R .
      B . . P
      . Q . P
      . . . R
    solution: b2xa3 d1xd2 d2xd3 a3xd3 d3xc4
    hints: {first-move: queen, first-captured: bishop, last: queen}
  - id: 102
    level: intermediate
    board: |
      . P . N
      R . . .
      . N . B
      . P . R
    solution: d1xb1 b1xb2 d2xb4 b4xa3 a3xb2 b2xd4
    hints: {first-move: rook, first-captured: pawn, last: bishop}
  - id: 103
    level: intermediate
    board: |
      N B B .
      R . . .
      . . . R
      . P P .
    solution: b4xd2 a3xa4 d2xc1 a4xc4 c4xc1 c1xb1
    hints: {first-move: bishop, first-captured: rook, last: rook}
  - id: 104
    level: intermediate
    board: |
      N . . .
      . . R N
      . . . B
      P . B .
    solution: d2xc1 d3xc1 c3xc1 c1xa1 a1xa4
    hints: {first-move: bishop, first-captured: bishop, last: rook}
  - id: 105
    level: intermediate
    board: |
      . B . Q
      B . . .
      . R . .
      . . . P
    solution: a3xb4 b2xb4 b4xd4 d4xd1
    hints: {first-move: bishop, first-captured: bishop, last: rook}
  - id: 106
    level: intermediate
    board: |
      . N . P
      . . R .
      P . . B
      . . B .
    solution: b4xa2 a2xc3 c1xd2 d2xc3 c3xd4
    hints: {first-move: knight, first-captured: pawn, last: bishop}
  - id: 107
    level: intermediate
    board: |
      P . . .
      . B . R
      . . P B
      . R . .
    solution: d3xd2 d2xc2 b3xa4 a4xc2 c2xb1
    hints: {first-move: rook, first-captured: bishop, last: bishop}
  - id: 108
    level: intermediate
    board: |
      . . B P
      . . . .
      . P . N
      . N B .
    solution: b1xd2 d2xc4 c4xb2 c1xb2 b2xd4
    hints: {first-move: knight, first-captured: knight, last: bishop}
  - id: 109
    level: intermediate
    board: |
      N P . P
      B . . .
      . B . N
      . . R .
    solution: a3xb4 b4xd2 a4xb2 d2xc1 c1xb2 b2xd4
    hints: {first-move: bishop, first-captured: pawn, last: bishop}
  - id: 110
    level: intermediate
    board: |
      R . . .
      . B . R
      . . P .
      B . P .
    solution: a4xa1 a1xc1 c1xc2 b3xc2 c2xd3
    hints: {first-move: rook, first-captured: bishop, last: bishop}
  - id: 111
    level: intermediate
    board: |
      . N . N
      . P . .
      . . . Q
      B . P .
    solution: d2xc1 c1xa1 a1xd4 d4xb4 b4xb3
    hints: {first-move: queen, first-captured: pawn, last: queen}
  - id: 112
    level: intermediate
    board: |
      . B . .
      . . . .
      B K N .
      . . P N
    solution: c2xb4 b4xa2 a2xc1 b2xc1 c1xd1
    hints: {first-move: knight, first-captured: bishop, last: king}
  - id: 113
    level: intermediate
    board: |
      . N . .
      . . B .
      . P . K
      . P N .
    solution: d2xc1 c1xb1 b1xb2 b2xc3 c3xb4
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 114
    level: intermediate
    board: |
      . . N P
      . K . R
      . . . P
      . B . .
    solution: b3xc4 b1xd3 c4xd4 d4xd3 d3xd2
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 115
    level: intermediate
    board: |
      N . P .
      . N R B
      . . . B
      . . . .
    solution: d3xc4 b3xd2 d2xc4 c3xc4 c4xa4
    hints: {first-move: bishop, first-captured: pawn, last: rook}
  - id: 116
    level: intermediate
    board: |
      B . . .
      . R . N
      P . . .
      . P . B
    solution: a4xb3 d1xb3 b3xa2 a2xb1 b1xd3
    hints: {first-move: bishop, first-captured: rook, last: bishop}
  - id: 117
    level: intermediate
    board: |
      . . R .
      P N . N
      . . P .
      R . . .
    solution: a1xa3 a3xb3 b3xd3 c2xd3 d3xc4
    hints: {first-move: rook, first-captured: pawn, last: pawn}
  - id: 118
    level: intermediate
    board: |
      . . N .
      B . . N
      . . P .
      . P R .
    solution: c1xc2 c4xa3 a3xc2 b1xc2 c2xd3
    hints: {first-move: rook, first-captured: pawn, last: pawn}
  - id: 119
    level: intermediate
    board: |
      P K . .
      . R N P
      . . . .
      B . . .
    solution: a1xc3 b4xa4 a4xb3 b3xc3 c3xd3
    hints: {first-move: bishop, first-captured: knight, last: king}
  - id: 120
    level: intermediate
    board: |
      N . P .
      N P . .
      . . . R
      . . . B
    solution: a3xc4 c4xd2 d2xb3 d1xb3 b3xa4
    hints: {first-move: knight, first-captured: pawn, last: bishop}
  - id: 121
    level: advanced
    board: |
      . . N .
      R . N .
      B . . .
      . R . B
    solution: c4xa3 a2xb1 a3xb1 b1xc3 c3xd1
    hints: {first-move: knight, first-captured: rook, last: knight}
  - id: 122
    level: advanced
    board: |
      . . B .
      . . . N
      . N P .
      . . B P
    solution: d1xc2 c4xd3 c2xd3 b2xd3 d3xc1
    hints: {first-move: pawn, first-captured: pawn, last: knight}
  - id: 123
    level: advanced
    board: |
      . N . .
      R . N .
      . B . .
      P . . B
    solution: c3xd1 d1xb2 a1xb2 b2xa3 a3xb4
    hints: {first-move: knight, first-captured: bishop, last: pawn}
  - id: 124
    level: advanced
    board: |
      . . . R
      P B B .
      . . N .
      N . . .
    solution: c3xd4 a1xb3 b3xd4 d4xc2 c2xa3
    hints: {first-move: bishop, first-captured: rook, last: knight}
  - id: 125
    level: advanced
    board: |
      B . . .
      . . . R
      P N B .
      . P . .
    solution: a4xc2 b2xd3 c2xd3 d3xb1 b1xa2
    hints: {first-move: bishop, first-captured: bishop, last: bishop}
  - id: 126
    level: advanced
    board: |
      . . . P
      . N . .
      . B R .
      R . . N
    solution: b2xd4 a1xd1 d1xd4 b3xd4 d4xc2
    hints: {first-move: bishop, first-captured: pawn, last: knight}
  - id: 127
    level: advanced
    board: |
      . . . N
      . . N .
      B R . B
      . . R .
    solution: c3xa2 a2xc1 d2xc1 c1xb2 b2xd4
    hints: {first-move: knight, first-captured: bishop, last: bishop}
  - id: 128
    level: advanced
    board: |
      B N . B
      . . P .
      . P . .
      . . . N
    solution: d1xb2 b2xa4 a4xc3 d4xc3 c3xb4
    hints: {first-move: knight, first-captured: pawn, last: bishop}
  - id: 129
    level: advanced
    board: |
      . P . .
      B K . .
      N . . .
      B . N .
    solution: b3xb4 b4xa3 c1xa2 a3xa2 a2xa1
    hints: {first-move: king, first-captured: pawn, last: king}
  - id: 130
    level: advanced
    board: |
      . B . .
      . R . P
      . P . B
      . . R .
    solution: b3xd3 d3xd2 b4xd2 d2xc1 c1xb2
    hints: {first-move: rook, first-captured: pawn, last: bishop}
  - id: 131
    level: advanced
    board: |
      . . . B
      N . N .
      . B . P
      . . . R
    solution: d4xc3 d1xd2 d2xb2 c3xb2 b2xa3
    hints: {first-move: bishop, first-captured: knight, last: bishop}
  - id: 132
    level: advanced
    board: |
      . N . .
      . R . B
      P . . .
      . B . N
    solution: b4xa2 d3xb1 b1xa2 a2xb3 b3xd1
    hints: {first-move: knight, first-captured: pawn, last: bishop}
  - id: 133
    level: advanced
    board: |
      Q . B R
      R . . .
      . . . B
      N . . .
    solution: a3xa1 a1xa4 a4xc4 c4xd4 d4xd2
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 134
    level: advanced
    board: |
      N N Q R
      . . . .
      R . . .
      . . P .
    solution: a2xa4 a4xb4 b4xc4 d4xc4 c4xc1
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 135
    level: advanced
    board: |
      . N N .
      . . B .
      . R . P
      P . . .
    solution: c4xb2 a1xb2 d2xc3 b2xc3 c3xb4
    hints: {first-move: knight, first-captured: rook, last: pawn}
  - id: 136
    level: advanced
    board: |
      B . R N
      . . R .
      . . . .
      Q B . .
    solution: c3xc4 c4xd4 d4xa4 a4xa1 a1xb1
    hints: {first-move: rook, first-captured: rook, last: rook}
  - id: 137
    level: advanced
    board: |
      . B . R
      . . . R
      . . . N
      B . N .
    solution: a1xd4 d3xd4 d4xd2 b4xd2 d2xc1
    hints: {first-move: bishop, first-captured: rook, last: bishop}
  - id: 138
    level: advanced
    board: |
      . B R .
      . B N .
      . . . .
      P . R .
    solution: c4xb4 b4xb3 b3xc3 c3xc1 c1xa1
    hints: {first-move: rook, first-captured: bishop, last: rook}
  - id: 139
    level: advanced
    board: |
      . . . .
      N B R .
      . B . P
      . . P .
    solution: c3xb3 b3xa3 b2xa3 a3xc1 c1xd2
    hints: {first-move: rook, first-captured: bishop, last: bishop}
  - id: 140
    level: advanced
    board: |
      N . . .
      R . . .
      . B B R
      P . . .
    solution: d2xc2 c2xb2 a4xb2 a1xb2 b2xa3
    hints: {first-move: rook, first-captured: bishop, last: pawn}
  - id: 141
    level: advanced
    board: |
      . . . P
      B R Q .
      K . . .
      . R . .
    solution: b1xb3 a2xa3 a3xb3 b3xc3 c3xd4
    hints: {first-move: rook, first-captured: rook, last: king}
  - id: 142
    level: advanced
    board: |
      . P . .
      . N . B
      B . N .
      . P . .
    solution: c2xb4 d3xb1 b4xa2 b1xa2 a2xb3
    hints: {first-move: knight, first-captured: pawn, last: bishop}
  - id: 143
    level: advanced
    board: |
      . . B .
      B . P N
      . P . .
      . N . .
    solution: d3xb2 b2xc4 c4xa3 a3xb1 b1xc3
    hints: {first-move: knight, first-captured: pawn, last: knight}
  - id: 144
    level: advanced
    board: |
      . P . .
      N . R .
      . P . R
      . N . .
    solution: d2xb2 b2xb4 b4xb1 a3xb1 b1xc3
    hints: {first-move: rook, first-captured: pawn, last: knight}
  - id: 145
    level: advanced
    board: |
      N N . .
      . B . .
      P . B .
      . . . P
    solution: b4xc2 d1xc2 c2xb3 a2xb3 b3xa4
    hints: {first-move: knight, first-captured: bishop, last: pawn}
  - id: 146
    level: advanced
    board: |
      . . R B
      . R . .
      P . N B
      . . . P
    solution: c4xd4 a2xb3 d4xd2 d2xc2 d1xc2 c2xb3
    hints: {first-move: rook, first-captured: bishop, last: pawn}
  - id: 147
    level: advanced
    board: |
      . P . .
      B . . .
      P . R .
      K . R .
    solution: c1xc2 c2xa2 a1xa2 a2xa3 a3xb4
    hints: {first-move: rook, first-captured: rook, last: king}
  - id: 148
    level: advanced
    board: |
      P . P .
      . B N .
      . . . K
      . . . N
    solution: d1xc3 d2xc3 c3xc4 c4xb3 b3xa4
    hints: {first-move: knight, first-captured: knight, last: king}
  - id: 149
    level: advanced
    board: |
      R . . N
      . N K .
      . . P .
      . . B .
    solution: a4xd4 b3xd4 d4xc2 c3xc2 c2xc1
    hints: {first-move: rook, first-captured: knight, last: king}
  - id: 150
    level: advanced
    board: |
      . . . .
      . . . P
      . N . R
      N K B .
    solution: b1xa1 a1xb2 b2xc1 c1xd2 d2xd3
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 151
    level: advanced
    board: |
      . . . P
      . B N K
      . . . R
      B . P .
    solution: c1xd2 d2xc3 a1xc3 d3xd4 d4xc3 c3xb3
    hints: {first-move: pawn, first-captured: rook, last: king}
  - id: 152
    level: advanced
    board: |
      . . . R
      . P . .
      . . B R
      B . Q .
    solution: c1xa1 a1xd4 d4xd2 d2xc2 c2xb3
    hints: {first-move: queen, first-captured: bishop, last: queen}
  - id: 153
    level: advanced
    board: |
      P . . N
      B . . .
      . N B P
      . . . K
    solution: d4xc2 d1xd2 d2xc2 c2xb2 b2xa3 a3xa4
    hints: {first-move: knight, first-captured: bishop, last: king}
  - id: 154
    level: advanced
    board: |
      . B . .
      Q . . .
      B . N .
      R . . N
    solution: c2xb4 b4xa2 a3xa2 a2xa1 a1xd1
    hints: {first-move: knight, first-captured: bishop, last: queen}
  - id: 155
    level: advanced
    board: |
      R . P .
      . . P .
      B . . R
      N B . .
    solution: b1xa2 d2xa2 a2xa1 a1xa4 a4xc4 c4xc3
    hints: {first-move: bishop, first-captured: bishop, last: rook}
  - id: 156
    level: advanced
    board: |
      . P . B
      . . . R
      . . P N
      B . . R
    solution: a1xd4 d1xd2 c2xd3 d2xd3 d3xd4 d4xb4
    hints: {first-move: bishop, first-captured: bishop, last: rook}
  - id: 157
    level: advanced
    board: |
      P . . .
      P . B B
      R N . .
      N . . .
    solution: b2xa4 a2xa1 a4xc3 a1xa3 a3xc3 c3xd3
    hints: {first-move: knight, first-captured: pawn, last: rook}
  - id: 158
    level: advanced
    board: |
      N B . .
      N B . .
      . . R .
      . P . P
    solution: b3xa4 a4xc2 b1xc2 d1xc2 a3xc2 c2xb4
    hints: {first-move: bishop, first-captured: knight, last: knight}
  - id: 159
    level: advanced
    board: |
      . . P B
      K Q . .
      . . P .
      . B . N
    solution: b1xc2 c2xd1 d1xb3 a3xb3 b3xc4 c4xd4
    hints: {first-move: bishop, first-captured: pawn, last: king}
  - id: 160
    level: advanced
    board: |
      . . . .
      N . B .
      . . P P
      . N B .
    solution: c3xd2 d2xc1 c1xa3 b1xa3 a3xc2
    hints: {first-move: bishop, first-captured: pawn, last: knight}
  - id: 161
    level: advanced
    board: |
      . . B .
      . N P .
      . K R .
      R . . .
    solution: b3xa1 a1xc2 b2xc2 c2xc3 c3xc4
    hints: {first-move: knight, first-captured: rook, last: king}
  - id: 162
    level: advanced
    board: |
      Q B . .
      . . . .
      R . P .
      . . R P
    solution: d1xc2 c1xc2 c2xa2 a2xa4 a4xb4
    hints: {first-move: pawn, first-captured: pawn, last: rook}
  - id: 163
    level: advanced
    board: |
      R . . P
      . R . .
      N . . B
      K . P .
    solution: a4xd4 c1xd2 d4xd2 d2xa2 a1xa2 a2xb3
    hints: {first-move: rook, first-captured: pawn, last: king}
  - id: 164
    level: advanced
    board: |
      B . . .
      K . B .
      . P . .
      P N N .
    solution: a1xb2 b1xc3 c3xa4 a4xb2 a3xb2 b2xc1
    hints: {first-move: pawn, first-captured: pawn, last: king}
  - id: 165
    level: advanced
    board: |
      B B . .
      . . R .
      . . R .
      N P . P
    solution: a4xc2 b1xc2 d1xc2 c3xc2 a1xc2 c2xb4
    hints: {first-move: bishop, first-captured: rook, last: knight}
  - id: 166
    level: advanced
    board: |
      . . . .
      . Q . P
      R B . .
      B . R .
    solution: c1xa1 a1xa2 a2xb2 b2xb3 b3xd3
    hints: {first-move: rook, first-captured: bishop, last: rook}
  - id: 167
    level: advanced
    board: |
      P . . .
      . P . N
      R . R .
      . N . B
    solution: d1xc2 c2xd3 d3xb1 b1xa2 a2xb3 b3xa4
    hints: {first-move: bishop, first-captured: rook, last: bishop}
  - id: 168
    level: advanced
    board: |
      B . . .
      P . . .
      . R B N
      P . R .
    solution: a4xc2 c1xc2 c2xd2 d2xb2 a1xb2 b2xa3
    hints: {first-move: bishop, first-captured: bishop, last: pawn}
  - id: 169
    level: advanced
    board: |
      P . N .
      . P . N
      . . R B
      . . . B
    solution: c4xd2 c2xd2 d2xd3 d3xb3 d1xb3 b3xa4
    hints: {first-move: knight, first-captured: bishop, last: bishop}
  - id: 170
    level: advanced
    board: |
      . B P .
      R N N R
      . . . .
      . . . P
    solution: a3xb3 b3xb4 b4xc4 c4xc3 c3xd3 d3xd1
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 171
    level: advanced
    board: |
      . . P .
      R . N B
      B . . N
      P . . .
    solution: c3xa2 d2xc4 d3xc4 c4xa2 a3xa2 a2xa1
    hints: {first-move: knight, first-captured: bishop, last: rook}
  - id: 172
    level: advanced
    board: |
      P B . R
      . . . N
      . . N R
      . . B .
    solution: c1xd2 d3xb4 c2xb4 d2xb4 d4xb4 b4xa4
    hints: {first-move: bishop, first-captured: rook, last: rook}
  - id: 173
    level: advanced
    board: |
      P . . R
      . . P .
      . . N .
      . B N R
    solution: b1xc2 c2xa4 a4xd1 d4xd1 d1xc1 c1xc3
    hints: {first-move: bishop, first-captured: knight, last: rook}
  - id: 174
    level: advanced
    board: |
      R . . .
      . P . .
      . . N B
      . R N P
    solution: d2xc1 b1xc1 c1xc2 d1xc2 c2xb3 b3xa4
    hints: {first-move: bishop, first-captured: knight, last: pawn}
  - id: 175
    level: advanced
    board: |
      . B . .
      N P R R
      . B . .
      . . . P
    solution: c3xb3 b4xa3 b2xa3 b3xa3 a3xd3 d3xd1
    hints: {first-move: rook, first-captured: pawn, last: rook}
  - id: 176
    level: advanced
    board: |
      R . . .
      . B P N
      P . . .
      . R . B
    solution: b1xd1 d1xd3 d3xc3 c3xb3 a2xb3 b3xa4
    hints: {first-move: rook, first-captured: bishop, last: pawn}
  - id: 177
    level: advanced
    board: |
      . . R .
      P B . B
      N . . N
      . . P .
    solution: a2xc1 c1xb3 d3xc4 b3xd2 d2xc4 c4xa3
    hints: {first-move: knight, first-captured: pawn, last: knight}
  - id: 178
    level: advanced
    board: |
      . B . .
      P P . .
      . . . N
      R . B N
    solution: b4xa3 a3xc1 d2xb3 b3xc1 a1xc1 c1xd1
    hints: {first-move: bishop, first-captured: pawn, last: rook}
  - id: 179
    level: advanced
    board: |
      . . R N
      B . N .
      P . . .
      R P . .
    solution: b1xa2 a1xa2 a2xa3 a3xc3 c3xc4 c4xd4
    hints: {first-move: pawn, first-captured: pawn, last: rook}
  - id: 180
    level: advanced
    board: |
      . P . .
      . . R K
      B . . .
      R P B .
    solution: a2xb1 a1xb1 b1xc1 c1xc3 d3xc3 c3xb4
    hints: {first-move: bishop, first-captured: pawn, last: king}
  - id: 181
    level: expert
    board: |
      B R . .
      . R . .
      . . P B
      . . N P
    solution: d1xc2 b4xb3 c2xb3 a4xb3 c1xb3 b3xd2
    hints: {first-move: pawn, first-captured: pawn, last: knight}
  - id: 182
    level: expert
    board: |
      P R R .
      . N . .
      K . P .
      . . . N
    solution: b4xa4 a4xc4 c4xc2 a2xb3 b3xc2 c2xd1
    hints: {first-move: rook, first-captured: pawn, last: king}
  - id: 183
    level: expert
    board: |
      N . N .
      . B . P
      . . R P
      . . R .
    solution: b3xa4 a4xc2 c1xc2 c4xd2 c2xd2 d2xd3
    hints: {first-move: bishop, first-captured: knight, last: rook}
  - id: 184
    level: expert
    board: |
      . . . P
      R . . R
      B . P .
      . K B .
    solution: a3xa2 a2xc2 b1xc1 c1xc2 c2xd3 d3xd4
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 185
    level: expert
    board: |
      . . B .
      B . . .
      K N . .
      N P P .
    solution: a2xa1 b2xc4 c4xa3 a3xb1 a1xb1 b1xc1
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 186
    level: expert
    board: |
      . . Q P
      . B . .
      K . B .
      . N . .
    solution: a2xb1 b1xc2 c2xb3 b3xc4 c4xd4
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 187
    level: expert
    board: |
      . . N .
      . B . .
      . . P .
      K R B N
    solution: a1xb1 b1xc1 c1xd1 d1xc2 c2xb3 b3xc4
    hints: {first-move: king, first-captured: rook, last: king}
  - id: 188
    level: expert
    board: |
      . P N .
      K . R B
      . B . .
      . . . P
    solution: c4xb2 b2xd1 d1xc3 a3xb4 b4xc3 c3xd3
    hints: {first-move: knight, first-captured: bishop, last: king}
  - id: 189
    level: expert
    board: |
      . . . B
      . P . .
      P . . .
      R R B K
    solution: d4xa1 d1xc1 c1xb1 b1xa1 a1xa2 a2xb3
    hints: {first-move: bishop, first-captured: rook, last: king}
  - id: 190
    level: expert
    board: |
      . . P N
      P . R .
      . . . Q
      . B R .
    solution: d2xd4 d4xc4 c4xc3 c3xa3 a3xc1 c1xb1
    hints: {first-move: queen, first-captured: knight, last: queen}
  - id: 191
    level: expert
    board: |
      . P N R
      B . . .
      . . . N
      P . B .
    solution: d4xc4 a3xb4 b4xd2 d2xc1 c4xc1 c1xa1
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 192
    level: expert
    board: |
      . B K P
      N . B .
      . . . P
      . . . N
    solution: d1xc3 d2xc3 c4xd4 d4xc3 c3xb4 b4xa3
    hints: {first-move: knight, first-captured: bishop, last: king}
  - id: 193
    level: expert
    board: |
      P . . .
      N . . .
      . . P R
      . N R B
    solution: c1xc2 b1xa3 d2xc2 a3xc2 d1xc2 c2xa4
    hints: {first-move: rook, first-captured: pawn, last: bishop}
  - id: 194
    level: expert
    board: |
      . P . B
      . K N .
      . N . .
      . . P B
    solution: d4xc3 b3xb4 b4xc3 c3xb2 b2xc1 c1xd1
    hints: {first-move: bishop, first-captured: knight, last: king}
  - id: 195
    level: expert
    board: |
      K . B .
      . N . P
      N . . P
      . B . .
    solution: b1xa2 a2xb3 a4xb3 b3xc4 c4xd3 d3xd2
    hints: {first-move: bishop, first-captured: knight, last: king}
  - id: 196
    level: expert
    board: |
      R . N .
      P B . .
      P . . .
      . . R N
    solution: c1xc4 b3xd1 d1xa4 c4xa4 a4xa3 a3xa2
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 197
    level: expert
    board: |
      R N . .
      . . . B
      . . P N
      . . B R
    solution: c1xd2 d1xd2 b4xc2 d2xc2 d3xc2 c2xa4
    hints: {first-move: bishop, first-captured: knight, last: bishop}
  - id: 198
    level: expert
    board: |
      . . . R
      N . R .
      B . P .
      . B N .
    solution: c1xa2 a2xc3 c3xb1 b1xa3 a3xc2 c2xd4
    hints: {first-move: knight, first-captured: bishop, last: knight}
  - id: 199
    level: expert
    board: |
      . P . B
      . . P N
      . . R .
      N . B .
    solution: d4xc3 a1xc2 c3xb4 c2xb4 b4xd3 d3xc1
    hints: {first-move: bishop, first-captured: pawn, last: knight}
  - id: 200
    level: expert
    board: |
      P . B R
      . N . B
      . . . N
      . . P .
    solution: c1xd2 d3xc4 b3xd2 d2xc4 d4xc4 c4xa4
    hints: {first-move: pawn, first-captured: knight, last: rook}
  - id: 201
    level: expert
    board: |
      . R . .
      R . P .
      . . B K
      P . . N
    solution: a3xa1 a1xd1 d2xd1 d1xc2 c2xc3 c3xb4
    hints: {first-move: rook, first-captured: pawn, last: king}
  - id: 202
    level: expert
    board: |
      . B N .
      . R . N
      . B . P
      R . . .
    solution: b4xd2 d3xb2 b2xc4 c4xd2 d2xb3 b3xa1
    hints: {first-move: bishop, first-captured: pawn, last: knight}
  - id: 203
    level: expert
    board: |
      . . K B
      . . P .
      P R . .
      . . R B
    solution: c1xd1 d1xd4 c4xd4 d4xc3 c3xb2 b2xa2
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 204
    level: expert
    board: |
      . . R .
      R P . N
      . . P .
      B B . .
    solution: a3xa1 a1xb1 b1xb3 b3xd3 c2xd3 d3xc4
    hints: {first-move: rook, first-captured: bishop, last: pawn}
  - id: 205
    level: expert
    board: |
      N . . .
      P . . .
      . B R R
      . . B P
    solution: d1xc2 d2xc2 a4xb2 c2xb2 c1xb2 b2xa3
    hints: {first-move: pawn, first-captured: rook, last: bishop}
  - id: 206
    level: expert
    board: |
      B . . .
      R . N .
      . R . P
      . P . B
    solution: b2xd2 a4xd1 d2xd1 d1xb1 c3xb1 b1xa3
    hints: {first-move: rook, first-captured: pawn, last: knight}
  - id: 207
    level: expert
    board: |
      . K . R
      . R . P
      B . Q .
      . . P .
    solution: d4xd3 a2xb3 d3xb3 b4xb3 b3xc2 c2xc1
    hints: {first-move: rook, first-captured: pawn, last: king}
  - id: 208
    level: expert
    board: |
      R . . .
      . Q . R
      . N . B
      . P K .
    solution: c1xb1 d3xd2 d2xb2 b1xb2 b2xb3 b3xa4
    hints: {first-move: king, first-captured: pawn, last: king}
  - id: 209
    level: expert
    board: |
      P Q . .
      . . B .
      . P . K
      . B N .
    solution: d2xc1 c1xb1 b1xb2 b2xc3 c3xb4 b4xa4
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 210
    level: expert
    board: |
      . . . N
      . . B Q
      B . . R
      . . P P
    solution: d3xd4 d4xc3 c3xc1 c1xd1 d1xd2 d2xa2
    hints: {first-move: queen, first-captured: knight, last: queen}
  - id: 211
    level: expert
    board: |
      . . . N
      . . B R
      P . Q .
      . . B P
    solution: c3xd4 d3xd4 d4xd1 d1xc1 c1xc2 c2xa2
    hints: {first-move: bishop, first-captured: knight, last: rook}
  - id: 212
    level: expert
    board: |
      . B . .
      . Q . R
      R . P .
      . . B P
    solution: a2xc2 c2xc1 c1xd1 d1xd3 d3xb3 b3xb4
    hints: {first-move: rook, first-captured: pawn, last: rook}
  - id: 213
    level: expert
    board: |
      P B . .
      K . P .
      . . . R
      R N . .
    solution: a1xb1 b1xb4 a3xa4 a4xb4 b4xc3 c3xd2
    hints: {first-move: rook, first-captured: knight, last: king}
  - id: 214
    level: expert
    board: |
      . . B B
      N . . .
      . . N R
      R P . .
    solution: d2xd4 d4xc4 c4xc2 b1xc2 a3xc2 c2xa1
    hints: {first-move: rook, first-captured: bishop, last: knight}
  - id: 215
    level: expert
    board: |
      N B . .
      . R . R
      . . B P
      . P . .
    solution: b4xd2 d3xd2 d2xc2 b1xc2 c2xb3 b3xa4
    hints: {first-move: bishop, first-captured: pawn, last: pawn}
  - id: 216
    level: expert
    board: |
      . N . .
      R N . .
      R K . .
      . . P P
    solution: a3xa2 b4xa2 a2xc1 b3xc1 b2xc1 c1xd1
    hints: {first-move: rook, first-captured: rook, last: king}
  - id: 217
    level: expert
    board: |
      R . . .
      . N . N
      . . R B
      . P B P
    solution: d2xc1 d3xc1 c1xb3 b1xc2 d1xc2 c2xb3 b3xa4
    hints: {first-move: bishop, first-captured: bishop, last: pawn}
  - id: 218
    level: expert
    board: |
      B . . B
      . P Q R
      R . . .
      . . P .
    solution: b3xa4 a2xa4 a4xd4 d4xd3 d3xc3 c3xc1
    hints: {first-move: pawn, first-captured: bishop, last: rook}
  - id: 219
    level: expert
    board: |
      . . R .
      . . . B
      P N . .
      R . N B
    solution: b2xd3 d3xc1 c4xc1 c1xd1 d1xa1 a1xa2
    hints: {first-move: knight, first-captured: bishop, last: rook}
  - id: 220
    level: expert
    board: |
      . . R K
      B Q . .
      . . P B
      . . . R
    solution: d1xd2 d2xc2 c2xc4 d4xc4 c4xb3 b3xa3
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 221
    level: expert
    board: |
      . . . B
      B N . .
      R . . .
      . R P Q
    solution: a2xa3 a3xb3 b3xb1 b1xc1 c1xd1 d1xd4
    hints: {first-move: rook, first-captured: bishop, last: rook}
  - id: 222
    level: expert
    board: |
      . . B K
      . . B .
      . . . N
      N P R .
    solution: d4xc4 c4xc3 c3xd2 d2xc1 c1xb1 b1xa1
    hints: {first-move: king, first-captured: bishop, last: king}
  - id: 223
    level: expert
    board: |
      . . K .
      P . R B
      . . . B
      . P R .
    solution: c3xa3 a3xd3 c4xd3 d3xd2 d2xc1 c1xb1
    hints: {first-move: rook, first-captured: pawn, last: king}
  - id: 224
    level: expert
    board: |
      . . . P
      R . N .
      N P . .
      R B . .
    solution: b1xa2 a1xa2 a2xa3 a3xc3 b2xc3 c3xd4
    hints: {first-move: bishop, first-captured: knight, last: pawn}
  - id: 225
    level: expert
    board: |
      N . P .
      N R . .
      . . . B
      R B . P
    solution: a3xc4 c4xd2 d2xb1 b3xb1 b1xd1 d1xa1 a1xa4
    hints: {first-move: knight, first-captured: pawn, last: rook}
  - id: 226
    level: expert
    board: |
      R N . .
      P . . .
      B K . .
      . . R N
    solution: a4xa3 a3xa2 b4xa2 a2xc1 b2xc1 c1xd1
    hints: {first-move: rook, first-captured: pawn, last: king}
  - id: 227
    level: expert
    board: |
      K . R .
      P . B .
      . Q . P
      . B . .
    solution: d2xc3 c4xc3 c3xa3 a4xa3 a3xb2 b2xb1
    hints: {first-move: pawn, first-captured: bishop, last: king}
  - id: 228
    level: expert
    board: |
      R . . .
      B R . .
      . . Q B
      K P . .
    solution: a4xa3 a3xb3 b3xb1 a1xb1 b1xc2 c2xd2
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 229
    level: expert
    board: |
      . . . P
      P . . .
      K B N .
      R B N .
    solution: c2xa3 b2xd4 d4xa1 a3xb1 a2xa1 a1xb1 b1xc1
    hints: {first-move: knight, first-captured: pawn, last: king}
  - id: 230
    level: expert
    board: |
      . . . P
      P . . .
      . R N R
      N B B .
    solution: a1xc2 c2xa3 a3xb1 c1xd2 b1xd2 b2xd2 d2xd4
    hints: {first-move: knight, first-captured: knight, last: rook}
  - id: 231
    level: expert
    board: |
      . . . R
      P . N .
      N B . .
      R B P .
    solution: b1xa2 a1xa2 a2xa3 a3xc3 c1xb2 b2xc3 c3xd4
    hints: {first-move: bishop, first-captured: knight, last: pawn}
  - id: 232
    level: expert
    board: |
      N B . K
      . B . P
      R . . Q
      . . R .
    solution: a2xa4 a4xb4 b4xb3 b3xd3 d4xd3 d3xd2 d2xc1
    hints: {first-move: rook, first-captured: knight, last: king}
  - id: 233
    level: expert
    board: |
      . P . .
      Q . . .
      B . R .
      K . B R
    solution: d1xc1 c1xc2 c2xa2 a1xa2 a2xa3 a3xb4
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 234
    level: expert
    board: |
      P N B N
      K . . B
      R . . .
      . P . .
    solution: d3xb1 b1xa2 a2xc4 a3xa4 a4xb4 b4xc4 c4xd4
    hints: {first-move: bishop, first-captured: pawn, last: king}
  - id: 235
    level: expert
    board: |
      . N B .
      P R . .
      P B N .
      . . . R
    solution: b4xc2 c2xa3 a2xb3 b3xc4 a3xc4 c4xb2 b2xd1
    hints: {first-move: knight, first-captured: knight, last: knight}
  - id: 236
    level: expert
    board: |
      . N B .
      . P . N
      . Q . R
      R . . .
    solution: b4xd3 d3xb2 b2xc4 c4xd2 d2xb3 b3xa1
    hints: {first-move: knight, first-captured: knight, last: knight}
  - id: 237
    level: expert
    board: |
      . P . N
      . B . N
      . P R B
      R . . .
    solution: d4xb3 b3xa1 a1xc2 d2xb4 c2xb4 b4xd3 d3xb2
    hints: {first-move: knight, first-captured: bishop, last: knight}
  - id: 238
    level: expert
    board: |
      R N . B
      B . . N
      . . . .
      . R P .
    solution: a4xa3 a3xd3 d3xd4 d4xb4 b4xb1 b1xc1
    hints: {first-move: rook, first-captured: bishop, last: rook}
  - id: 239
    level: expert
    board: |
      . . . R
      P R . .
      . . B K
      . . B P
    solution: d2xc1 d4xd1 c1xd1 d1xc2 c2xb3 b3xa3
    hints: {first-move: king, first-captured: bishop, last: king}
  - id: 240
    level: expert
    board: |
      . . R .
      N B . P
      K . . B
      . P . N
    solution: a2xb3 b3xc4 a3xb1 b1xd2 c4xd3 d3xd2 d2xd1
    hints: {first-move: king, first-captured: bishop, last: king}
