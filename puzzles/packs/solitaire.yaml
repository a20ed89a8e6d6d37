title: Solitaire in four levels
author: The Rexsolus project
license: CC0-1.0
source: rexsolus generate --variant solitaire --level beginner-expert --count 240 --seed 1
variant: solitaire
puzzles:
  - id: 1
    level: beginner
    board: |
      . P . .
      . . . .
      . . . .
      . P R .
    solution: c1xb1 b1xb4
    hints: {first-move: rook, first-captured: pawn, last: rook}
  - id: 2
    level: beginner
    board: |
      N . . .
      . . . .
      . B . .
      . . . B
    solution: a4xb2 b2xd1
    hints: {first-move: knight, first-captured: bishop, last: knight}
  - id: 3
    level: beginner
    board: |
      . . B .
      . . P .
      . . K .
      . . . .
    solution: c2xc3 c3xc4
    hints: {first-move: king, first-captured: pawn, last: king}
  - id: 4
    level: beginner
    board: |
      . . . .
      N . . .
      . . B .
      R . . .
    solution: a3xc2 c2xa1
    hints: {first-move: knight, first-captured: bishop, last: knight}
  - id: 5
    level: beginner
    board: |
      . R . .
      . . N .
      B . . .
      . . . .
    solution: c3xa2 a2xb4
    hints: {first-move: knight, first-captured: bishop, last: knight}
  - id: 6
    level: beginner
    board: |
      . N B .
      . . . .
      . R . .
      . . . .
    solution: b2xb4 b4xc4
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 7
    level: beginner
    board: |
      . Q . .
      . . . .
      B . . .
      . . N .
    solution: c1xa2 a2xb4
    hints: {first-move: knight, first-captured: bishop, last: knight}
  - id: 8
    level: beginner
    board: |
      . . . .
      . R . .
      . . . .
      P . N .
    solution: c1xb3 b3xa1
    hints: {first-move: knight, first-captured: rook, last: knight}
  - id: 9
    level: beginner
    board: |
      . . . K
      . . B .
      . . P .
      . . . .
    solution: d4xc3 c3xc2
    hints: {first-move: king, first-captured: bishop, last: king}
  - id: 10
    level: beginner
    board: |
      P . . .
      . . . .
      . . . .
      N . . R
    solution: d1xa1 a1xa4
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 11
    level: beginner
    board: |
      Q . . .
      . . . .
      . P B .
      . . . .
    solution: a4xc2 c2xb2
    hints: {first-move: queen, first-captured: bishop, last: queen}
  - id: 12
    level: beginner
    board: |
      B N K .
      . . . .
      . . . .
      . . . .
    solution: c4xb4 b4xa4
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 13
    level: beginner
    board: |
      . . P .
      . . B .
      . R . .
      . . K .
    solution: c1xb2 b2xc3 c3xc4
    hints: {first-move: king, first-captured: rook, last: king}
  - id: 14
    level: beginner
    board: |
      . K P .
      . . P .
      . . B .
      . . . .
    solution: b4xc4 c4xc3 c3xc2
    hints: {first-move: king, first-captured: pawn, last: king}
  - id: 15
    level: beginner
    board: |
      . . . .
      . . . P
      . . N .
      . P R .
    solution: c1xc2 b1xc2 c2xd3
    hints: {first-move: rook, first-captured: knight, last: pawn}
  - id: 16
    level: beginner
    board: |
      Q . . .
      . N . .
      . . . P
      . . N .
    solution: a4xb3 c1xb3 b3xd2
    hints: {first-move: queen, first-captured: knight, last: knight}
  - id: 17
    level: beginner
    board: |
      . . . P
      . B . N
      . . . .
      . . N .
    solution: d3xc1 c1xb3 b3xd4
    hints: {first-move: knight, first-captured: knight, last: knight}
  - id: 18
    level: beginner
    board: |
      . . P .
      . . . N
      . . K P
      . . . .
    solution: c2xd2 d2xd3 d3xc4
    hints: {first-move: king, first-captured: pawn, last: king}
  - id: 19
    level: beginner
    board: |
      . . . .
      P . . .
      . . . .
      B R . N
    solution: b1xd1 d1xa1 a1xa3
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 20
    level: beginner
    board: |
      . . . .
      . . R .
      . N . .
      B R . .
    solution: b1xb2 a1xb2 b2xc3
    hints: {first-move: rook, first-captured: knight, last: bishop}
  - id: 21
    level: beginner
    board: |
      . . . .
      . . R .
      N B . N
      . . . .
    solution: a2xc3 b2xc3 c3xd2
    hints: {first-move: knight, first-captured: rook, last: bishop}
  - id: 22
    level: beginner
    board: |
      . . . N
      B . . .
      . P . .
      . . B .
    solution: a3xb2 c1xb2 b2xd4
    hints: {first-move: bishop, first-captured: pawn, last: bishop}
  - id: 23
    level: beginner
    board: |
      B . . .
      B . . .
      . . . .
      R Q . .
    solution: b1xa1 a1xa3 a3xa4
    hints: {first-move: queen, first-captured: rook, last: queen}
  - id: 24
    level: beginner
    board: |
      . . . N
      . . . P
      . . N .
      . P . .
    solution: d4xc2 b1xc2 c2xd3
    hints: {first-move: knight, first-captured: knight, last: pawn}
  - id: 25
    level: beginner
    board: |
      . Q . .
      . . . P
      . R P .
      . . . .
    solution: b4xb2 b2xc2 c2xd3
    hints: {first-move: queen, first-captured: rook, last: queen}
  - id: 26
    level: beginner
    board: |
      . . . B
      K . . .
      . Q P .
      . . . .
    solution: d4xb2 a3xb2 b2xc2
    hints: {first-move: bishop, first-captured: queen, last: king}
  - id: 27
    level: beginner
    board: |
      . . . B
      . N N R
      . . . .
      . . . .
    solution: d4xc3 d3xc3 c3xb3
    hints: {first-move: bishop, first-captured: knight, last: rook}
  - id: 28
    level: beginner
    board: |
      . . . .
      . . . B
      . . . .
      P R K .
    solution: d3xb1 c1xb1 b1xa1
    hints: {first-move: bishop, first-captured: rook, last: king}
  - id: 29
    level: beginner
    board: |
      P . R .
      . . B .
      Q . . .
      . . . .
    solution: a2xa4 a4xc4 c4xc3
    hints: {first-move: queen, first-captured: pawn, last: queen}
  - id: 30
    level: beginner
    board: |
      . . . .
      . . . .
      . P . .
      R . K N
    solution: d1xb2 c1xb2 b2xa1
    hints: {first-move: knight, first-captured: pawn, last: king}
  - id: 31
    level: beginner
    board: |
      N . . .
      . P . K
      . . P .
      . . . .
    solution: d3xc2 c2xb3 b3xa4
    hints: {first-move: king, first-captured: pawn, last: king}
  - id: 32
    level: beginner
    board: |
      . . . R
      . . P .
      . . N .
      . . . K
    solution: d1xc2 c2xc3 c3xd4
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 33
    level: beginner
    board: |
      . . . .
      . K . .
      N . . .
      . P B .
    solution: b3xa2 a2xb1 b1xc1
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 34
    level: beginner
    board: |
      . R B .
      R . . .
      K . . .
      . . . .
    solution: a2xa3 a3xb4 b4xc4
    hints: {first-move: king, first-captured: rook, last: king}
  - id: 35
    level: beginner
    board: |
      R . . .
      B . . .
      . P . .
      . . . N
    solution: a3xb2 d1xb2 b2xa4
    hints: {first-move: bishop, first-captured: pawn, last: knight}
  - id: 36
    level: beginner
    board: |
      P . B .
      . . . .
      . . . .
      B P . R
    solution: d1xb1 b1xa1 a1xa4 a4xc4
    hints: {first-move: rook, first-captured: pawn, last: rook}
  - id: 37
    level: beginner
    board: |
      . . . .
      . . R N
      . . . .
      B N . B
    solution: c3xd3 d3xd1 d1xb1 b1xa1
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 38
    level: beginner
    board: |
      . . . .
      . N . .
      . . B .
      P R . .
    solution: b1xa1 b3xa1 a1xc2
    hints: {first-move: rook, first-captured: pawn, last: knight}
  - id: 39
    level: beginner
    board: |
      . . . .
      N . P .
      B . . R
      . . . R
    solution: d1xd2 d2xa2 a2xa3 a3xc3
    hints: {first-move: rook, first-captured: rook, last: rook}
  - id: 40
    level: beginner
    board: |
      . . . .
      . . . .
      R . R .
      P N . N
    solution: c2xa2 a2xa1 a1xb1 b1xd1
    hints: {first-move: rook, first-captured: rook, last: rook}
  - id: 41
    level: beginner
    board: |
      . . . .
      . . N .
      R . . .
      . B R .
    solution: b1xa2 c3xa2 a2xc1
    hints: {first-move: bishop, first-captured: rook, last: knight}
  - id: 42
    level: beginner
    board: |
      . . . .
      R . . N
      . B . .
      P . . .
    solution: d3xb2 a1xb2 b2xa3
    hints: {first-move: knight, first-captured: bishop, last: pawn}
  - id: 43
    level: beginner
    board: |
      . P P .
      . . . R
      . . . B
      . . K .
    solution: c1xd2 d2xd3 d3xc4 c4xb4
    hints: {first-move: king, first-captured: bishop, last: king}
  - id: 44
    level: beginner
    board: |
      . . . .
      . . . N
      . . . K
      N P B .
    solution: d3xc1 d2xc1 c1xb1 b1xa1
    hints: {first-move: knight, first-captured: bishop, last: king}
  - id: 45
    level: beginner
    board: |
      B . . P
      . . . N
      . . . N
      . Q . .
    solution: b1xd3 d3xd2 d2xd4 d4xa4
    hints: {first-move: queen, first-captured: knight, last: queen}
  - id: 46
    level: beginner
    board: |
      . P . B
      N . . .
      . P . .
      R . . .
    solution: a1xa3 d4xb2 b2xa3 a3xb4
    hints: {first-move: rook, first-captured: knight, last: bishop}
  - id: 47
    level: beginner
    board: |
      . R B B
      . . . .
      . . . .
      N . . P
    solution: b4xc4 c4xd4 d4xd1 d1xa1
    hints: {first-move: rook, first-captured: bishop, last: rook}
  - id: 48
    level: beginner
    board: |
      . R . .
      N . . .
      N . P .
      B . . .
    solution: a3xc2 a2xb4 b4xc2 c2xa1
    hints: {first-move: knight, first-captured: pawn, last: knight}
  - id: 49
    level: beginner
    board: |
      . B . .
      R . . .
      . . Q P
      . R . .
    solution: b1xb4 c2xd2 d2xb4 b4xa3
    hints: {first-move: rook, first-captured: bishop, last: queen}
  - id: 50
    level: beginner
    board: |
      . P . .
      R . N N
      . . . .
      . . B .
    solution: c1xa3 d3xb4 a3xb4 b4xc3
    hints: {first-move: bishop, first-captured: rook, last: bishop}
  - id: 51
    level: beginner
    board: |
      . . . P
      R . . .
      R P . B
      . . . .
    solution: a3xa2 a2xb2 b2xd2 d2xd4
    hints: {first-move: rook, first-captured: rook, last: rook}
  - id: 52
    level: beginner
    board: |
      . B . .
      . . N P
      . . . .
      N . Q .
    solution: b4xc3 c1xa1 a1xc3 c3xd3
    hints: {first-move: bishop, first-captured: knight, last: queen}
  - id: 53
    level: beginner
    board: |
      . P B P
      . . . Q
      . . . .
      R . . .
    solution: d3xc4 c4xb4 b4xd4 d4xa1
    hints: {first-move: queen, first-captured: bishop, last: queen}
  - id: 54
    level: beginner
    board: |
      . R . .
      B . . N
      N . . P
      . . . .
    solution: d3xb4 a2xb4 a3xb4 b4xd2
    hints: {first-move: knight, first-captured: rook, last: bishop}
  - id: 55
    level: beginner
    board: |
      . . . Q
      . R . .
      B . . P
      R . . .
    solution: a1xa2 d4xd2 d2xa2 a2xb3
    hints: {first-move: rook, first-captured: bishop, last: queen}
  - id: 56
    level: beginner
    board: |
      . P N K
      . . . .
      . B . .
      . . . N
    solution: d1xb2 b2xc4 d4xc4 c4xb4
    hints: {first-move: knight, first-captured: bishop, last: king}
  - id: 57
    level: beginner
    board: |
      . . . .
      B . P .
      . R P .
      . . . N
    solution: b2xc2 d1xc3 c2xc3 c3xa3
    hints: {first-move: rook, first-captured: pawn, last: rook}
  - id: 58
    level: beginner
    board: |
      . . N .
      N . . R
      . . . .
      . P B .
    solution: d3xa3 c1xa3 c4xa3 a3xb1
    hints: {first-move: rook, first-captured: knight, last: knight}
  - id: 59
    level: beginner
    board: |
      . . . P
      . R B .
      . . . P
      . . . N
    solution: d1xc3 b3xc3 d2xc3 c3xd4
    hints: {first-move: knight, first-captured: bishop, last: pawn}
  - id: 60
    level: beginner
    board: |
      . . R R
      . . . .
      . . . Q
      N B . .
    solution: c4xd4 d2xd4 d4xa1 a1xb1
    hints: {first-move: rook, first-captured: rook, last: queen}
  - id: 61
    level: intermediate
    board: |
      P . . Q
      . . . .
      . . . P
      N R . .
    solution: b1xa1 a1xa4 a4xd4 d4xd2
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 62
    level: intermediate
    board: |
      . . R .
      R . . N
      . . . .
      . B N .
    solution: a3xd3 c1xd3 b1xd3 d3xc4
    hints: {first-move: rook, first-captured: knight, last: bishop}
  - id: 63
    level: intermediate
    board: |
      . . . .
      . N . R
      . . N P
      . R . .
    solution: b1xb3 b3xd3 d3xd2 d2xc2
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 64
    level: intermediate
    board: |
      . . . B
      P . Q .
      . . . .
      N P . .
    solution: c3xa3 d4xa1 a3xa1 a1xb1
    hints: {first-move: queen, first-captured: pawn, last: queen}
  - id: 65
    level: intermediate
    board: |
      N . . .
      N . . .
      . P R .
      P . . .
    solution: a4xb2 c2xb2 a1xb2 b2xa3
    hints: {first-move: knight, first-captured: pawn, last: pawn}
  - id: 66
    level: intermediate
    board: |
      K . . .
      N P N .
      . . . .
      . . . B
    solution: a4xa3 d1xb3 a3xb3 b3xc3
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 67
    level: intermediate
    board: |
      P . . .
      N . . .
      . N . .
      K P . .
    solution: a1xb1 b1xb2 b2xa3 a3xa4
    hints: {first-move: king, first-captured: pawn, last: king}
  - id: 68
    level: intermediate
    board: |
      P N B .
      . . . .
      Q . . .
      . . N .
    solution: a2xa4 a4xb4 b4xc4 c4xc1
    hints: {first-move: queen, first-captured: pawn, last: queen}
  - id: 69
    level: intermediate
    board: |
      B . . B
      . R . .
      N . . N
      . . P .
    solution: a2xc1 c1xb3 a4xb3 d2xb3 b3xd4
    hints: {first-move: knight, first-captured: pawn, last: knight}
  - id: 70
    level: intermediate
    board: |
      . . P .
      . . Q .
      R . . .
      N . . N
    solution: c3xc4 c4xa2 a2xa1 a1xd1
    hints: {first-move: queen, first-captured: pawn, last: queen}
  - id: 71
    level: intermediate
    board: |
      . B R .
      . N . .
      . . . .
      . R . P
    solution: c4xb4 b4xb3 b3xb1 b1xd1
    hints: {first-move: rook, first-captured: bishop, last: rook}
  - id: 72
    level: intermediate
    board: |
      B . . R
      . B N .
      . P . .
      . . . .
    solution: b3xa4 d4xa4 c3xa4 a4xb2
    hints: {first-move: bishop, first-captured: bishop, last: knight}
  - id: 73
    level: intermediate
    board: |
      P . R .
      . B . N
      . . . .
      . B . .
    solution: b1xd3 d3xc4 c4xb3 b3xa4
    hints: {first-move: bishop, first-captured: knight, last: bishop}
  - id: 74
    level: intermediate
    board: |
      . N . .
      R . B P
      P . . .
      . . . .
    solution: b4xa2 a2xc3 a3xc3 c3xd3
    hints: {first-move: knight, first-captured: pawn, last: rook}
  - id: 75
    level: intermediate
    board: |
      . B . .
      . R . .
      . . R B
      . N . .
    solution: c2xd2 b4xd2 b1xd2 d2xb3
    hints: {first-move: rook, first-captured: bishop, last: knight}
  - id: 76
    level: intermediate
    board: |
      . . . N
      P . . B
      N . P .
      . R . .
    solution: d4xc2 c2xa3 a3xb1 d3xb1 b1xa2
    hints: {first-move: knight, first-captured: pawn, last: bishop}
  - id: 77
    level: intermediate
    board: |
      . N R .
      . . . .
      . . . P
      . N . R
    solution: c4xb4 b4xb1 b1xd1 d1xd2
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 78
    level: intermediate
    board: |
      . R . N
      . . . .
      P R . .
      . . N .
    solution: c1xa2 a2xb4 b2xb4 b4xd4
    hints: {first-move: knight, first-captured: pawn, last: rook}
  - id: 79
    level: intermediate
    board: |
      . . R .
      . . B P
      . . . N
      B . . .
    solution: a1xc3 c4xc3 c3xd3 d3xd2
    hints: {first-move: bishop, first-captured: bishop, last: rook}
  - id: 80
    level: intermediate
    board: |
      . . . B
      . . P .
      . . . P
      R N . .
    solution: b1xc3 d2xc3 d4xc3 c3xa1
    hints: {first-move: knight, first-captured: pawn, last: bishop}
  - id: 81
    level: intermediate
    board: |
      R P P R
      . . N .
      . . . .
      . . B .
    solution: a4xb4 b4xc4 d4xc4 c4xc3 c3xc1
    hints: {first-move: rook, first-captured: pawn, last: rook}
  - id: 82
    level: intermediate
    board: |
      . Q R B
      R . . .
      . . . B
      . . . .
    solution: c4xd4 d4xb4 d2xb4 b4xa3
    hints: {first-move: rook, first-captured: bishop, last: bishop}
  - id: 83
    level: intermediate
    board: |
      R . . .
      . K . P
      R . N .
      . . . .
    solution: a4xa2 a2xc2 b3xc2 c2xd3
    hints: {first-move: rook, first-captured: rook, last: king}
  - id: 84
    level: intermediate
    board: |
      . Q . .
      . . . .
      . . N .
      N . R B
    solution: c1xc2 d1xc2 a1xc2 c2xb4
    hints: {first-move: rook, first-captured: knight, last: knight}
  - id: 85
    level: intermediate
    board: |
      . . . .
      . . . P
      . . N .
      R N B P
    solution: a1xb1 b1xc1 c1xc2 d1xc2 c2xd3
    hints: {first-move: rook, first-captured: knight, last: pawn}
  - id: 86
    level: intermediate
    board: |
      R . . .
      . R . .
      . . P .
      B . B P
    solution: a4xa1 a1xc1 c1xc2 d1xc2 c2xb3
    hints: {first-move: rook, first-captured: bishop, last: pawn}
  - id: 87
    level: intermediate
    board: |
      R . . N
      B . P .
      . . . N
      R . . .
    solution: a1xa3 a3xa4 c3xd4 a4xd4 d4xd2
    hints: {first-move: rook, first-captured: bishop, last: rook}
  - id: 88
    level: intermediate
    board: |
      . . . R
      B . . .
      . . P P
      N . . B
    solution: d4xd2 d1xc2 d2xc2 a1xc2 c2xa3
    hints: {first-move: rook, first-captured: pawn, last: knight}
  - id: 89
    level: intermediate
    board: |
      . . . N
      P . B N
      . P . .
      B . . .
    solution: a1xb2 d3xb2 c3xd4 d4xb2 b2xa3
    hints: {first-move: bishop, first-captured: pawn, last: bishop}
  - id: 90
    level: intermediate
    board: |
      . P . .
      . . . Q
      B P N .
      . . . N
    solution: d1xb2 b2xd3 d3xb4 c2xb4 b4xa2
    hints: {first-move: knight, first-captured: pawn, last: knight}
  - id: 91
    level: intermediate
    board: |
      N . . R
      . . . R
      . . . P
      P B . .
    solution: d3xd2 d2xd4 d4xa4 a4xa1 a1xb1
    hints: {first-move: rook, first-captured: pawn, last: rook}
  - id: 92
    level: intermediate
    board: |
      . . . B
      . R P .
      . . R .
      P . . N
    solution: d1xc3 b3xc3 c2xc3 d4xc3 c3xa1
    hints: {first-move: knight, first-captured: pawn, last: bishop}
  - id: 93
    level: intermediate
    board: |
      . . . .
      . . P .
      . R . P
      . . R N
    solution: b2xd2 d2xd1 d1xc1 c1xc3
    hints: {first-move: rook, first-captured: pawn, last: rook}
  - id: 94
    level: intermediate
    board: |
      . N . .
      B . R .
      . . . R
      . B . P
    solution: d2xd1 d1xb1 b1xb4 a3xb4 b4xc3
    hints: {first-move: rook, first-captured: pawn, last: bishop}
  - id: 95
    level: intermediate
    board: |
      R B . N
      . . . P
      N P . .
      . . . .
    solution: a4xa2 a2xb2 b2xb4 b4xd4 d4xd3
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 96
    level: intermediate
    board: |
      . B . .
      . . B N
      . . . .
      P . . R
    solution: d1xd3 d3xc3 b4xc3 c3xa1
    hints: {first-move: rook, first-captured: knight, last: bishop}
  - id: 97
    level: intermediate
    board: |
      . P P .
      N . . .
      N . . B
      . K . .
    solution: d2xb4 b1xa2 a2xa3 a3xb4 b4xc4
    hints: {first-move: bishop, first-captured: pawn, last: king}
  - id: 98
    level: intermediate
    board: |
      . . R .
      R N . .
      N . . .
      P . . B
    solution: d1xb3 b3xc4 c4xa2 a3xa2 a2xa1
    hints: {first-move: bishop, first-captured: knight, last: rook}
  - id: 99
    level: intermediate
    board: |
      N . . .
      . R . .
      . R . .
      P . P B
    solution: b3xb2 a1xb2 c1xb2 a4xb2 b2xd1
    hints: {first-move: rook, first-captured: rook, last: knight}
  - id: 100
    level: intermediate
    board: |
      . . . .
      B . P B
      P N . .
      . . N .
    solution: b2xd3 a3xc1 d3xc1 c1xa2 a2xc3
    hints: {first-move: knight, first-captured: bishop, last: knight}
  - id: 101
    level: intermediate
    board: |
      B . . .
      . . . .
      B P . .
      . R N N
    solution: d1xb2 c1xa2 b1xb2 b2xa2 a2xa4
    hints: {first-move: knight, first-captured: pawn, last: rook}
  - id: 102
    level: intermediate
    board: |
      . P R .
      . . . .
      . . . R
      K B N .
    solution: c4xb4 b4xb1 a1xb1 b1xc1 c1xd2
    hints: {first-move: rook, first-captured: pawn, last: king}
  - id: 103
    level: intermediate
    board: |
      R . . .
      . N . N
      . . B .
      . P . R
    solution: d1xd3 b1xc2 d3xb3 c2xb3 b3xa4
    hints: {first-move: rook, first-captured: knight, last: pawn}
  - id: 104
    level: intermediate
    board: |
      B . . .
      R P P N
      N . . .
      . . . .
    solution: a4xb3 a3xb3 a2xc3 b3xc3 c3xd3
    hints: {first-move: bishop, first-captured: pawn, last: rook}
  - id: 105
    level: intermediate
    board: |
      . N B .
      R . . N
      . . P .
      . . P .
    solution: a3xd3 c4xd3 c2xd3 b4xd3 d3xc1
    hints: {first-move: rook, first-captured: knight, last: knight}
  - id: 106
    level: intermediate
    board: |
      . . . N
      . . . B
      P . N .
      . R . R
    solution: d4xc2 d1xb1 d3xc2 c2xb1 b1xa2
    hints: {first-move: knight, first-captured: knight, last: bishop}
  - id: 107
    level: intermediate
    board: |
      . . . N
      . P . .
      . R . .
      K . N P
    solution: d4xb3 a1xb2 b3xc1 b2xc1 c1xd1
    hints: {first-move: knight, first-captured: pawn, last: king}
  - id: 108
    level: intermediate
    board: |
      . B R .
      . . P P
      . . . R
      N . . .
    solution: d2xd3 d3xc3 c4xc3 b4xc3 c3xa1
    hints: {first-move: rook, first-captured: pawn, last: bishop}
  - id: 109
    level: intermediate
    board: |
      . B . .
      . B . N
      . . . P
      . . K N
    solution: b4xd2 b3xd1 c1xd1 d1xd2 d2xd3
    hints: {first-move: bishop, first-captured: pawn, last: king}
  - id: 110
    level: intermediate
    board: |
      . B . B
      P . N .
      . . . .
      . . P N
    solution: d1xc3 d4xc3 c3xb4 b4xa3 a3xc1
    hints: {first-move: knight, first-captured: knight, last: bishop}
  - id: 111
    level: intermediate
    board: |
      . . . N
      . . . P
      . R B .
      . P R .
    solution: b2xc2 d4xc2 c1xc2 b1xc2 c2xd3
    hints: {first-move: rook, first-captured: bishop, last: pawn}
  - id: 112
    level: intermediate
    board: |
      N P P N
      K . . .
      R . . .
      . B . .
    solution: a3xa4 b1xa2 a2xc4 a4xb4 b4xc4 c4xd4
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 113
    level: intermediate
    board: |
      N . . .
      . B . R
      P . . .
      . R N .
    solution: d3xb3 b1xb3 c1xb3 a2xb3 b3xa4
    hints: {first-move: rook, first-captured: bishop, last: pawn}
  - id: 114
    level: intermediate
    board: |
      . P N .
      . . . B
      . N R .
      R . . .
    solution: c4xb2 b2xd3 d3xb4 b4xc2 c2xa1
    hints: {first-move: knight, first-captured: knight, last: knight}
  - id: 115
    level: intermediate
    board: |
      . R B .
      K . . R
      . . P .
      . . . N
    solution: a3xb4 b4xc4 c4xd3 d3xc2 c2xd1
    hints: {first-move: king, first-captured: rook, last: king}
  - id: 116
    level: intermediate
    board: |
      B R B .
      . . . .
      . P . .
      . . N K
    solution: b4xa4 a4xc4 c4xc1 d1xc1 c1xb2
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 117
    level: intermediate
    board: |
      K . R .
      . P . N
      . . N .
      B . . .
    solution: c2xa1 a1xb3 a4xb3 b3xc4 c4xd3
    hints: {first-move: knight, first-captured: bishop, last: king}
  - id: 118
    level: intermediate
    board: |
      R . N .
      . R . .
      . . B P
      . P . .
    solution: c4xd2 b1xc2 d2xb3 c2xb3 b3xa4
    hints: {first-move: knight, first-captured: pawn, last: pawn}
  - id: 119
    level: intermediate
    board: |
      . . . P
      . N . .
      . B P .
      R . . N
    solution: b2xd4 a1xd1 d1xd4 b3xd4 d4xc2
    hints: {first-move: bishop, first-captured: pawn, last: knight}
  - id: 120
    level: intermediate
    board: |
      . B . R
      . . N .
      . B . .
      P . N .
    solution: b4xc3 a1xb2 c3xd4 d4xb2 b2xc1
    hints: {first-move: bishop, first-captured: knight, last: bishop}
  - id: 121
    level: advanced
    board: |
      P B . .
      . . N .
      N . R .
      . . P .
    solution: b4xc3 c2xc1 c1xc3 a2xc3 c3xa4
    hints: {first-move: bishop, first-captured: knight, last: knight}
  - id: 122
    level: advanced
    board: |
      R . . P
      . K . .
      B . . B
      . R . .
    solution: a4xd4 d4xd2 d2xa2 b3xa2 a2xb1
    hints: {first-move: rook, first-captured: pawn, last: king}
  - id: 123
    level: advanced
    board: |
      . N . .
      P B . .
      . . N .
      . . B R
    solution: d1xc1 b3xc2 c1xc2 b4xc2 c2xa3
    hints: {first-move: rook, first-captured: bishop, last: knight}
  - id: 124
    level: advanced
    board: |
      . . B .
      P . . .
      . R . B
      N N . P
    solution: b1xa3 a3xc4 c4xd2 b2xd2 d2xd1 d1xa1
    hints: {first-move: knight, first-captured: pawn, last: rook}
  - id: 125
    level: advanced
    board: |
      . P B B
      R . . .
      . N R P
      . . . .
    solution: d4xb2 c2xc4 b2xa3 c4xb4 a3xb4 b4xd2
    hints: {first-move: bishop, first-captured: knight, last: bishop}
  - id: 126
    level: advanced
    board: |
      . N . .
      . P . N
      . . B B
      . P . .
    solution: d2xb4 d3xb4 b4xc2 b1xc2 c2xb3
    hints: {first-move: bishop, first-captured: knight, last: pawn}
  - id: 127
    level: advanced
    board: |
      . . . .
      P B . B
      . . N P
      . N . .
    solution: c2xa3 d3xb1 a3xb1 b1xd2 d2xb3
    hints: {first-move: knight, first-captured: pawn, last: knight}
  - id: 128
    level: advanced
    board: |
      P R . B
      B . N .
      . . . N
      . . . .
    solution: b4xa4 a4xa3 a3xc3 d4xc3 c3xd2
    hints: {first-move: rook, first-captured: pawn, last: bishop}
  - id: 129
    level: advanced
    board: |
      . B . .
      . . Q P
      P . N .
      R . . .
    solution: a1xa2 a2xc2 b4xc3 c2xc3 c3xd3
    hints: {first-move: rook, first-captured: pawn, last: rook}
  - id: 130
    level: advanced
    board: |
      . P . .
      . . . P
      . . R B
      . R . B
    solution: c2xd2 d2xd3 d3xd1 d1xb1 b1xb4
    hints: {first-move: rook, first-captured: bishop, last: rook}
  - id: 131
    level: advanced
    board: |
      . . . B
      . R P .
      . N P .
      . . . R
    solution: d4xc3 b2xd1 d1xc3 b3xc3 c3xc2
    hints: {first-move: bishop, first-captured: pawn, last: rook}
  - id: 132
    level: advanced
    board: |
      P . B .
      . . N .
      . N . .
      R B . .
    solution: a1xb1 b1xb2 c3xa4 a4xb2 b2xc4
    hints: {first-move: rook, first-captured: bishop, last: knight}
  - id: 133
    level: advanced
    board: |
      R . P P
      . B . .
      . . R .
      . B . .
    solution: b1xc2 c2xb3 b3xc4 a4xc4 c4xd4
    hints: {first-move: bishop, first-captured: rook, last: rook}
  - id: 134
    level: advanced
    board: |
      . . N .
      Q P . B
      . . R .
      P . . .
    solution: d3xc2 c4xa3 a3xc2 c2xa1 a1xb3
    hints: {first-move: bishop, first-captured: rook, last: knight}
  - id: 135
    level: advanced
    board: |
      P . . N
      B . P .
      . . . N
      . R B .
    solution: b1xc1 c1xc3 c3xa3 a3xa4 a4xd4 d4xd2
    hints: {first-move: rook, first-captured: bishop, last: rook}
  - id: 136
    level: advanced
    board: |
      N R . R
      . . . B
      . . . .
      . . B Q
    solution: b4xa4 a4xd4 d4xd3 d3xd1 d1xc1
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 137
    level: advanced
    board: |
      B N . .
      . P . R
      R . . .
      . . . N
    solution: a2xa4 a4xb4 b4xb3 b3xd3 d3xd1
    hints: {first-move: rook, first-captured: bishop, last: rook}
  - id: 138
    level: advanced
    board: |
      . N . .
      . . N B
      P . . .
      P . . R
    solution: d1xa1 a1xa2 c3xa2 a2xb4 b4xd3
    hints: {first-move: rook, first-captured: pawn, last: knight}
  - id: 139
    level: advanced
    board: |
      . . P .
      N . . .
      . Q . .
      B B . N
    solution: a1xb2 d1xb2 b2xc4 c4xa3 a3xb1
    hints: {first-move: bishop, first-captured: queen, last: knight}
  - id: 140
    level: advanced
    board: |
      . . . N
      P . . .
      B B . .
      . N Q .
    solution: c1xb1 b1xa2 a2xa3 a3xb2 b2xd4
    hints: {first-move: queen, first-captured: knight, last: queen}
  - id: 141
    level: advanced
    board: |
      B . . .
      . . P R
      . R . .
      N B . P
    solution: b2xb1 b1xa1 a4xd1 a1xd1 d1xd3 d3xc3
    hints: {first-move: rook, first-captured: bishop, last: rook}
  - id: 142
    level: advanced
    board: |
      . P . R
      . . Q .
      B . . .
      R . . P
    solution: c3xb4 b4xd4 d4xd1 d1xa1 a1xa2
    hints: {first-move: queen, first-captured: pawn, last: queen}
  - id: 143
    level: advanced
    board: |
      . . . B
      R . R .
      P Q . .
      . . . B
    solution: b2xa2 a2xa3 a3xc3 c3xd4 d4xd1
    hints: {first-move: queen, first-captured: pawn, last: queen}
  - id: 144
    level: advanced
    board: |
      . R P N
      N . . .
      . B . .
      . K . .
    solution: b1xb2 b2xa3 a3xb4 b4xc4 c4xd4
    hints: {first-move: king, first-captured: bishop, last: king}
  - id: 145
    level: advanced
    board: |
      . P R B
      . N R .
      . . . .
      P . . .
    solution: c4xb4 b4xb3 b3xc3 d4xc3 c3xa1
    hints: {first-move: rook, first-captured: pawn, last: bishop}
  - id: 146
    level: advanced
    board: |
      B . . .
      . R . P
      . P N .
      N . . B
    solution: a1xc2 b3xb2 b2xc2 d1xc2 a4xc2 c2xd3
    hints: {first-move: knight, first-captured: knight, last: bishop}
  - id: 147
    level: advanced
    board: |
      . N . B
      N . . .
      P . B P
      . . . R
    solution: d1xd2 a3xc2 d2xd4 d4xb4 c2xb4 b4xa2
    hints: {first-move: rook, first-captured: pawn, last: knight}
  - id: 148
    level: advanced
    board: |
      . B . .
      . Q . .
      N . . .
      R . N B
    solution: d1xb3 a1xa2 b3xa2 c1xa2 a2xb4
    hints: {first-move: bishop, first-captured: queen, last: knight}
  - id: 149
    level: advanced
    board: |
      . . N .
      . . . N
      P . R .
      . P B B
    solution: d3xc1 d1xc2 c2xb1 c1xa2 b1xa2 a2xc4
    hints: {first-move: knight, first-captured: bishop, last: bishop}
  - id: 150
    level: advanced
    board: |
      . N N .
      P B . .
      B . P .
      . . . R
    solution: c4xa3 a3xc2 b4xc2 a2xb3 b3xc2 c2xd1
    hints: {first-move: knight, first-captured: pawn, last: bishop}
  - id: 151
    level: advanced
    board: |
      . . . R
      R . B .
      P B P .
      . . . N
    solution: c3xd4 d4xb2 d1xb2 a3xa2 a2xb2 b2xc2
    hints: {first-move: bishop, first-captured: rook, last: rook}
  - id: 152
    level: advanced
    board: |
      P . B N
      P . . .
      B . N .
      . K . .
    solution: c4xa2 d4xc2 b1xa2 c2xa3 a2xa3 a3xa4
    hints: {first-move: bishop, first-captured: bishop, last: king}
  - id: 153
    level: advanced
    board: |
      B B . .
      . P R R
      . . . .
      . . . P
    solution: b4xc3 d3xc3 c3xb3 a4xb3 b3xd1
    hints: {first-move: bishop, first-captured: rook, last: bishop}
  - id: 154
    level: advanced
    board: |
      . B . .
      B . . N
      . P . P
      . . . N
    solution: d1xb2 b2xd3 d3xb4 a3xb4 b4xd2
    hints: {first-move: knight, first-captured: pawn, last: bishop}
  - id: 155
    level: advanced
    board: |
      . . P .
      N R . B
      . . R .
      . . B .
    solution: c2xc1 c1xc4 a3xc4 d3xc4 c4xb3
    hints: {first-move: rook, first-captured: bishop, last: bishop}
  - id: 156
    level: advanced
    board: |
      . B . .
      . . . P
      . K . P
      N N R .
    solution: b2xa1 b4xd2 a1xb1 b1xc1 c1xd2 d2xd3
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 157
    level: advanced
    board: |
      . . P .
      . . . B
      R . B R
      . . . N
    solution: d2xd1 d1xd3 c2xd3 d3xc4 c4xa2
    hints: {first-move: rook, first-captured: knight, last: bishop}
  - id: 158
    level: advanced
    board: |
      P . . .
      R . . B
      R N . .
      . . . N
    solution: a3xa4 a4xa2 a2xb2 d1xb2 b2xd3
    hints: {first-move: rook, first-captured: pawn, last: knight}
  - id: 159
    level: advanced
    board: |
      . . N .
      B R . B
      . . R .
      . . P .
    solution: a3xc1 c2xc1 c1xc4 d3xc4 c4xb3
    hints: {first-move: bishop, first-captured: pawn, last: bishop}
  - id: 160
    level: advanced
    board: |
      P R . .
      . . B .
      . . P .
      . B N N
    solution: b4xb1 b1xc1 c1xc2 c2xc3 d1xc3 c3xa4
    hints: {first-move: rook, first-captured: bishop, last: knight}
  - id: 161
    level: advanced
    board: |
      . . P B
      K P . .
      N . . .
      . N R .
    solution: c1xb1 b1xb3 a3xa2 a2xb3 b3xc4 c4xd4
    hints: {first-move: rook, first-captured: knight, last: king}
  - id: 162
    level: advanced
    board: |
      B R N .
      . P N .
      . . . .
      . . . R
    solution: b4xc4 c4xc3 c3xb3 a4xb3 b3xd1
    hints: {first-move: rook, first-captured: knight, last: bishop}
  - id: 163
    level: advanced
    board: |
      P K . .
      . P . B
      N . . .
      . N B .
    solution: b4xa4 a4xb3 d3xb1 b3xa2 a2xb1 b1xc1
    hints: {first-move: king, first-captured: pawn, last: king}
  - id: 164
    level: advanced
    board: |
      . P P .
      . N . R
      N . . K
      B . . .
    solution: d2xd3 d3xc4 c4xb4 b4xb3 b3xa2 a2xa1
    hints: {first-move: king, first-captured: rook, last: king}
  - id: 165
    level: advanced
    board: |
      B . . .
      N . R R
      . . . P
      N B . .
    solution: d2xc3 d3xc3 c3xa3 a3xa4 a4xa1 a1xb1
    hints: {first-move: pawn, first-captured: rook, last: rook}
  - id: 166
    level: advanced
    board: |
      R P . N
      B . N .
      P . . .
      . . B .
    solution: c1xa3 c3xa2 a3xb4 a2xb4 a4xb4 b4xd4
    hints: {first-move: bishop, first-captured: bishop, last: rook}
  - id: 167
    level: advanced
    board: |
      N R . N
      . . K .
      . . R .
      . P . .
    solution: b1xc2 d4xc2 c2xb4 c3xb4 b4xa4
    hints: {first-move: pawn, first-captured: rook, last: king}
  - id: 168
    level: advanced
    board: |
      B . . .
      . . . N
      B N . P
      R P . .
    solution: a1xb1 d3xb2 b1xb2 b2xd2 d2xa2 a2xa4
    hints: {first-move: rook, first-captured: pawn, last: rook}
  - id: 169
    level: advanced
    board: |
      P . . .
      . B . P
      . N . R
      . N B .
    solution: b1xd2 d2xb3 b3xc1 c1xd3 d3xb2 b2xa4
    hints: {first-move: knight, first-captured: rook, last: knight}
  - id: 170
    level: advanced
    board: |
      . P Q .
      . . . R
      R . . .
      P . B B
    solution: a2xa1 a1xc1 d3xd1 d1xc1 c1xc4 c4xb4
    hints: {first-move: rook, first-captured: pawn, last: rook}
  - id: 171
    level: advanced
    board: |
      . P R .
      P . N .
      . . B .
      . . B N
    solution: c1xa3 a3xb4 d1xc3 b4xc3 c4xc3 c3xc2
    hints: {first-move: bishop, first-captured: pawn, last: rook}
  - id: 172
    level: advanced
    board: |
      . . P R
      P . . .
      . Q . .
      N B . N
    solution: b2xa3 a3xa1 a1xb1 b1xd1 d1xd4 d4xc4
    hints: {first-move: queen, first-captured: pawn, last: queen}
  - id: 173
    level: advanced
    board: |
      P . P R
      . . . N
      . R . .
      . N . B
    solution: b2xb1 b1xd1 d1xd3 d3xd4 d4xc4 c4xa4
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 174
    level: advanced
    board: |
      . . . N
      P . B .
      R . . .
      . P B R
    solution: a2xa3 a3xc3 c3xc1 c1xb1 b1xd1 d1xd4
    hints: {first-move: rook, first-captured: pawn, last: rook}
  - id: 175
    level: advanced
    board: |
      . P B N
      . N R .
      P . . .
      R . . .
    solution: a2xb3 c3xc4 c4xb4 b4xb3 d4xb3 b3xa1
    hints: {first-move: pawn, first-captured: knight, last: knight}
  - id: 176
    level: advanced
    board: |
      . P R .
      . . B .
      . B . .
      N . P N
    solution: c4xb4 b4xb2 c1xb2 d1xb2 c3xb2 b2xa1
    hints: {first-move: rook, first-captured: pawn, last: bishop}
  - id: 177
    level: advanced
    board: |
      . P . .
      . B . .
      N . . .
      P N R K
    solution: d1xc1 c1xb1 b1xa1 a1xa2 a2xb3 b3xb4
    hints: {first-move: king, first-captured: rook, last: king}
  - id: 178
    level: advanced
    board: |
      . B N .
      . P R .
      R . . .
      . P . N
    solution: b4xc3 d1xc3 c3xa2 b1xa2 a2xb3 b3xc4
    hints: {first-move: bishop, first-captured: rook, last: pawn}
  - id: 179
    level: advanced
    board: |
      . P N .
      B . . .
      . . R P
      B . . R
    solution: a3xb4 b4xd2 c4xd2 c2xd2 d2xd1 d1xa1
    hints: {first-move: bishop, first-captured: pawn, last: rook}
  - id: 180
    level: advanced
    board: |
      . P . N
      P . B .
      . . . R
      B . N .
    solution: d2xd4 a1xc3 d4xb4 c3xb4 b4xa3 a3xc1
    hints: {first-move: rook, first-captured: knight, last: bishop}
  - id: 181
    level: expert
    board: |
      . . B R
      B P . .
      . . R K
      . . . N
    solution: d4xc4 d2xd1 c4xc2 d1xc2 c2xb3 b3xa3
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 182
    level: expert
    board: |
      B N P .
      R . R N
      . . . B
      . P . .
    solution: a3xa4 d3xb4 a4xb4 c3xc4 d2xb4 c4xb4 b4xb1
    hints: {first-move: rook, first-captured: bishop, last: rook}
  - id: 183
    level: expert
    board: |
      N . . P
      . . B .
      . N R .
      P . . B
    solution: c3xd4 d4xb2 a1xb2 c2xb2 a4xb2 b2xd1
    hints: {first-move: bishop, first-captured: pawn, last: knight}
  - id: 184
    level: expert
    board: |
      K . . R
      N . . B
      R . . .
      . P P .
    solution: d4xd3 d3xa3 a4xa3 a3xa2 a2xb1 b1xc1
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 185
    level: expert
    board: |
      . P R .
      R . B B
      N . . .
      P . . .
    solution: a2xb4 c4xc3 b4xd3 c3xd3 d3xa3 a3xa1
    hints: {first-move: knight, first-captured: pawn, last: rook}
  - id: 186
    level: expert
    board: |
      B R . .
      . . R P
      . . . B
      . K P .
    solution: b1xc1 c1xd2 d2xd3 d3xc3 c3xb4 b4xa4
    hints: {first-move: king, first-captured: pawn, last: king}
  - id: 187
    level: expert
    board: |
      . . P .
      B . . .
      N Q . .
      R R . P
    solution: b2xa3 b1xd1 d1xa1 a1xa2 a3xa2 a2xc4
    hints: {first-move: queen, first-captured: bishop, last: queen}
  - id: 188
    level: expert
    board: |
      . B . N
      P . P .
      N . . .
      . B K .
    solution: c1xb1 b1xa2 a2xa3 a3xb4 b4xc3 c3xd4
    hints: {first-move: king, first-captured: bishop, last: king}
  - id: 189
    level: expert
    board: |
      N . . .
      P . . .
      R . B K
      . P . N
    solution: d2xd1 d1xc2 c2xb1 b1xa2 a2xa3 a3xa4
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 190
    level: expert
    board: |
      P . . .
      . N N B
      R . . .
      . R P .
    solution: b3xc1 d3xb1 b1xa2 c1xa2 a2xc3 c3xa4
    hints: {first-move: knight, first-captured: pawn, last: knight}
  - id: 191
    level: expert
    board: |
      R N . .
      . N . R
      . . . P
      B . P .
    solution: a4xa1 b4xd3 a1xc1 d3xc1 c1xb3 b3xd2
    hints: {first-move: rook, first-captured: bishop, last: knight}
  - id: 192
    level: expert
    board: |
      . . B K
      B . R .
      . . . P
      . P Q .
    solution: d4xc4 c4xc3 c3xd2 a3xc1 d2xc1 c1xb1
    hints: {first-move: king, first-captured: bishop, last: king}
  - id: 193
    level: expert
    board: |
      . . . N
      N . B R
      . . . P
      B . P .
    solution: d3xd4 d4xd2 a1xc3 c3xd2 d2xc1 c1xa3
    hints: {first-move: rook, first-captured: knight, last: bishop}
  - id: 194
    level: expert
    board: |
      . . . P
      . . N .
      . R R .
      P B B .
    solution: c2xc1 c1xb1 b1xb2 a1xb2 b2xc3 c3xd4
    hints: {first-move: rook, first-captured: bishop, last: pawn}
  - id: 195
    level: expert
    board: |
      R . . .
      . . B P
      B N . .
      R P . .
    solution: b2xa4 a4xc3 a1xb1 c3xb1 a2xb1 b1xd3
    hints: {first-move: knight, first-captured: rook, last: bishop}
  - id: 196
    level: expert
    board: |
      P . . .
      . R . .
      R . N P
      N B . .
    solution: a2xa4 a4xa1 c2xa1 a1xb3 b3xd2 d2xb1
    hints: {first-move: rook, first-captured: pawn, last: knight}
  - id: 197
    level: expert
    board: |
      P . B .
      . . N R
      N R . .
      . . . P
    solution: b2xa2 a2xa4 a4xc4 c4xc3 c3xd3 d3xd1
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 198
    level: expert
    board: |
      K . . .
      . B . N
      R . R B
      P . . .
    solution: c2xd2 d2xd3 d3xb3 a4xb3 b3xa2 a2xa1
    hints: {first-move: rook, first-captured: bishop, last: king}
  - id: 199
    level: expert
    board: |
      . . . B
      K . . R
      R . N .
      . N P .
    solution: a3xa2 a2xb1 b1xc1 c1xc2 c2xd3 d3xd4
    hints: {first-move: king, first-captured: rook, last: king}
  - id: 200
    level: expert
    board: |
      . B R .
      P . . R
      . . N .
      P . . B
    solution: d3xd1 d1xa1 b4xa3 a1xa3 c2xa3 a3xc4
    hints: {first-move: rook, first-captured: bishop, last: knight}
  - id: 201
    level: expert
    board: |
      . . . R
      R B P .
      B P . .
      . N . .
    solution: b1xc3 a2xb3 a3xb3 b3xc3 b2xc3 c3xd4
    hints: {first-move: knight, first-captured: pawn, last: pawn}
  - id: 202
    level: expert
    board: |
      . . . P
      . P B R
      . . . K
      B . . N
    solution: d2xd3 d3xd4 d1xc3 a1xc3 d4xc3 c3xb3
    hints: {first-move: king, first-captured: rook, last: king}
  - id: 203
    level: expert
    board: |
      . P . .
      B . R .
      . N . .
      B . N P
    solution: b2xd1 d1xc3 a1xc3 c3xb4 b4xa3 a3xc1
    hints: {first-move: knight, first-captured: pawn, last: bishop}
  - id: 204
    level: expert
    board: |
      . . . N
      . N . .
      P B . .
      R . B P
    solution: a2xb3 b2xc1 d4xb3 b3xc1 a1xc1 c1xd1
    hints: {first-move: pawn, first-captured: knight, last: rook}
  - id: 205
    level: expert
    board: |
      . . . P
      . N K B
      B . R .
      P . . .
    solution: c3xd4 d4xd3 d3xc2 c2xb3 b3xa2 a2xa1
    hints: {first-move: king, first-captured: pawn, last: king}
  - id: 206
    level: expert
    board: |
      . . N P
      . . . R
      . . R K
      P N . .
    solution: d3xd4 d4xc4 c4xc2 d2xc2 c2xb1 b1xa1
    hints: {first-move: rook, first-captured: pawn, last: king}
  - id: 207
    level: expert
    board: |
      N . . R
      . R . P
      B . Q .
      . . P .
    solution: b3xd3 d3xd4 d4xa4 a4xa2 a2xc2 c2xc1
    hints: {first-move: rook, first-captured: pawn, last: rook}
  - id: 208
    level: expert
    board: |
      N . B .
      . . R P
      . . B .
      . N P .
    solution: c2xb1 b1xd3 c3xc1 d3xc4 c1xc4 c4xa4
    hints: {first-move: bishop, first-captured: knight, last: rook}
  - id: 209
    level: expert
    board: |
      . B N K
      R . . .
      R . . .
      . P B N
    solution: d4xc4 c4xb4 b4xa3 a3xa2 a2xb1 b1xc1 c1xd1
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 210
    level: expert
    board: |
      . R . .
      R . . .
      . B N B
      . . P P
    solution: b4xb2 d1xc2 b2xc2 c2xc1 d2xc1 c1xa3
    hints: {first-move: rook, first-captured: bishop, last: bishop}
  - id: 211
    level: expert
    board: |
      . . . N
      N . P .
      . R . R
      B . P .
    solution: a1xb2 b2xa3 a3xc1 c1xd2 d2xc3 c3xd4
    hints: {first-move: bishop, first-captured: rook, last: bishop}
  - id: 212
    level: expert
    board: |
      . N . .
      . . B .
      . B . .
      P R N P
    solution: b1xc1 c1xd1 d1xa1 b2xa1 a1xc3 c3xb4
    hints: {first-move: rook, first-captured: knight, last: bishop}
  - id: 213
    level: expert
    board: |
      . B K .
      . . . B
      . . R P
      P Q . .
    solution: b4xd2 c4xd3 d3xd2 d2xc2 c2xb1 b1xa1
    hints: {first-move: bishop, first-captured: pawn, last: king}
  - id: 214
    level: expert
    board: |
      . K B .
      P . . .
      P N . .
      . . Q B
    solution: c4xa2 b4xa3 a3xa2 a2xb2 b2xc1 c1xd1
    hints: {first-move: bishop, first-captured: pawn, last: king}
  - id: 215
    level: expert
    board: |
      . B R .
      . . B R
      . . N N
      P . . .
    solution: d3xd2 d2xc2 c2xc3 c4xc3 b4xc3 c3xa1
    hints: {first-move: rook, first-captured: knight, last: bishop}
  - id: 216
    level: expert
    board: |
      R P N .
      K B . .
      N . . .
      . . . P
    solution: a2xb4 b3xd1 d1xa4 a3xa4 a4xb4 b4xc4
    hints: {first-move: knight, first-captured: pawn, last: king}
  - id: 217
    level: expert
    board: |
      R . P .
      N R . .
      . . B .
      . K . N
    solution: b3xa3 a3xa4 a4xc4 c4xc2 b1xc2 c2xd1
    hints: {first-move: rook, first-captured: knight, last: king}
  - id: 218
    level: expert
    board: |
      . . . B
      . P R .
      N . R P
      B . . N
    solution: d4xc3 d1xc3 d2xc3 a1xc3 a2xc3 c2xc3 c3xb3
    hints: {first-move: bishop, first-captured: rook, last: rook}
  - id: 219
    level: expert
    board: |
      . B . .
      . Q . .
      B . R .
      R . K N
    solution: c1xd1 a1xa2 a2xc2 d1xc2 c2xb3 b3xb4
    hints: {first-move: king, first-captured: knight, last: king}
  - id: 220
    level: expert
    board: |
      . . P .
      . . . .
      Q R . B
      P B . R
    solution: a1xb2 d1xd2 d2xb2 b2xa2 b1xa2 a2xc4
    hints: {first-move: pawn, first-captured: rook, last: bishop}
  - id: 221
    level: expert
    board: |
      . . P .
      R . . .
      K N . .
      N B P B
    solution: b2xc4 a2xa1 c4xa3 a3xb1 a1xb1 b1xc1 c1xd1
    hints: {first-move: knight, first-captured: pawn, last: king}
  - id: 222
    level: expert
    board: |
      P K . R
      B N . .
      . . R .
      . . P .
    solution: b4xa3 d4xa4 a3xa4 a4xb3 b3xc2 c2xc1
    hints: {first-move: king, first-captured: bishop, last: king}
  - id: 223
    level: expert
    board: |
      N . . .
      R P . .
      Q . . B
      B R . .
    solution: b3xa4 a3xa4 b1xa1 a1xa2 a4xa2 a2xd2
    hints: {first-move: pawn, first-captured: knight, last: rook}
  - id: 224
    level: expert
    board: |
      R . . .
      . B R B
      P . . .
      . . N P
    solution: c3xc1 c1xd1 d1xd3 d3xb3 a2xb3 b3xa4
    hints: {first-move: rook, first-captured: knight, last: pawn}
  - id: 225
    level: expert
    board: |
      . . . R
      B N P .
      . . . .
      B N R .
    solution: c1xb1 b1xb3 b3xa3 a3xc3 a1xc3 c3xd4
    hints: {first-move: rook, first-captured: knight, last: bishop}
  - id: 226
    level: expert
    board: |
      . P . P
      R . N R
      B . . .
      N . B .
    solution: a3xa2 a2xa1 a1xc1 c1xc3 c3xd3 d3xd4 d4xb4
    hints: {first-move: rook, first-captured: bishop, last: rook}
  - id: 227
    level: expert
    board: |
      R . . .
      . P B N
      . . . B
      . P R N
    solution: d1xc3 d3xc1 c1xb3 b3xd2 d2xb1 b1xc3 c3xa4
    hints: {first-move: knight, first-captured: bishop, last: knight}
  - id: 228
    level: expert
    board: |
      R P . .
      . P . R
      B . Q .
      . . B .
    solution: d3xb3 b3xb4 b4xa4 a4xa2 a2xc2 c2xc1
    hints: {first-move: rook, first-captured: pawn, last: rook}
  - id: 229
    level: expert
    board: |
      P . R B
      . . K .
      . . . R
      . B Q .
    solution: c4xa4 a4xd4 d4xd2 c3xd2 d2xc1 c1xb1
    hints: {first-move: rook, first-captured: pawn, last: king}
  - id: 230
    level: expert
    board: |
      . . . P
      P . . .
      B R N N
      B . R .
    solution: b2xa2 a2xa3 a3xa1 a1xc1 c1xc2 c2xd2 d2xd4
    hints: {first-move: rook, first-captured: bishop, last: rook}
  - id: 231
    level: expert
    board: |
      . . P .
      P Q . .
      . B . R
      K . . R
    solution: d1xd2 d2xb2 a1xb2 b2xa3 a3xb3 b3xc4
    hints: {first-move: rook, first-captured: rook, last: king}
  - id: 232
    level: expert
    board: |
      P . K B
      N R . N
      . B . .
      . P . .
    solution: c4xb3 b3xa4 d3xb2 d4xb2 a4xa3 a3xb2 b2xb1
    hints: {first-move: king, first-captured: rook, last: king}
  - id: 233
    level: expert
    board: |
      . . . P
      B . . .
      Q . K R
      . B . P
    solution: d2xd4 d4xd1 d1xb1 c2xb1 b1xa2 a2xa3
    hints: {first-move: rook, first-captured: pawn, last: king}
  - id: 234
    level: expert
    board: |
      N B P .
      R Q . .
      . . . R
      B P . .
    solution: a3xa4 a4xa1 a1xb1 b3xc4 b1xb4 c4xb4 b4xd2
    hints: {first-move: rook, first-captured: knight, last: queen}
  - id: 235
    level: expert
    board: |
      . . . N
      R . . B
      P R . .
      N B P .
    solution: b2xb1 b1xc1 c1xa1 a1xa2 a2xa3 a3xd3 d3xd4
    hints: {first-move: rook, first-captured: bishop, last: rook}
  - id: 236
    level: expert
    board: |
      . . B B
      . R N N
      . . R P
      P . . .
    solution: c2xd2 b3xc3 c4xd3 d2xd3 d3xc3 d4xc3 c3xa1
    hints: {first-move: rook, first-captured: pawn, last: bishop}
  - id: 237
    level: expert
    board: |
      . P . .
      . R R .
      . . P N
      B . B N
    solution: d1xc3 a1xc3 b3xc3 c3xc2 c2xd2 c1xd2 d2xb4
    hints: {first-move: knight, first-captured: rook, last: bishop}
  - id: 238
    level: expert
    board: |
      . . . P
      . B N .
      . N R .
      R B P .
    solution: b3xc2 c2xb1 a1xb1 b1xb2 c1xb2 b2xc3 c3xd4
    hints: {first-move: bishop, first-captured: rook, last: pawn}
  - id: 239
    level: expert
    board: |
      . . P .
      . . . B
      . N B K
      P . R .
    solution: a1xb2 d2xc1 c1xb2 b2xc2 c2xd3 d3xc4
    hints: {first-move: pawn, first-captured: knight, last: king}
  - id: 240
    level: expert
    board: |
      . . P .
      B . Q .
      . R . P
      B . . R
    solution: b2xd2 d2xd1 d1xa1 a1xa3 a3xc3 c3xc4
    hints: {first-move: rook, first-captured: pawn, last: rook}
