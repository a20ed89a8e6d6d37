title: Cannons, horses and soldiers
author: The Rexsolus project
license: CC0-1.0
source: rexsolus generate --variant cannonade --level 1-20 --count 40 --seed 1
variants:
  cannonade:
    note: "Cannons need a screen to fire over, and horses trip on a neighbour."
    extends: solitaire
    board: 5x5
    pieces:
      C: {name: cannon, moves: mRcpR}
      H: {name: horse, moves: nN}
      S: {name: soldier, moves: fsW}
    inventory: RCCCHHHSSSB
variant: cannonade
puzzles:
  - id: 1
    level: 1
    board: |
      . . . . .
      C . . B .
      R . . . .
      . . . . .
      . . . . .
    solution: a3xa4 a4xd4
    hints: {first-move: rook, first-captured: cannon, last: rook}
  - id: 2
    level: 1
    board: |
      . H . . .
      . B . . .
      R . . . .
      . . . . .
      . . . . .
    solution: b4xa3 b5xa3
    hints: {first-move: bishop, first-captured: rook, last: horse}
  - id: 3
    level: 2
    board: |
      . . . . .
      . B H . .
      S . . . .
      . . R . .
      . . . . .
    solution: b4xa3 c4xa3 a3xc2
    hints: {first-move: bishop, first-captured: soldier, last: horse}
  - id: 4
    level: 2
    board: |
      C . . . .
      . . . . .
      B . . . .
      H . . . .
      S . . . .
    solution: a5xa2 a1xa2 a2xa3
    hints: {first-move: cannon, first-captured: horse, last: soldier}
  - id: 5
    level: 3
    board: |
      R . . . .
      . S . . .
      . S . . B
      . . . H .
      . . . . .
    solution: b3xb4 e3xd2 d2xb4 b4xa5
    hints: {first-move: soldier, first-captured: soldier, last: bishop}
  - id: 6
    level: 3
    board: |
      . . . . .
      . . . C .
      . H . . B
      . . . . S
      . . . . .
    solution: e3xd4 b3xd4 d4xe2
    hints: {first-move: bishop, first-captured: cannon, last: horse}
  - id: 7
    level: 4
    board: |
      . . . . S
      . . . . R
      S . . . C
      C . . . .
      . . . . .
    solution: e4xe5 e5xe3 e3xa3 a3xa2
    hints: {first-move: rook, first-captured: soldier, last: rook}
  - id: 8
    level: 4
    board: |
      . . . . .
      B H . . C
      H . . . .
      S . . . .
      . . . . .
    solution: a2xa3 e4xa4 a3xa4 a4xb4
    hints: {first-move: soldier, first-captured: horse, last: soldier}
  - id: 9
    level: 5
    board: |
      . . H . .
      . . . . .
      . H B . C
      . S . . .
      . . . . .
    solution: e3xb3 c5xb3 b2xb3 b3xc3
    hints: {first-move: cannon, first-captured: horse, last: soldier}
  - id: 10
    level: 5
    board: |
      . . . . .
      . . . C .
      C R . . .
      . . S . B
      . H . . .
    solution: b3xa3 b1xa3 a3xc2 c2xd4 d4xe2
    hints: {first-move: rook, first-captured: cannon, last: horse}
  - id: 11
    level: 6
    board: |
      . . . . .
      . . B . .
      . . R . .
      . . . S C
      . . H . .
    solution: c4xe2 d2xe2 c1xe2 e2xc3
    hints: {first-move: bishop, first-captured: cannon, last: horse}
  - id: 12
    level: 6
    board: |
      . B . . .
      . . . S .
      . . . C .
      . . H . C
      . . R . .
    solution: b5xd3 d3xe2 c2xd4 d4xe2 e2xc1
    hints: {first-move: bishop, first-captured: cannon, last: horse}
  - id: 13
    level: 7
    board: |
      C . R S .
      . . B . .
      . . S . .
      . . . . .
      . . . . .
    solution: a5xd5 c3xc4 c4xc5 c5xd5
    hints: {first-move: cannon, first-captured: soldier, last: soldier}
  - id: 14
    level: 7
    board: |
      . . C . .
      B C H H .
      . . . . .
      R . . . .
      . . . . .
    solution: b4xd4 d4xa4 a2xa4 a4xc4 c4xc5
    hints: {first-move: cannon, first-captured: horse, last: rook}
  - id: 15
    level: 8
    board: |
      . . . . .
      . . . . .
      . H S . .
      B . C . H
      R . . . .
    solution: a1xa2 a2xc2 e2xc3 c2xc3 c3xb3
    hints: {first-move: rook, first-captured: bishop, last: rook}
  - id: 16
    level: 8
    board: |
      . . . . .
      . . . . .
      . S . . H
      B . . . .
      . . S H C
    solution: e3xd1 a2xb3 b3xd1 c1xd1 d1xe1
    hints: {first-move: horse, first-captured: horse, last: soldier}
  - id: 17
    level: 9
    board: |
      H . S . R
      . B . . .
      . . S C .
      . . . . .
      . . . . .
    solution: e5xc5 b4xa5 a5xc3 c5xc3 c3xd3
    hints: {first-move: rook, first-captured: soldier, last: rook}
  - id: 18
    level: 9
    board: |
      . H . . .
      B R C . .
      . . . . .
      . . . . H
      . S . . .
    solution: b4xb1 b1xb5 a4xb5 b5xc4 c4xe2
    hints: {first-move: rook, first-captured: soldier, last: bishop}
  - id: 19
    level: 10
    board: |
      . . . . .
      . . . . .
      . B . . .
      H R . . C
      . . C S .
    solution: b2xe2 b3xd1 d1xe2 a2xc1 c1xe2
    hints: {first-move: rook, first-captured: cannon, last: horse}
  - id: 20
    level: 10
    board: |
      . . S . .
      . C . H S
      . . . . .
      . S . . .
      R . . C B
    solution: a1xd1 e1xb4 b4xc5 d1xd4 e4xd4 c5xd4 d4xb2
    hints: {first-move: rook, first-captured: cannon, last: bishop}
  - id: 21
    level: 11
    board: |
      . H S . .
      S . . . .
      . . B . .
      R H . . .
      . . C . .
    solution: c1xc5 b5xc3 a2xa4 c3xa4 b2xa4 a4xc5
    hints: {first-move: cannon, first-captured: soldier, last: horse}
  - id: 22
    level: 11
    board: |
      . . H . .
      . C . . R
      B . . . S
      . . . . .
      . . . . C
    solution: a3xb4 b4xc5 c5xe3 e4xe3 e3xe1
    hints: {first-move: bishop, first-captured: cannon, last: rook}
  - id: 23
    level: 12
    board: |
      . . . . .
      S . . B C
      . . . . .
      H . . . .
      R C S . .
    solution: e4xa4 d4xa1 c1xb1 a4xa1 b1xa1 a1xa2
    hints: {first-move: cannon, first-captured: soldier, last: soldier}
  - id: 24
    level: 12
    board: |
      C . . . S
      . . . C .
      . . . . R
      . S H . .
      . . B . .
    solution: c1xb2 c2xd4 b2xd4 d4xe5 e3xe5 e5xa5
    hints: {first-move: bishop, first-captured: soldier, last: rook}
  - id: 25
    level: 13
    board: |
      . H . . .
      H . . B .
      . . H . .
      . S . . S
      . . . . .
    solution: b5xd4 d4xe2 e2xc3 c3xa4 a4xb2
    hints: {first-move: horse, first-captured: bishop, last: horse}
  - id: 26
    level: 13
    board: |
      . . C S C
      . . B . .
      . . C H .
      . . . . .
      . . . . .
    solution: c3xc5 c5xe5 d5xe5 d3xe5 e5xc4
    hints: {first-move: cannon, first-captured: cannon, last: horse}
  - id: 27
    level: 14
    board: |
      . . . . C
      . . . . .
      . . S H .
      . . . S .
      B R C . .
    solution: b1xc1 d2xd3 c1xc3 d3xc3 a1xc3 c3xe5
    hints: {first-move: rook, first-captured: cannon, last: bishop}
  - id: 28
    level: 14
    board: |
      . . . B .
      . C . . .
      . . . . .
      H . . . R
      S C S . .
    solution: d5xa2 e2xa2 c1xb1 a2xa1 a1xb1 b1xb4
    hints: {first-move: bishop, first-captured: horse, last: rook}
  - id: 29
    level: 15
    board: |
      . . . . .
      H B C R .
      . . . H S
      . . . . S
      . . . . .
    solution: e2xe3 e3xd3 d3xd4 d4xc4 c4xb4 b4xa4
    hints: {first-move: soldier, first-captured: soldier, last: soldier}
  - id: 30
    level: 15
    board: |
      . . . B .
      . C . . H
      . . . . .
      . H . . H
      . C S S .
    solution: e2xc1 d5xe4 d1xc1 e4xb1 b4xb1 c1xb1 b1xb2
    hints: {first-move: horse, first-captured: soldier, last: soldier}
  - id: 31
    level: 16
    board: |
      . S S C B
      H . C . .
      . H S . .
      . . . . .
      . . . . .
    solution: a4xc5 b3xc5 b5xc5 c3xc4 c4xc5 c5xd5 d5xe5
    hints: {first-move: horse, first-captured: soldier, last: soldier}
  - id: 32
    level: 16
    board: |
      C . R B .
      . . H . .
      . . S . .
      . . H . .
      . . S . .
    solution: c1xc2 c2xc3 c3xc4 c4xc5 a5xd5 c5xd5
    hints: {first-move: soldier, first-captured: horse, last: soldier}
  - id: 33
    level: 17
    board: |
      . . . . .
      . . . . .
      . . C . .
      . . R S B
      . C . S C
    solution: b1xe1 d1xe1 e1xe2 e2xd2 d2xc2 c2xc3
    hints: {first-move: cannon, first-captured: cannon, last: soldier}
  - id: 34
    level: 17
    board: |
      . . . . .
      . B . R .
      C . H . .
      S . . . S
      C . C . .
    solution: a1xa3 b4xa3 c3xa2 a3xc1 a2xc1 c1xe2 e2xd4
    hints: {first-move: cannon, first-captured: cannon, last: horse}
  - id: 35
    level: 18
    board: |
      H . . . B
      C . H . S
      . C . . .
      R . . . H
      . . . . .
    solution: a4xe4 a2xe2 e2xe4 e4xe5 e5xa5 c4xa5 a5xb3
    hints: {first-move: cannon, first-captured: soldier, last: horse}
  - id: 36
    level: 18
    board: |
      H . . . H
      . . C . .
      . . H . .
      C S . B .
      . . . S .
    solution: c3xd1 d1xb2 a2xd2 a5xc4 e5xc4 b2xc4 c4xd2
    hints: {first-move: horse, first-captured: soldier, last: horse}
  - id: 37
    level: 19
    board: |
      . . . . .
      . S H . S
      . R . . .
      . C . B .
      H H . . .
    solution: a1xb3 b2xb4 b3xd2 b4xe4 c4xd2 b1xd2 d2xe4
    hints: {first-move: horse, first-captured: rook, last: horse}
  - id: 38
    level: 19
    board: |
      . . . . .
      . H C S H
      C . . . .
      . R . B C
      . . . . .
    solution: c4xe4 e2xb2 e4xb4 d2xb4 b4xa3 a3xb2 b2xd4
    hints: {first-move: cannon, first-captured: horse, last: bishop}
  - id: 39
    level: 20
    board: |
      . . . . .
      . S . B .
      C . . H .
      . . C . .
      R S . H S
    solution: d3xb4 b4xc2 e1xd1 c2xa3 a3xb1 a1xb1 b1xd1 d1xd4
    hints: {first-move: horse, first-captured: soldier, last: rook}
  - id: 40
    level: 20
    board: |
      . R . . .
      . . S S .
      . . H B .
      . . H . H
      . C . . .
    solution: d3xc2 c2xb1 c4xd4 e2xd4 d4xb5 b5xc3 c3xb1
    hints: {first-move: bishop, first-captured: horse, last: horse}
