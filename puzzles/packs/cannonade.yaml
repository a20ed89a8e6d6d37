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
      . . . . .
      . . . . .
      . . H H S
      . . . . .
    solution: e2xd2 d2xc2
    hints: {first-move: soldier, first-captured: horse, last: soldier}
  - id: 2
    level: 1
    board: |
      . . . . .
      . . . . .
      H . . . .
      . . C . .
      . . . . B
    solution: a3xc2 c2xe1
    hints: {first-move: horse, first-captured: cannon, last: horse}
  - id: 3
    level: 2
    board: |
      H . . B .
      . . S . .
      . . . . .
      . R . . .
      . . . . .
    solution: d5xc4 a5xc4 c4xb2
    hints: {first-move: bishop, first-captured: soldier, last: horse}
  - id: 4
    level: 2
    board: |
      . . . . .
      . . . . .
      . . . . .
      C . R H .
      B . . . .
    solution: c2xd2 d2xa2 a2xa1
    hints: {first-move: rook, first-captured: horse, last: rook}
  - id: 5
    level: 3
    board: |
      . . . . .
      . . . S C
      . . B . .
      . . . R .
      . . . . .
    solution: c3xd4 d2xd4 d4xe4
    hints: {first-move: bishop, first-captured: soldier, last: rook}
  - id: 6
    level: 3
    board: |
      . . . . .
      . . . . .
      . B . . .
      . . . . .
      . . H C S
    solution: b3xd1 e1xd1 d1xc1
    hints: {first-move: bishop, first-captured: cannon, last: soldier}
  - id: 7
    level: 4
    board: |
      . . . H .
      . B . . .
      . . . . .
      R . . . .
      S . C . .
    solution: d5xb4 a1xa2 b4xa2 a2xc1
    hints: {first-move: horse, first-captured: bishop, last: horse}
  - id: 8
    level: 4
    board: |
      . . B . .
      . . . . .
      . . C . H
      . . . . C
      . . R . .
    solution: c1xc3 c5xe3 c3xe3 e3xe2
    hints: {first-move: rook, first-captured: cannon, last: rook}
  - id: 9
    level: 5
    board: |
      C . . H .
      . . S . .
      . . . R .
      B . . . .
      . . . . .
    solution: a2xc4 c4xd5 d3xd5 d5xa5
    hints: {first-move: bishop, first-captured: soldier, last: rook}
  - id: 10
    level: 5
    board: |
      . C . . R
      . S H . .
      . . . . .
      . . . . .
      . . . . B
    solution: e5xb5 e1xb4 b5xb4 b4xc4
    hints: {first-move: rook, first-captured: cannon, last: rook}
  - id: 11
    level: 6
    board: |
      . . . . .
      . . . . .
      . C . . .
      . . B . .
      . . S H H
    solution: c2xb3 b3xd1 c1xd1 d1xe1
    hints: {first-move: bishop, first-captured: cannon, last: soldier}
  - id: 12
    level: 6
    board: |
      . . . . .
      . H . . .
      . . . . .
      R . . . .
      . C C S .
    solution: b4xa2 a2xc1 d1xc1 c1xb1
    hints: {first-move: horse, first-captured: rook, last: soldier}
  - id: 13
    level: 7
    board: |
      S . S . .
      . . . . .
      H . . . C
      . B . H .
      . . . R .
    solution: d1xd2 b2xa3 a3xc5 c5xe3 e3xd2 d2xa5
    hints: {first-move: rook, first-captured: horse, last: bishop}
  - id: 14
    level: 7
    board: |
      . . . . .
      . S . . .
      . H H . .
      B R . . .
      . . S . .
    solution: b2xa2 b3xc1 c3xa2 c1xa2 a2xb4
    hints: {first-move: rook, first-captured: bishop, last: horse}
  - id: 15
    level: 8
    board: |
      . B . . .
      H C . S .
      C . . . S
      . . . H .
      . . . R .
    solution: d1xd2 d2xd4 d4xb4 b5xa4 b4xa4 a4xa3 a3xe3
    hints: {first-move: rook, first-captured: horse, last: rook}
  - id: 16
    level: 8
    board: |
      R . H . .
      S . S . .
      . C . . .
      . . . . .
      . . B . .
    solution: a5xa4 a4xc4 c4xc1 c5xb3 b3xc1
    hints: {first-move: rook, first-captured: soldier, last: horse}
  - id: 17
    level: 9
    board: |
      . B . C .
      . . . . .
      C . . . .
      S . H . .
      . R . . .
    solution: a2xa3 c2xa3 a3xb5 b1xb5 b5xd5
    hints: {first-move: soldier, first-captured: cannon, last: rook}
  - id: 18
    level: 9
    board: |
      . . H . .
      . . . . S
      R . B . .
      . . . S .
      . . C . .
    solution: c5xe4 e4xd2 c3xd2 d2xc1 c1xa3
    hints: {first-move: horse, first-captured: soldier, last: bishop}
  - id: 19
    level: 10
    board: |
      . . R . .
      . . . . .
      H . . . H
      . S . . .
      B S . C .
    solution: e3xd1 d1xb2 b1xb2 a1xb2 b2xa3 a3xc5
    hints: {first-move: horse, first-captured: cannon, last: bishop}
  - id: 20
    level: 10
    board: |
      . . C . .
      . . . C R
      . . . . .
      B . H . .
      . . S S .
    solution: e4xd4 d4xd1 c5xc1 d1xc1 c1xc2 c2xa2
    hints: {first-move: rook, first-captured: cannon, last: rook}
  - id: 21
    level: 11
    board: |
      . . . . .
      . . . . .
      . . C . .
      C . S B R
      . . . . H
    solution: e1xc2 a2xd2 e2xd2 d2xc2 c2xc3
    hints: {first-move: horse, first-captured: soldier, last: rook}
  - id: 22
    level: 11
    board: |
      S . . . .
      . S . . .
      . C . C .
      . B H . R
      . . C . .
    solution: c2xb4 e2xb2 b2xb3 b4xd3 d3xc1 c1xb3 b3xa5
    hints: {first-move: horse, first-captured: soldier, last: horse}
  - id: 23
    level: 12
    board: |
      . . . R H
      . S B . .
      . C . . H
      . . . C .
      . . S . .
    solution: b4xc4 e3xc4 d5xd2 e5xc4 c4xd2 d2xb3 b3xc1
    hints: {first-move: soldier, first-captured: bishop, last: horse}
  - id: 24
    level: 12
    board: |
      . B . R H
      . . S C .
      . . S . .
      C . . . .
      . . . . .
    solution: d5xd4 c3xc4 e5xc4 d4xc4 b5xc4 c4xa2
    hints: {first-move: rook, first-captured: cannon, last: bishop}
  - id: 25
    level: 13
    board: |
      . . . . .
      S H . . .
      B . . . .
      . R . . H
      . . S . C
    solution: b2xe2 a4xb4 a3xb4 b4xe1 e2xe1 e1xc1
    hints: {first-move: rook, first-captured: horse, last: rook}
  - id: 26
    level: 13
    board: |
      B . C S H
      . . . . S
      R . . . .
      . . . . .
      . . H . .
    solution: e4xe5 e5xd5 d5xc5 a3xa5 a5xc5 c5xc1
    hints: {first-move: soldier, first-captured: horse, last: rook}
  - id: 27
    level: 14
    board: |
      H . . . .
      B H . C .
      S C . . C
      . S . . .
      . . . . .
    solution: d4xa4 b2xb3 e3xa3 b3xb4 b4xa4 a3xa5 a4xa5
    hints: {first-move: cannon, first-captured: bishop, last: soldier}
  - id: 28
    level: 14
    board: |
      . S . . .
      B . . . S
      . H . . .
      . . C . S
      . R C . .
    solution: b3xc1 a4xb5 b5xe2 b1xc1 c1xc2 c2xe2 e2xe4
    hints: {first-move: horse, first-captured: cannon, last: rook}
  - id: 29
    level: 15
    board: |
      H . R . H
      B . S S .
      . C . . .
      . C . . .
      . . . . .
    solution: a4xb3 d4xc4 b3xc4 a5xc4 c5xc4 e5xc4 c4xb2
    hints: {first-move: bishop, first-captured: cannon, last: horse}
  - id: 30
    level: 15
    board: |
      R S . . .
      H . . C .
      . . B . .
      . . . . H
      . . S . .
    solution: a4xc3 a5xb5 c3xb5 b5xd4 d4xe2 e2xc1
    hints: {first-move: horse, first-captured: bishop, last: horse}
  - id: 31
    level: 16
    board: |
      . . . . .
      . . H . H
      . H . S .
      C C . . B
      . R . . .
    solution: c4xb2 b2xd3 e2xd3 d3xe4 e4xb1 b1xa2 a2xb3
    hints: {first-move: horse, first-captured: cannon, last: bishop}
  - id: 32
    level: 16
    board: |
      . . C S .
      . S . . .
      . C . S .
      . . . . .
      R H . B H
    solution: d5xc5 e1xd3 a1xb1 d3xc5 c5xb3 d1xb3 b1xb3 b3xb4
    hints: {first-move: soldier, first-captured: cannon, last: rook}
  - id: 33
    level: 17
    board: |
      . . . H .
      . . . C R
      . . . . S
      . . B S C
      . C . . .
    solution: c2xb1 b1xe4 d2xe2 e2xe3 e3xe4 e4xd4 d4xd5
    hints: {first-move: bishop, first-captured: cannon, last: soldier}
  - id: 34
    level: 17
    board: |
      . . S . .
      . . C B .
      S C . . R
      . . S . .
      . H . . H
    solution: d4xc5 e3xb3 e1xc2 c2xa3 c5xa3 b3xa3 b1xa3 a3xc4
    hints: {first-move: bishop, first-captured: soldier, last: horse}
  - id: 35
    level: 18
    board: |
      . . . B .
      . . . H .
      . S . C .
      . . H . .
      R . . . H
    solution: d5xb3 d4xb3 b3xa1 a1xc2 c2xe1 e1xd3
    hints: {first-move: bishop, first-captured: soldier, last: horse}
  - id: 36
    level: 18
    board: |
      . . . . H
      . S B . .
      . . . . C
      . . . C .
      . C S R .
    solution: b4xc4 e5xc4 c4xe3 e3xd1 b1xd1 c1xd1 d1xd2
    hints: {first-move: soldier, first-captured: bishop, last: soldier}
  - id: 37
    level: 19
    board: |
      . . . . H
      H . C . .
      B . . . .
      S C S . C
      . . . R .
    solution: e5xc4 c4xb2 e2xb2 c2xb2 a2xb2 a3xb2 a4xb2 b2xd1
    hints: {first-move: horse, first-captured: cannon, last: horse}
  - id: 38
    level: 19
    board: |
      . . C S .
      H . . . .
      . . H C .
      H . . . .
      . B . . R
    solution: a2xc3 d5xc5 c3xa4 a4xc5 b1xd3 c5xd3 d3xe1
    hints: {first-move: horse, first-captured: horse, last: horse}
  - id: 39
    level: 20
    board: |
      . . . H .
      . . . . H
      . . H . .
      B C . . .
      . R . C S
    solution: d5xc3 e1xd1 e4xc3 c3xd1 d1xb2 b1xb2 b2xa2
    hints: {first-move: horse, first-captured: horse, last: rook}
  - id: 40
    level: 20
    board: |
      . . C . .
      . . . . .
      . H B R .
      . . . . H
      H . . S C
    solution: a1xb3 b3xc5 c5xd3 d3xe1 c3xe1 d1xe1 e1xe2
    hints: {first-move: horse, first-captured: horse, last: soldier}
