title: The nightriders' watch
author: The Rexsolus project
license: CC0-1.0
source: rexsolus generate --variant nightwatch --level 1-20 --count 40 --seed 1
variants:
  nightwatch:
    note: "Chedoku on a smaller board, with nightriders and short steppers."
    extends: chedoku
    board: 6x6
    pieces:
      H: {name: nightrider, moves: NN}
      W: {name: wazir, moves: W}
      F: {name: ferz, moves: F}
    inventory: HHWWFFRRBKhwfr
variant: nightwatch
puzzles:
  - id: 1
    level: 1
    board: |
      . . . . . .
      . . 1 . 1 .
      . . . . . .
      . . 1 . 1 .
      . . . . . .
      F . . . . .
    solution: 6/6/3F2/6/6/6
  - id: 2
    level: 1
    board: |
      . . 1 . . .
      . . . . . .
      . 1 . . 1 .
      . . 1 . . .
      . . . . . .
      H . 1 . . .
    solution: 6/6/6/6/H5/6
  - id: 3
    level: 2
    board: |
      1 . . . . .
      1 . . . . .
      1 . . . . .
      2 . 1 . . .
      F . . . . .
      2 R 1 . . .
    solution: 6/6/6/6/RF4/6
  - id: 4
    level: 2
    board: |
      1 . 1 1 . 1
      . . 2 . . .
      R . 1 . . .
      H . 2 . . .
      1 . 1 1 . 1
      1 1 . 1 1 1
    solution: 6/6/4H1/6/6/2R3
  - id: 5
    level: 3
    board: |
      1 . . . . .
      . 2 . 1 . .
      . 1 . . . .
      . 1 . . . .
      R 1 . . . .
      F 1 . . . .
    solution: 1RF3/6/6/6/6/6
  - id: 6
    level: 3
    board: |
      . . . . . .
      . . . . 1 .
      F . . 1 . .
      1 . 2 . . .
      B . . . . .
      1 . 1 . . .
    solution: 5B/6/6/6/1F4/6
  - id: 7
    level: 4
    board: |
      1 . . . . .
      . . . 1 . .
      2 . 2 1 2 1
      R 1 . . . 1
      F 1 . . . .
      B 1 . . . .
    solution: 2B3/1F4/1R4/6/6/6
  - id: 8
    level: 4
    board: |
      . 2 . . . 1
      R 1 . . . 1
      R 2 . . . 1
      B 1 1 . . 1
      1 2 1 2 1 .
      1 . 1 1 2 2
    solution: 6/B5/6/6/5R/1R4
  - id: 9
    level: 5
    board: |
      .  .  .  .  .  .
      1  .  1  .  .  .
      w  .  .  .  .  .
      K  -1 .  .  .  .
      -1 .  .  1  .  .
      F  .  .  1  .  .
    solution: 1F4/6/6/6/1w4/2K3
  - id: 10
    level: 5
    board: |
      . 1 1 1 . .
      . . . 1 1 .
      K 2 1 . 2 .
      H . 2 1 1 .
      F . 1 . 1 .
      F . 1 . . .
    solution: 6/2F3/3K2/6/H5/3F2
  - id: 11
    level: 6
    board: |
      . . . . 1 .
      K . . 1 . .
      1 2 1 1 3 .
      H 2 . 2 . .
      F 1 . 2 . .
      B 1 . 1 . .
    solution: 5H/5F/6/2K3/2B3/6
  - id: 12
    level: 6
    board: |
      . . . 1 . 1
      W . 1 . . .
      W 1 . 1 1 1
      H . 1 . . .
      F 2 . 1 . .
      1 . 2 . . .
    solution: H5/4F1/6/6/2W3/1W4
  - id: 13
    level: 7
    board: |
      W . . . 2 1
      R 1 1 . 3 .
      K . . . 2 1
      F 3 1 1 . 1
      1 . . . 1 .
      F . . . 1 .
    solution: 3F2/5K/F5/W3R1/6/6
  - id: 14
    level: 7
    board: |
      f  .  .  .  .  .
      W  .  .  .  2  .
      R  .  -1 2  -1 3
      F  .  1  .  .  .
      B  1  -1 1  -1 2
      1  .  .  .  .  1
    solution: 5B/5W/6/3fFR/6/6
  - id: 15
    level: 8
    board: |
      1 1 . . . .
      W 1 . 2 1 .
      R . 1 . 1 1
      K 1 . . 2 .
      H . . 1 1 1
      F . . . . .
    solution: 2RF2/2W3/6/5K/6/5H
  - id: 16
    level: 8
    board: |
      R . . 2 . .
      K . . 1 . .
      1 1 . 2 . .
      H 2 2 . 1 2
      2 2 1 . 1 2
      F R . 2 . .
    solution: 6/1H4/6/K2R2/3R2/4F1
  - id: 17
    level: 9
    board: |
      1 W . 1 . 1
      1 R 1 . 1 .
      K 2 . 3 . .
      H 1 4 1 1 2
      2 R . . . .
      B 1 1 1 . .
    solution: 6/1H4/R1W3/R5/1B4/K5
  - id: 18
    level: 9
    board: |
      R  .  1  .  .  1
      R  .  1  .  .  1
      1  1  .  2  2  2
      -1 .  .  .  2  .
      K  r  .  1  1  1
      F  1  .  1  .  1
    solution: 6/6/2R3/2rK1R/2F3/6
  - id: 19
    level: 10
    board: |
      1 2 . 3 1 .
      1 1 . . . 1
      H 1 2 1 . 2
      F W . . . .
      B W 1 . . 1
      1 R f 2 . 2
    solution: 2W2R/2F3/4f1/4HW/4B1/6
  - id: 20
    level: 10
    board: |
      R  .  .  .  .  .
      K  .  .  -1 .  1
      -1 .  -1 .  1  .
      1  1  1  2  2  .
      F  h  .  -1 .  .
      B  W  .  1  1  .
    solution: 1h4/6/5W/5R/4FK/5B
  - id: 21
    level: 11
    board: |
      W 1 . . 2 .
      R 1 . 1 . .
      1 . 2 2 . 2
      R 1 . . 2 .
      F w . . 1 .
      B 1 . . 2 .
    solution: 6/4WF/1R2R1/6/2wB2/6
  - id: 22
    level: 11
    board: |
      1 1 1 3 2 .
      K R 1 . 2 .
      1 1 1 3 1 .
      H 3 . 3 . 2
      F 1 2 1 . .
      B R W . . 1
    solution: 5R/3W1H/6/2K1R1/4F1/3B2
  - id: 23
    level: 12
    board: |
      r  .  .  2  .  .
      R  .  .  1  .  -1
      K  -1 .  .  1  .
      F  .  .  2  1  .
      F  .  1  3  .  .
      B  .  .  2  .  .
    solution: 1F4/1r4/2FR1B/6/6/2K3
  - id: 24
    level: 12
    board: |
      F  -1 -1 1  .  1
      -1 .  -1 .  .  .
      F  w  1  .  .  .
      1  h  .  .  1  .
      1  2  1  2  .  .
      B  K  .  .  .  .
    solution: 6/1w2F1/5B/1K4/4h1/2F3
  - id: 25
    level: 13
    board: |
      K . 1 . 3 .
      H W 1 . . 2
      F R 1 . . .
      F R . 2 2 .
      2 3 2 1 . 2
      B 2 . . 1 .
    solution: 3F2/3FR1/4BH/5W/4R1/K5
  - id: 26
    level: 13
    board: |
      K 1 . . . .
      1 f 1 . 2 1
      1 2 . 1 . .
      F 2 2 . . .
      B W r . . .
      1 R 2 . . .
    solution: 2f2B/1R4/6/K5/rF4/1W4
  - id: 27
    level: 14
    board: |
      H  W  .  .  1  .
      H  3  .  4  3  .
      1  R  1  .  .  1
      F  K  3  .  1  1
      1  2  w  2  .  3
      B  -1 W  .  .  1
    solution: 2BK1F/2W2R/4H1/6/2W3/2wH2
  - id: 28
    level: 14
    board: |
      -1 2  .  1  .  .
      K  h  .  1  1  .
      F  W  2  3  .  1
      1  1  1  .  .  .
      B  R  w  -1 .  1
      1  R  1  .  1  .
    solution: 2F2h/wRK3/1R4/6/1B4/5W
  - id: 29
    level: 15
    board: |
      R 1 1 . 2 .
      K 1 . . . .
      H W . . 2 .
      F 2 w 2 . 2
      B 1 4 1 4 1
      1 1 W . . .
    solution: K5/w4B/3H2/W3W1/R5/3F2
  - id: 30
    level: 15
    board: |
      1  W  2  .  .  .
      H  R  1  3  1  1
      1  K  .  .  .  -1
      F  2  h  .  .  .
      F  -1 1  1  .  -1
      B  1  -1 .  .  .
    solution: 3F2/1F4/2KRB1/2Wh1H/6/6
  - id: 31
    level: 16
    board: |
      W  .  .  .  .  .
      R  .  2  1  1  .
      K  -1 2  .  .  2
      F  w  .  3  .  1
      F  h  2  2  1  2
      B  W  .  1  .  .
    solution: wF4/6/3WW1/4K1/h5/1BR1F1
  - id: 32
    level: 16
    board: |
      W  1  .  2  .  .
      -1 .  .  .  .  .
      R  -1 1  1  -1 .
      H  w  1  .  .  2
      H  r  1  .  .  .
      B  h  .  .  -2 -1
    solution: 2R2B/1Hh1H1/w5/6/1W4/r5
  - id: 33
    level: 17
    board: |
      R  w  .  -2 1  1
      K  h  .  .  .  1
      1  1  .  1  1  2
      H  f  1  .  .  .
      1  1  3  .  1  .
      F  R  1  .  .  .
    solution: H5/F1fwK1/2R3/6/3R1h/6
  - id: 34
    level: 17
    board: |
      K W . . . .
      H 1 . . 1 .
      H W 1 1 . .
      1 1 . 2 1 .
      F R 2 5 . .
      F R . . . .
    solution: 6/6/6/2W2H/4KR/1HRWFF
  - id: 35
    level: 18
    board: |
      1 3 1 . 2 1
      2 f 3 3 . .
      H W . . . .
      1 W 3 . 1 .
      F R . 2 . .
      B R r . . .
    solution: 3R2/1R2fW/1B1FrH/3W2/6/6
  - id: 36
    level: 18
    board: |
      H R . . 2 .
      1 K 2 2 1 .
      1 1 1 2 . .
      F 2 . 1 2 2
      B 1 W . . .
      2 H R . 1 .
    solution: B1FK2/1H4/6/R1R3/W1H3/6
  - id: 37
    level: 19
    board: |
      H R . . 2 .
      2 2 W 2 1 1
      2 K 1 . 1 .
      F 3 W 1 . .
      F 1 1 . 4 .
      B H R 2 . .
    solution: F4W/6/6/R1H3/B5/RKH1WF
  - id: 38
    level: 19
    board: |
      R . . . . .
      K 1 . 1 . 3
      H f . 1 . 3
      F W . . . 2
      F R 1 3 1 .
      B 1 . . . 1
    solution: 4FR/6/6/4F1/Wf3R/K1BH2
  - id: 39
    level: 20
    board: |
      H K 2 . 1 .
      H 1 W 2 2 .
      F 1 W 3 2 .
      1 1 1 3 . .
      F 1 R . . 2
      B 1 R . 3 .
    solution: 3W2/6/5F/4KH/H1FRR1/2BW2
  - id: 40
    level: 20
    board: |
      R  h  1  .  1  .
      R  f  1  2  .  1
      K  W  .  .  2  1
      H  3  .  .  .  1
      1  -1 .  1  .  1
      F  W  w  1  1  .
    solution: 6/4W1/F2W2/h1RfK1/2w3/R4H
