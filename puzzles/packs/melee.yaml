title: A hundred for Chess Melee
author: The Rexsolus project
license: CC0-1.0
source: rexsolus generate --variant melee --level 1-20 --count 100 --seed 1
variants:
  melee:
    note: "Chess Melee, where the colours take turns and capture each other."
    kind: capture
    board: 8x8
    colours: alternate
    count-last-piece: false
variant: melee
puzzles:
  - id: 1
    level: 1
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . p . . . .
      . . r . . . . .
      . . . P . . . .
      . . . . . . . .
    solution: d2xc3 d4xc3
    hints: {first-move: pawn, first-captured: rook, last: pawn}
  - id: 2
    level: 1
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . r . . . . . .
      . . . . . . . .
      . . B . . . . .
      . r . . . . . .
    solution: c2xb1 b4xb1
    hints: {first-move: bishop, first-captured: rook, last: rook}
  - id: 3
    level: 1
    board: |
      . Q . . . q . .
      . . . . . . . .
      . . . . N . n .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: e6xf8 g6xf8 b8xf8
    hints: {first-move: knight, first-captured: queen, last: queen}
  - id: 4
    level: 1
    board: |
      . . . . . . . .
      . p N . . . . .
      r . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . B . .
    solution: c7xa6 b7xa6 f1xa6
    hints: {first-move: knight, first-captured: rook, last: bishop}
  - id: 5
    level: 1
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      r . b . . . . .
      . . . . . . . .
      . N . . . . . .
    solution: b1xc3 a3xc3
    hints: {first-move: knight, first-captured: bishop, last: rook}
  - id: 6
    level: 2
    board: |
      . . . . . . . .
      . . . . . b . .
      . . . . . . . .
      . . . . . . . B
      . . . . . . r .
      . . . . . . . .
      . . . . . . . .
      . . . Q . . . .
    solution: d1xg4 f7xh5 g4xh5
    hints: {first-move: queen, first-captured: rook, last: queen}
  - id: 7
    level: 2
    board: |
      . . . . . . . .
      . . . b . . . .
      . . . . . . . .
      . . . . . . . .
      B . . . . . . .
      . r . . . . . .
      P . . . . . . .
      . . . . . . . .
    solution: a2xb3 d7xa4 b3xa4
    hints: {first-move: pawn, first-captured: rook, last: pawn}
  - id: 8
    level: 2
    board: |
      . . . . . . . .
      . . . . . . . .
      . B . . . . . .
      . . b . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . q . .
      . . . N . . . .
    solution: d1xf2 c5xf2 b6xf2
    hints: {first-move: knight, first-captured: queen, last: bishop}
  - id: 9
    level: 2
    board: |
      . . . . . . . R
      . . . . . . . r
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . r
      . . . . . . . .
      . . . . . . N .
    solution: g1xh3 h7xh3 h8xh3
    hints: {first-move: knight, first-captured: rook, last: rook}
  - id: 10
    level: 2
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . N . . .
      . . . b . r . .
      . . . . P . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: e4xf5 d5xe6 f5xe6
    hints: {first-move: pawn, first-captured: rook, last: pawn}
  - id: 11
    level: 3
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . p . . .
      . . q . . . . .
      . . . P . . . .
      . . . N . . . .
      . . n . . . . .
    solution: d2xc4 c1xd3 c4xe5 d3xe5
    hints: {first-move: knight, first-captured: queen, last: knight}
  - id: 12
    level: 3
    board: |
      . . . . . B . .
      . . . . . . . .
      . B . . . . . .
      . . b . . . . .
      . . . b . . . .
      q . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: b6xc5 d4xc5 f8xc5 a3xc5
    hints: {first-move: bishop, first-captured: bishop, last: queen}
  - id: 13
    level: 3
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . p . . . . .
      . n . . Q . . .
      P . b . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: e4xb4 c3xb4 a3xb4 c5xb4
    hints: {first-move: queen, first-captured: knight, last: pawn}
  - id: 14
    level: 3
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . p .
      . . . . . . p P
      . . . . . . . r
      . . . . . . R .
      . . . . . . . .
      . . . . . . . .
    solution: g3xg5 h4xh5 g5xh5 g6xh5
    hints: {first-move: rook, first-captured: pawn, last: pawn}
  - id: 15
    level: 3
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      p . . . . . . .
      . r . . . . . .
      n . Q R . . . .
      . . . . . . . .
      . . . . . . . .
    solution: c3xb4 a5xb4 d3xa3 b4xa3
    hints: {first-move: queen, first-captured: rook, last: pawn}
  - id: 16
    level: 4
    board: |
      . . . . . . . .
      . B . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . p . . .
      . . . . . . . .
      . . . r . R p .
      . . . . . . . .
    solution: b7xe4 d2xf2 e4xg2 f2xg2
    hints: {first-move: bishop, first-captured: pawn, last: rook}
  - id: 17
    level: 4
    board: |
      . . . . . . q .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      R . . Q . . . .
      r . . . b . . .
    solution: d2xe1 g8xa2 e1xa1 a2xa1
    hints: {first-move: queen, first-captured: bishop, last: queen}
  - id: 18
    level: 4
    board: |
      r n . . Q . . .
      . P . . . . . .
      b . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: e8xb8 a6xb7 b8xa8 b7xa8
    hints: {first-move: queen, first-captured: knight, last: bishop}
  - id: 19
    level: 4
    board: |
      . . . . . . . .
      b . b . . . . .
      . B . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . Q . . .
      . . . . . . . .
      . . . . . . r .
    solution: e3xg1 c7xb6 g1xb6 a7xb6
    hints: {first-move: queen, first-captured: rook, last: bishop}
  - id: 20
    level: 4
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . p . p
      . . . . . . P .
      . . . . . . . .
      . . . . . . . .
      . . . . . . n R
      . . . . . . . .
    solution: h2xg2 f6xg5 g2xg5 h6xg5
    hints: {first-move: rook, first-captured: knight, last: pawn}
  - id: 21
    level: 5
    board: |
      . . . . . . . .
      . . b . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . r .
      R . . . Q . q .
      . . . . . P . .
      . . . . . . . .
    solution: e3xg3 g4xg3 a3xg3 c7xg3 f2xg3
    hints: {first-move: queen, first-captured: queen, last: pawn}
  - id: 22
    level: 5
    board: |
      . r n B . . . .
      . . . . . . . .
      . . . . . . . .
      . R . . . . N .
      . . . . . . . b
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: b5xb8 h4xg5 b8xc8 g5xd8 c8xd8
    hints: {first-move: rook, first-captured: rook, last: rook}
  - id: 23
    level: 5
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . b . . . . . .
      p Q . . . r . .
      . . . . . . . .
      . . . . B . . .
      . . . . . . . .
    solution: e2xb5 f4xb4 b5xa4 b4xa4
    hints: {first-move: bishop, first-captured: bishop, last: rook}
  - id: 24
    level: 5
    board: |
      . . . . . . . .
      . . . B . . r .
      . . n . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . Q .
      . . . . . . . b
    solution: d7xc6 g7xg2 c6xg2 h1xg2
    hints: {first-move: bishop, first-captured: knight, last: bishop}
  - id: 25
    level: 5
    board: |
      . . B . R . . .
      . . . p . . . .
      . . . . n . . .
      . . . . . r . .
      . . . . . . P .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: e8xe6 d7xe6 g4xf5 e6xf5 c8xf5
    hints: {first-move: rook, first-captured: knight, last: bishop}
  - id: 26
    level: 6
    board: |
      . n Q . . . . .
      b . . . . . . .
      . . . . . . . .
      . . . . P . . .
      . . . . . p . .
      . . . . P . . .
      . . . . . . . .
      . . . . . . . .
    solution: c8xb8 a7xb8 e3xf4 b8xe5 f4xe5
    hints: {first-move: queen, first-captured: knight, last: pawn}
  - id: 27
    level: 6
    board: |
      . . . . . Q . .
      . . . . . . . p
      . . . . . . . .
      . . . . . n . .
      . q . . . . . .
      . B . . . . . B
      . . . . . . . .
      . . . . . . . .
    solution: f8xf5 b4xb3 f5xh7 b3xh3 h7xh3
    hints: {first-move: queen, first-captured: knight, last: queen}
  - id: 28
    level: 6
    board: |
      . r . n . . . .
      . P . . r . . .
      . r . . . . . .
      N . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . R . . .
    solution: e1xe7 b8xb7 e7xb7 b6xb7 a5xb7 d8xb7
    hints: {first-move: rook, first-captured: rook, last: knight}
  - id: 29
    level: 6
    board: |
      r . . n . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . Q . . . .
      . . . . N . . .
      . . . . . . . .
      . . . n . R . .
    solution: d4xd8 a8xd8 f1xd1 d8xd1 e3xd1
    hints: {first-move: queen, first-captured: knight, last: knight}
  - id: 30
    level: 6
    board: |
      . N . . . . . .
      . . . . . . . .
      Q . . . . . . .
      . . n . . . . .
      . . . . . . . .
      . p R . . . n .
      . . . . . . . .
      . . . . . . . .
    solution: c3xg3 c5xa6 g3xb3 a6xb8 b3xb8
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 31
    level: 7
    board: |
      . . . . . . . .
      . . . . . p . .
      . . . . . N b .
      . . . . . . . p
      . . . . . . B .
      . . . B . . . .
      . . . . . . . .
      . . . . . . . .
    solution: d3xg6 f7xg6 g4xh5 g6xh5 f6xh5
    hints: {first-move: bishop, first-captured: bishop, last: knight}
  - id: 32
    level: 7
    board: |
      . . . . . . . .
      . . . . . . r .
      . . . . . . . .
      . . . . . . . .
      . . . . b . . .
      . . . . . N . .
      . . . b P . n .
      . . . . . B . .
    solution: f1xg2 g7xg2 f3xd2 g2xe2 d2xe4 e2xe4
    hints: {first-move: bishop, first-captured: knight, last: rook}
  - id: 33
    level: 7
    board: |
      . . . . . . . .
      . . . . n . . .
      . . . . Q . N .
      . . . . . p . .
      . . . . . . . p
      . . . . . . . .
      . . . . . B . .
      . . . . . . . .
    solution: e6xf5 e7xf5 g6xh4 f5xh4 f2xh4
    hints: {first-move: queen, first-captured: pawn, last: bishop}
  - id: 34
    level: 7
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . N . . . .
      . . . . . B . .
      R . . . . b . .
      . . . . . . . .
      . . . . . p . r
      . b . . . . . .
    solution: a4xf4 b1xf5 f4xf2 h2xf2 d6xf5 f2xf5
    hints: {first-move: rook, first-captured: bishop, last: rook}
  - id: 35
    level: 7
    board: |
      . . . . . . . .
      . . . . p . . .
      . . N q . . . .
      n . P . . . . .
      . . . . . . . B
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: c5xd6 a5xc6 d6xe7 c6xe7 h4xe7
    hints: {first-move: pawn, first-captured: queen, last: bishop}
  - id: 36
    level: 8
    board: |
      R . . . b . . .
      . . . . . . . .
      . r . . . . . .
      B . . n . . . .
      q . . . . . . .
      . P . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: a5xb6 d5xb6 b3xa4 e8xa4 a8xa4 b6xa4
    hints: {first-move: bishop, first-captured: rook, last: knight}
  - id: 37
    level: 8
    board: |
      . . . . . . . .
      . . . . . . . .
      R . . . b . . .
      . . N . . . . .
      . . . . . . . .
      . P . . . . . .
      . . n . . . . .
      r . . . . r . .
    solution: a6xa1 e6xb3 c5xb3 c2xa1 b3xa1 f1xa1
    hints: {first-move: rook, first-captured: rook, last: rook}
  - id: 38
    level: 8
    board: |
      . . . . B . . .
      . . . . . . . .
      . . n . . . . .
      . r P b . . . .
      . . Q . . n . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: e8xc6 b5xc5 c6xd5 c5xd5 c4xd5 f4xd5
    hints: {first-move: bishop, first-captured: knight, last: knight}
  - id: 39
    level: 8
    board: |
      . . . . . . . .
      . . . . . . . .
      . . B . . . . .
      R p . . . . . .
      b . . . n . . .
      . P . . . . . .
      . . . . . . . .
      . . . . r . . .
    solution: c6xe4 e1xe4 a5xa4 e4xa4 b3xa4 b5xa4
    hints: {first-move: bishop, first-captured: knight, last: pawn}
  - id: 40
    level: 8
    board: |
      . b . . . . . .
      . . . . . . . .
      . . . . . . R .
      . . n . . . . .
      . . . . . . . .
      . . . . . . p .
      . . r . . N . .
      . . R . . . . .
    solution: g6xg3 b8xg3 c1xc2 g3xf2 c2xc5 f2xc5
    hints: {first-move: rook, first-captured: pawn, last: bishop}
  - id: 41
    level: 9
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . p
      . . . . . . . .
      . . R . . B b .
      . . . . b . . .
      q . . . . . . .
      . . . N . . . .
    solution: d1xe3 a2xc4 e3xg4 c4xf4 g4xh6 f4xh6
    hints: {first-move: knight, first-captured: bishop, last: queen}
  - id: 42
    level: 9
    board: |
      . n . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . P . . . . .
      . b . . . p . .
      . . . . B . . .
      . . . . . . . p
      . . . . . . B .
    solution: e3xf4 b4xc5 f4xb8 c5xg1 b8xh2 g1xh2
    hints: {first-move: bishop, first-captured: pawn, last: bishop}
  - id: 43
    level: 9
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . Q r
      . . . . . . . .
      . . . . . . . p
      . . R Q . b b .
      . . . . . . . B
    solution: h1xg2 h5xg5 d2xf2 h3xg2 f2xg2 g5xg2 c2xg2
    hints: {first-move: bishop, first-captured: bishop, last: rook}
  - id: 44
    level: 9
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . Q n . .
      . . . R . r . .
      . . . . n . . B
      . . . . . . . .
    solution: h2xf4 e2xf4 e4xf3 f4xd3 f3xd3
    hints: {first-move: bishop, first-captured: knight, last: queen}
  - id: 45
    level: 9
    board: |
      . . . . . . . .
      . . p . . . . .
      . . . q . . . n
      N . P . . R . .
      . . q . . . . .
      . . . . . . . .
      . . . . . . . B
      . . . . . . . .
    solution: c5xd6 h6xf5 a5xc4 f5xd6 c4xd6 c7xd6 h2xd6
    hints: {first-move: pawn, first-captured: queen, last: bishop}
  - id: 46
    level: 10
    board: |
      n N . . . N . .
      . . . . . . . B
      . . . . . . . .
      Q . . . . . . .
      . . . . b . . .
      . . . . . . . .
      . . . . . r . .
      . . . . . . . r
    solution: h7xe4 f2xf8 a5xa8 f8xb8 e4xh1 b8xa8 h1xa8
    hints: {first-move: bishop, first-captured: bishop, last: bishop}
  - id: 47
    level: 10
    board: |
      r . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . n B . . . . .
      . b n . . . . .
      B . . P . . . .
      . . . . . . . .
    solution: c4xb3 a8xa2 b3xa2 b4xa2 d2xc3 a2xc3
    hints: {first-move: bishop, first-captured: bishop, last: knight}
  - id: 48
    level: 10
    board: |
      . . . . . . . .
      . R . b . . . .
      . . . B . b . r
      . . p . . . . .
      . . . . . . . .
      . N . . . . . .
      . . . . . . . .
      Q . . . . . . .
    solution: a1xf6 h6xf6 b7xd7 f6xd6 b3xc5 d6xd7 c5xd7
    hints: {first-move: queen, first-captured: bishop, last: knight}
  - id: 49
    level: 10
    board: |
      r . . . . . . B
      r . . . . . . R
      . . . . . . . .
      . . . q B . . .
      . . . . . . . .
      . . b . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: h7xa7 d5xe5 a7xa8 e5xh8 a8xh8 c3xh8
    hints: {first-move: rook, first-captured: rook, last: bishop}
  - id: 50
    level: 10
    board: |
      . . . . . . . .
      . . . . . . . .
      . . r . . P . .
      . . . . . . . .
      . . . . . . . .
      . . . . R R . .
      . . . r p n . B
      . . . . . . . .
    solution: f3xf2 c6xf6 e3xe2 f6xf2 e2xd2 f2xh2 d2xh2
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 51
    level: 11
    board: |
      . . . . . . . .
      . . N . . . . .
      . . . R Q . . .
      . . . b . p . .
      . . . b P . . .
      . . . . . n . .
      . . . . . . . .
      . . . . . . . .
    solution: e4xf5 d5xe6 d6xd4 f3xd4 c7xe6 d4xe6 f5xe6
    hints: {first-move: pawn, first-captured: pawn, last: pawn}
  - id: 52
    level: 11
    board: |
      r B . n . . . .
      p n . . . . . .
      . P N . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: c6xd8 a8xb8 d8xb7 b8xb7 b6xa7 b7xa7
    hints: {first-move: knight, first-captured: knight, last: rook}
  - id: 53
    level: 11
    board: |
      . . . . . . . .
      . . . p . . . .
      . . . . n . p .
      . . . . . . . P
      . . . . . . R .
      . B . . . . . .
      . . . . . . . N
      . . . b . . . .
    solution: b3xe6 d1xg4 e6xd7 g6xh5 d7xg4 h5xg4 h2xg4
    hints: {first-move: bishop, first-captured: knight, last: knight}
  - id: 54
    level: 11
    board: |
      . . Q . . . . .
      . . . p . r B r
      . . . . . . . .
      R . . . . . . .
      . b . . . . . .
      . . P . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: c8xd7 h7xg7 d7xf7 b4xa5 f7xg7 a5xc3 g7xc3
    hints: {first-move: queen, first-captured: pawn, last: queen}
  - id: 55
    level: 11
    board: |
      . . B . b . . n
      . . . . . . . .
      b . . . . . . .
      . n . . . . . N
      Q . . . . . . .
      . . . . . . . R
      . . . . . . . .
      . . . . . . . .
    solution: a4xb5 e8xh5 b5xh5 a6xc8 h5xh8 c8xh3 h8xh3
    hints: {first-move: queen, first-captured: knight, last: queen}
  - id: 56
    level: 12
    board: |
      . . . . . . r .
      . . . . . . . .
      . . . . . . . n
      . . . . . P Q .
      . . . . . . . .
      . . . . N . . .
      . . . . N b . .
      . . . . . . r .
    solution: e2xg1 h6xf5 g5xg8 f2xg1 g8xg1 f5xe3 g1xe3
    hints: {first-move: knight, first-captured: rook, last: queen}
  - id: 57
    level: 12
    board: |
      . . . . . . . .
      . . . . . . . .
      r . . . . . R .
      p . . . . . . .
      . N . . . . . .
      B . . . b . . q
      . B . . . . . .
      . . n . . . . .
    solution: b2xc1 a5xb4 c1xe3 h3xe3 g6xa6 e3xa3 a6xa3 b4xa3
    hints: {first-move: bishop, first-captured: knight, last: pawn}
  - id: 58
    level: 12
    board: |
      . . . . . . . .
      . . . . . . B .
      . r . . . . . P
      . . . . . . p .
      . B . p . . n P
      . r . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: g7xd4 b3xb4 d4xb6 b4xb6 h4xg5 b6xh6 g5xh6 g4xh6
    hints: {first-move: bishop, first-captured: pawn, last: knight}
  - id: 59
    level: 12
    board: |
      . . . N . . . .
      . . . . . n r .
      . . . . p . . .
      . . . . . . P .
      . . . . N . . .
      . . . . . n . .
      . . . B . . . .
      . . . . . . . .
    solution: d8xe6 f3xg5 e6xg5 g7xg5 e4xg5 f7xg5 d2xg5
    hints: {first-move: knight, first-captured: pawn, last: bishop}
  - id: 60
    level: 12
    board: |
      . . . . . . . .
      . . . . . . . .
      . b . . . . . .
      . . . . . . . .
      . R . B . . . .
      . n . . . . . .
      . . Q p . . . .
      . r . . . . . .
    solution: c2xd2 b3xd4 d2xd4 b1xb4 d4xb6 b4xb6
    hints: {first-move: queen, first-captured: pawn, last: rook}
  - id: 61
    level: 13
    board: |
      . . . . . . . R
      . . . . . . . P
      . . b . . . . .
      . . . . N b . .
      . . . . . . . .
      . . . p . . . .
      . . . . . p . .
      . . . n . . . N
    solution: e5xd3 f5xh7 d3xf2 d1xf2 h8xh7 f2xh1 h7xh1 c6xh1
    hints: {first-move: knight, first-captured: pawn, last: bishop}
  - id: 62
    level: 13
    board: |
      . . N . . . . .
      . . . . . b . .
      Q n . . . . . .
      . p . . . . . .
      B . . . . . . .
      . n R . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: c3xb3 f7xb3 c8xb6 b3xa4 a6xa4 b5xa4 b6xa4
    hints: {first-move: rook, first-captured: knight, last: knight}
  - id: 63
    level: 13
    board: |
      Q n . . . . N .
      . . . . . . . .
      . . . . . . . .
      . r . . . . B .
      . . . . . p . .
      R . . . . q . .
      . . . . . . . .
      . . . . . . . .
    solution: g5xf4 f3xa8 f4xb8 b5xb8 a3xa8 b8xg8 a8xg8
    hints: {first-move: bishop, first-captured: pawn, last: rook}
  - id: 64
    level: 13
    board: |
      . . . r . . . .
      . . . . . . . .
      . . . . N . . .
      . . . . . . . .
      . . . R . . . .
      . . . n . P B .
      . . . . . r . .
      . . . . b . . .
    solution: g3xf2 d8xd4 f2xe1 d3xe1 e6xd4 e1xf3 d4xf3
    hints: {first-move: bishop, first-captured: rook, last: knight}
  - id: 65
    level: 13
    board: |
      . . . . . . . .
      . . . . . . N .
      . . . . . . . .
      . . . . . r . .
      q . . B . . . .
      . n . . . . . .
      . . N . . . . R
      n . . . . . . .
    solution: g7xf5 b3xd4 f5xd4 a4xc2 d4xc2 a1xc2 h2xc2
    hints: {first-move: knight, first-captured: rook, last: rook}
  - id: 66
    level: 14
    board: |
      . . . . . . . .
      . . . . . R . n
      . . q . . . . .
      . . . . . . . Q
      . . . . . . r .
      . . . . . . . p
      . . . . . . n P
      . . . . . B . .
    solution: f1xg2 c6xg2 h5xg4 g2xh2 g4xh3 h2xh3 f7xh7 h3xh7
    hints: {first-move: bishop, first-captured: knight, last: queen}
  - id: 67
    level: 14
    board: |
      N . . . . . . r
      . . . . . . . .
      . . . . . r . R
      . . . . . . . .
      . . . B . . . .
      . . . . . . . r
      P . . . r . . n
      . . . . . . . .
    solution: d4xf6 e2xa2 h6xh3 a2xa8 f6xh8 a8xh8 h3xh2 h8xh2
    hints: {first-move: bishop, first-captured: rook, last: rook}
  - id: 68
    level: 14
    board: |
      . . . . . . . .
      . . . . . . B .
      . . . . . . . .
      . . . . . . b .
      . . . . . . . .
      . . . . . . . .
      . p . Q . . . .
      . N n R . . r .
    solution: g7xb2 g1xd1 b2xc1 g5xd2 c1xd2 d1xd2 b1xd2
    hints: {first-move: bishop, first-captured: pawn, last: knight}
  - id: 69
    level: 14
    board: |
      . . . . . . . .
      . . N . Q . . .
      P . . . r n . .
      . n . . . . . .
      . . . . . . . .
      . . . . . R . .
      . . . . . . . b
      . . . . . . . .
    solution: f3xf6 h2xc7 e7xc7 b5xc7 f6xe6 c7xa6 e6xa6
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 70
    level: 14
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . r . . R . .
      . p . Q . . . .
      . . q . . . . .
      . . . n N . . .
      . N . . . . . .
    solution: f5xc5 d2xb1 e2xc3 b1xc3 d4xc3 b4xc3 c5xc3
    hints: {first-move: rook, first-captured: rook, last: rook}
  - id: 71
    level: 15
    board: |
      . . N . . . . .
      n . r . . b . .
      . . . . N . n .
      . . . . . . . .
      . . b . . . . .
      . . . B . . . .
      . . P . . . . .
      . . . . . . . .
    solution: d3xg6 c4xe6 g6xf7 c7xc2 f7xe6 c2xc8 e6xc8 a7xc8
    hints: {first-move: bishop, first-captured: knight, last: knight}
  - id: 72
    level: 15
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . P . .
      . . . . . . . .
      . . . B . . . b
      . r . . . . . .
      . . N n . . . .
      q q . . . . R .
    solution: g1xb1 h4xf6 b1xb3 d2xb3 d4xa1 f6xa1 c2xa1 b3xa1
    hints: {first-move: rook, first-captured: queen, last: knight}
  - id: 73
    level: 15
    board: |
      . . . . . B . .
      . n . . . Q . .
      N . . . b . . .
      . . q p . . . .
      . . . . R . . .
      . . r . . . . .
      . . . . . . B .
      . . . . . . . .
    solution: f8xc5 c3xc5 a6xc5 b7xc5 f7xe6 c5xe4 g2xe4 d5xe4 e6xe4
    hints: {first-move: bishop, first-captured: queen, last: queen}
  - id: 74
    level: 15
    board: |
      r . . . . . r .
      . . . . . . . .
      . . . . . . . .
      . . . B n . . .
      . . . . b . . .
      . . . . R n P .
      . . . . . . P .
      . . . . . . . .
    solution: d5xa8 g8xg3 e3xf3 g3xf3 g2xf3 e4xf3 a8xf3 e5xf3
    hints: {first-move: bishop, first-captured: rook, last: knight}
  - id: 75
    level: 15
    board: |
      . . n . Q . . .
      . b p . . . . .
      . . . P . . . .
      . . . . . . . .
      . R . . . . r .
      . n . . . . . .
      . . B . . . . .
      . . . . . . . .
    solution: e8xc8 g4xb4 c2xb3 b4xb3 c8xb7 b3xb7 d6xc7 b7xc7
    hints: {first-move: queen, first-captured: knight, last: rook}
  - id: 76
    level: 16
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . Q . . r
      . . n P . . p .
      . . b . N . B .
      . . . . q . . .
      . . . . . . . .
      . . . . . . . .
    solution: e4xg5 c5xe6 g5xe6 h6xe6 d5xe6 e3xe6 g4xe6 c4xe6
    hints: {first-move: knight, first-captured: pawn, last: bishop}
  - id: 77
    level: 16
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . n . . .
      P . . Q . . . .
      . b . . . . . .
      . q p q . . N .
      . . . B . . . .
    solution: d4xe5 d2xg2 e5xb2 b3xa4 b2xc2 a4xc2 d1xc2 g2xc2
    hints: {first-move: queen, first-captured: knight, last: queen}
  - id: 78
    level: 16
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . p . n . R
      N . R . . . . P
      . . p . . . . .
      Q . b . . . r .
    solution: a3xc2 f4xh3 a1xc1 g1xc1 h4xh3 d4xc3 h3xc3 c1xc2 c3xc2
    hints: {first-move: knight, first-captured: pawn, last: rook}
  - id: 79
    level: 16
    board: |
      q . . . . . . N
      . . . . q . . .
      . . . . . . n .
      B . . . . . . .
      . . . . . . . N
      . . . . . . p .
      . . . . . P . .
      . . . . b . . .
    solution: a5xe1 a8xh8 f2xg3 h8xh4 g3xh4 e7xh4 e1xh4 g6xh4
    hints: {first-move: bishop, first-captured: bishop, last: knight}
  - id: 80
    level: 16
    board: |
      . . . . . . . .
      . . . . N . . .
      . . . p . . . .
      . . p . . n . .
      . P . . b . . .
      R . . . . . . .
      . . N . . . b .
      . B . . . . . .
    solution: e7xf5 c5xb4 f5xd6 b4xa3 d6xe4 g2xe4 c2xa3 e4xb1 a3xb1
    hints: {first-move: knight, first-captured: knight, last: knight}
  - id: 81
    level: 17
    board: |
      . . . . . . . .
      B . . . . . . .
      . . . . . . . b
      . . p n . . . .
      . . R . p . . .
      . . P . n . . .
      . . . . . . . .
      . . . N . N . .
    solution: a7xc5 d5xc3 c4xe4 c3xd1 c5xe3 d1xe3 e4xe3 h6xe3 f1xe3
    hints: {first-move: bishop, first-captured: pawn, last: knight}
  - id: 82
    level: 17
    board: |
      . . . . . n . .
      . . . . . . . .
      . . . . . . r B
      . . . . . p . .
      r . . . . R . q
      . . . . . . P .
      . . . . . . . .
      . B . . . . . .
    solution: b1xf5 a4xf4 f5xg6 f8xg6 g3xf4 g6xf4 h6xf4 h4xf4
    hints: {first-move: bishop, first-captured: pawn, last: queen}
  - id: 83
    level: 17
    board: |
      . . . . . . . .
      . . . . . . . .
      . b n . . B . .
      . . . . R r . .
      r . . b . . R .
      . . P . . . . Q
      . . . . . . . .
      . . . . . . . .
    solution: g4xd4 a4xd4 c3xd4 b6xd4 h3xf5 d4xe5 f5xe5 c6xe5 f6xe5
    hints: {first-move: rook, first-captured: bishop, last: bishop}
  - id: 84
    level: 17
    board: |
      b . . . . . . .
      . . . . p . . .
      . . . . . . . .
      . . Q . . . . .
      . . . . . . . .
      . r . . . . n R
      . . . . . N . .
      . . . . b B . N
    solution: c5xe7 a8xh1 e7xe1 g3xf1 e1xf1 b3xh3 f2xh1 h3xh1 f1xh1
    hints: {first-move: queen, first-captured: pawn, last: queen}
  - id: 85
    level: 17
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . p . . . .
      . . . . n . R .
      . . . . R . . .
      . . . . . . . .
      . . . N n . r .
      . . . . q . N .
    solution: e4xe5 d6xe5 g1xe2 e1xd2 g5xe5 d2xe2 e5xe2 g2xe2
    hints: {first-move: rook, first-captured: knight, last: rook}
  - id: 86
    level: 18
    board: |
      . . . . n R . .
      . Q p N . . . .
      . b Q . . p . .
      . . . . . . . .
      . . . . . . . .
      . . . . r . . .
      . . . B . . . .
      . . . . . . . .
    solution: f8xf6 e8xf6 d2xe3 f6xd7 e3xb6 d7xb6 c6xb6 c7xb6 b7xb6
    hints: {first-move: rook, first-captured: pawn, last: queen}
  - id: 87
    level: 18
    board: |
      . . . . . . Q .
      . . . . . r . .
      . . . . . . . .
      . b . . . q . .
      . . p . . . . .
      . . . . . P . .
      . . . . b . P .
      . B . . B n . .
    solution: g8xf7 f5xb1 f7xc4 e2xf3 c4xb5 b1xe1 b5xf1 e1xf1 g2xf3 f1xf3
    hints: {first-move: queen, first-captured: rook, last: queen}
  - id: 88
    level: 18
    board: |
      . . . . . . . .
      . . . . . . . .
      N . . r R . . .
      . q . . . . . .
      . . . . . . . .
      P . P . . . . .
      n . . p . . . .
      . N . . b . . .
    solution: e6xd6 b5xa6 d6xd2 a6xa3 d2xa2 e1xc3 b1xc3 a3xa2 c3xa2
    hints: {first-move: rook, first-captured: rook, last: knight}
  - id: 89
    level: 18
    board: |
      . R . . b . . .
      . n . Q . . . .
      . . P . . . . Q
      . . P . . . . .
      . . . . . . . .
      . . b . r . b .
      . . . . . . . .
      . . . . . . . .
    solution: h6xe3 e8xd7 c6xd7 b7xc5 e3xc3 c5xd7 c3xg3 d7xb8 g3xb8
    hints: {first-move: queen, first-captured: rook, last: queen}
  - id: 90
    level: 18
    board: |
      . . . . . . . .
      . . . . . . . .
      . . . . . N . .
      . . . n . R . .
      . R . . p r . .
      . . . . . n . .
      n . . . B . . .
      . . . . . . . .
    solution: f6xd5 a2xb4 e2xf3 f4xf5 f3xe4 b4xd5 e4xd5 f5xd5
    hints: {first-move: knight, first-captured: knight, last: rook}
  - id: 91
    level: 19
    board: |
      . . . . . . . .
      r . . . . P . .
      . . . . . . . .
      b . . . . B . .
      . . . . . . . .
      b . . . . . . .
      . P n B . . . .
      N . . . q . . .
    solution: d2xe1 a7xf7 e1xa5 f7xf5 a1xc2 f5xa5 c2xa3 a5xa3 b2xa3
    hints: {first-move: bishop, first-captured: queen, last: pawn}
  - id: 92
    level: 19
    board: |
      . . . r . . . .
      . . p N . . . .
      . . . N . p . .
      R . p . Q . . .
      . n . . . . . .
      P . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: a3xb4 d8xd7 e5xf6 d7xd6 f6xd6 c7xd6 a5xc5 d6xc5 b4xc5
    hints: {first-move: pawn, first-captured: knight, last: pawn}
  - id: 93
    level: 19
    board: |
      . . . . . . R b
      . . . . p . . .
      . . . . . R r B
      . . . . . b N .
      . . . . . . . .
      . . . . . . . .
      . . . . . Q . .
      . q . . . . . .
    solution: f2xf5 b1xf5 g8xg6 h8xf6 g6xf6 f5xg5 h6xg5 e7xf6 g5xf6
    hints: {first-move: queen, first-captured: bishop, last: bishop}
  - id: 94
    level: 19
    board: |
      . . . . . . . .
      . . . b . r p .
      . . . . . . . .
      . . . . . . . .
      . . . b . N . .
      . . . . . . R n
      . . . . N . P .
      . . . . . . R .
    solution: g2xh3 d4xg1 g3xg7 d7xh3 e2xg1 f7xg7 f4xh3 g7xg1 h3xg1
    hints: {first-move: pawn, first-captured: knight, last: knight}
  - id: 95
    level: 19
    board: |
      . . . . . . . .
      r . . . . . . .
      . . . . . . . b
      R . . . . . . .
      . . b . . . . .
      B r . . N . . .
      . P . . . . . .
      . n R . . . . .
    solution: e3xc4 h6xc1 a5xa7 b1xa3 b2xa3 b3xa3 a7xa3 c1xa3 c4xa3
    hints: {first-move: knight, first-captured: bishop, last: knight}
  - id: 96
    level: 20
    board: |
      . . . . . . . .
      . n . r B . . .
      . . . . . . . .
      N . . . . N . .
      . . p . . . . .
      . P r . b . . .
      . . b . . . . .
      . . . B . . . .
    solution: f5xe3 d7xe7 a5xb7 e7xb7 e3xc2 c3xc2 d1xc2 b7xb3 c2xb3 c4xb3
    hints: {first-move: knight, first-captured: bishop, last: pawn}
  - id: 97
    level: 20
    board: |
      . . . . Q . . .
      . . . . . . q p
      . . . . N n P r
      . . . . . P . P
      b . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    solution: e6xg7 a4xe8 g7xe8 h6xg6 f5xg6 h7xg6 e8xf6 g6xh5 f6xh5
    hints: {first-move: knight, first-captured: queen, last: knight}
  - id: 98
    level: 20
    board: |
      . . . b . . . .
      . . . . . . . .
      . . . n . . . .
      B N p N . Q . .
      . q . . . . . .
      P . . . . . . .
      . . . . . . . .
      b . . . . b . .
    solution: f5xf1 d6xb5 f1xa1 b5xa3 a1xa3 d8xa5 a3xb4 c5xb4 d5xb4 a5xb4
    hints: {first-move: queen, first-captured: bishop, last: bishop}
  - id: 99
    level: 20
    board: |
      . . . . . . . .
      . . . . . . . .
      n p . . . . . .
      r . . . . . b .
      . R N . . P . .
      . . B . . . . .
      N . . . . R . .
      . r . . b . . .
    solution: c4xa5 g5xf4 f2xf4 b1xb4 f4xb4 a6xb4 c3xe1 b6xa5 e1xb4 a5xb4 a2xb4
    hints: {first-move: knight, first-captured: rook, last: knight}
  - id: 100
    level: 20
    board: |
      . . . . . . . .
      . . . . . . . .
      q . R . . . . .
      . b P . . . . .
      B p . . . . . .
      . . p N . . . .
      . . . B . . . .
      . . r . . b . .
    solution: d2xc3 c1xc3 d3xb4 c3xc5 a4xb5 c5xc6 b5xa6 f1xa6 b4xa6 c6xa6
    hints: {first-move: bishop, first-captured: pawn, last: rook}
