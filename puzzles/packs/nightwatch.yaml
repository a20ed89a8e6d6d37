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
      1 . 1 . . .
      . . . . . .
      1 . 1 . . .
      . . . 1 . .
      . . . . 1 .
      B . . . . 1
    solution: 6/1B4/6/6/6/6
  - id: 2
    level: 1
    board: |
      . 1 . 1 . .
      . . . . . .
      . 1 . 1 . .
      . . . . . .
      . . . . . .
      F . . . . .
    solution: 6/2F3/6/6/6/6
  - id: 3
    level: 2
    board: |
      . . . 1 1 .
      . . . . . 1
      . 1 . . 1 .
      . . . 1 . .
      W . . . . .
      H . . 1 . .
    solution: 5W/6/6/6/5H/6
  - id: 4
    level: 2
    board: |
      1 . . . 1 .
      . 1 . 1 . .
      . . . . . .
      K 1 . 1 . .
      1 . . 1 2 1
      B . . 1 . 2
    solution: 6/6/2B3/6/6/4K1
  - id: 5
    level: 3
    board: |
      . 1 . . 1 .
      . . 1 1 . .
      . 1 . 1 . .
      . . 1 1 . .
      W 1 . . 1 .
      H . . . . .
    solution: 6/6/2W2H/6/6/6
  - id: 6
    level: 3
    board: |
      . . . . . .
      . . . . . .
      . . . . . .
      F . . . . .
      1 . 1 . 1 .
      F . . . . .
    solution: 6/6/6/6/6/1F3F
  - id: 7
    level: 4
    board: |
      . . . . . .
      . 1 . . . .
      . . 2 . 1 .
      K . . . . .
      F 1 2 1 1 .
      B 1 . 1 . .
    solution: B5/6/6/3F2/6/2K3
  - id: 8
    level: 4
    board: |
      W . . . . .
      R . . . . .
      2 . 1 . . .
      F . . . . .
      2 1 1 . . .
      1 . 1 1 1 1
    solution: 6/6/6/WF4/6/1R4
  - id: 9
    level: 5
    board: |
      K . . . . 1
      1 . . . 1 .
      F 1 . 1 . .
      1 . . . . .
      B . . . 1 1
      1 w . . 2 .
    solution: 6/6/6/2B3/1Fw3/5K
  - id: 10
    level: 5
    board: |
      R 1 1 . . .
      K . 1 1 . .
      F 1 2 . 1 .
      2 2 . 2 1 1
      1 W 2 . . .
      1 1 2 . . .
    solution: 6/F5/3W2/2R3/1K4/6
  - id: 11
    level: 6
    board: |
      1 . . 1 . 2
      1 . 2 . . 1
      K . 1 1 . .
      1 1 . 1 . 1
      H 1 1 2 . 2
      F R . . . 1
    solution: 6/6/1F2HR/2K3/6/6
  - id: 12
    level: 6
    board: |
      . 1 . 1 1 1
      . . 2 . . .
      W . . 2 1 1
      R . . . 2 1
      R . . . 1 .
      B . . . 2 .
    solution: 6/3WRR/6/6/5B/6
  - id: 13
    level: 7
    board: |
      H . 1 . . 1
      1 . 1 . . .
      F . 1 . . 2
      2 . . 1 2 2
      F 1 . 1 . .
      B R . . 1 .
    solution: 1F4/4HR/6/6/5F/2B3
  - id: 14
    level: 7
    board: |
      W  .  1  2  1  .
      1  .  2  .  1  1
      R  .  1  2  1  1
      K  .  1  .  1  1
      -1 -1 .  .  .  .
      F  r  .  -1 .  1
    solution: 1F3R/3W2/6/3K2/3r2/6
  - id: 15
    level: 8
    board: |
      R . . 1 1 .
      2 1 1 . 2 1
      R 1 1 2 3 .
      K . 2 . . 1
      H . 1 . 2 .
      B . 1 . 2 .
    solution: 5H/3R2/6/3KR1/3B2/6
  - id: 16
    level: 8
    board: |
      W . . 1 . .
      R 1 . . . .
      K 1 . . 1 .
      H 2 2 2 1 1
      2 2 . 1 . .
      F 1 1 1 . .
    solution: 6/6/F5/R5/2W2H/K5
  - id: 17
    level: 9
    board: |
      1 . 3 . 2 .
      W 2 1 1 1 .
      K . . . 1 .
      F 1 . . . .
      F W 3 . 1 .
      B 1 . . . .
    solution: 1W1K2/5F/B5/6/6/2WF2
  - id: 18
    level: 9
    board: |
      H 1 1 1 . .
      1 . . . . .
      H . . 2 . 1
      1 1 2 . . 1
      F w 1 . . .
      B K . 2 . .
    solution: K5/1H4/B5/6/4H1/Fw4
  - id: 19
    level: 10
    board: |
      K . 1 . 1 .
      2 1 3 1 2 .
      F w 1 . . .
      1 1 . 2 1 .
      1 R 2 . . .
      B R 1 . . .
    solution: 1F3K/5R/5w/2R3/6/1B4
  - id: 20
    level: 10
    board: |
      W . . . . 1
      1 . 1 . 2 .
      R 1 1 . 1 .
      K 1 . 1 2 1
      H 2 1 . . 1
      F f . . . .
    solution: 2f3/5R/5K/F1W3/6/3H2
  - id: 21
    level: 11
    board: |
      K  1  .  -1 .  .
      2  .  3  .  .  .
      H  h  .  1  .  .
      F  3  2  .  1  1
      1  W  1  .  .  .
      1  R  .  -1 .  .
    solution: 4H1/1W4/FK4/R5/1h4/6
  - id: 22
    level: 11
    board: |
      F R 3 . 1 .
      3 2 . . . .
      1 R 4 1 2 .
      3 2 3 . 1 .
      F K 1 1 1 .
      B H 1 1 . .
    solution: 1B4/2RFH1/1K4/3R1F/6/6
  - id: 23
    level: 12
    board: |
      W  .  .  .  .  .
      K  .  .  .  1  .
      1  1  .  1  .  .
      F  2  1  .  .  1
      B  r  2  .  1  .
      -1 W  .  .  .  1
    solution: 5B/6/6/K5/rW3W/1F4
  - id: 24
    level: 12
    board: |
      r  .  .  1  1  .
      W  .  1  .  2  .
      R  -1 .  .  1  -1
      1  1  1  .  .  .
      F  .  .  -1 2  .
      B  w  .  .  1  .
    solution: 1w4/1F1W2/3r2/4RB/6/6
  - id: 25
    level: 13
    board: |
      H K . . . .
      1 3 . 1 . 1
      F 2 . . 2 .
      1 1 1 . 1 1
      F 3 W 1 . .
      B 1 R . . .
    solution: KRF3/6/5W/6/H5/F1B3
  - id: 26
    level: 13
    board: |
      K  4  1  .  .  2
      H  W  1  1  4  .
      1  1  .  .  .  1
      1  R  w  .  3  .
      B  1  f  .  .  1
      1  R  -1 .  .  .
    solution: f2RR1/K5/2HBW1/6/2w3/6
  - id: 27
    level: 14
    board: |
      1  1  .  .  -1 .
      1  W  2  .  .  .
      H  2  1  2  .  2
      2  R  .  .  .  1
      F  2  r  -1 .  .
      B  H  2  .  .  .
    solution: 6/6/R5/3H2/4rB/FW2H1
  - id: 28
    level: 14
    board: |
      h  2  1  1  .  .
      R  .  .  2  .  1
      K  r  1  .  -1 .
      H  1  .  .  1  -1
      F  1  .  .  .  -1
      B  -1 .  -1 1  -1
    solution: 4BF/2K1R1/H4r/2h3/6/6
  - id: 29
    level: 15
    board: |
      F 2 1 . 4 .
      2 3 . 4 . .
      1 R . . 3 .
      F 2 W . . .
      2 K 1 . 2 .
      B H W . . .
    solution: K5/2R1WF/2B2H/W2F2/6/6
  - id: 30
    level: 15
    board: |
      K  W  .  1  .  .
      H  W  .  1  2  .
      3  2  2  .  .  .
      F  R  1  1  3  .
      F  3  .  3  .  .
      B  -1 f  1  .  .
    solution: 6/6/3RWF/KF4/f1W3/H1B3
  - id: 31
    level: 16
    board: |
      W  1  .  .  .  .
      K  .  2  1  .  .
      H  w  .  1  1  1
      F  1  .  .  .  1
      1  f  .  .  .  .
      B  W  .  -1 .  .
    solution: K1B1H1/fW4/F5/6/6/W1w3
  - id: 32
    level: 16
    board: |
      F  2  .  1  .  .
      2  W  2  .  1  .
      1  1  1  1  .  .
      -1 R  w  -1 .  .
      B  -1 h  .  -2 .
      -1 K  f  .  .  .
    solution: K4F/1R1W2/6/1B4/w5/2hf2
  - id: 33
    level: 17
    board: |
      R  .  .  1  .  .
      R  w  1  1  1  .
      1  1  .  .  .  1
      K  -1 .  .  2  .
      H  W  .  .  2  .
      B  W  2  2  1  1
    solution: 6/6/2WRW1/2wB2/1HRK2/6
  - id: 34
    level: 17
    board: |
      R  r  .  .  1  1
      K  h  .  .  -1 1
      H  -2 .  -1 .  -1
      -1 f  .  .  1  .
      F  -1 2  1  1  .
      -1 W  .  .  .  1
    solution: f5/W1H3/r5/1F1h1R/6/3K2
  - id: 35
    level: 18
    board: |
      R  1  .  .  2  1
      K  1  .  .  1  .
      -1 -1 w  -1 .  .
      H  R  r  .  .  1
      1  1  W  2  .  1
      B  -1 W  .  1  1
    solution: 2KW2/3B1W/2r3/4H1/2R1R1/2w3
  - id: 36
    level: 18
    board: |
      H W 1 1 1 .
      H R . 2 . .
      F R 1 . . .
      2 1 3 . 3 4
      F 1 . 1 2 .
      B K W . . 2
    solution: F5/1H3F/3WBR/3R2/5K/3HW1
  - id: 37
    level: 19
    board: |
      H 1 W . . 1
      H K R . . 2
      1 2 2 . . .
      F 1 2 . 4 3
      1 1 3 3 . .
      B 1 R W 1 .
    solution: 6/3H2/3RBW/3K2/4RW/3F1H
  - id: 38
    level: 19
    board: |
      2  f  w  .  .  .
      K  W  -1 .  -2 .
      H  R  1  1  .  1
      1  -1 2  2  .  2
      -1 R  r  .  .  .
      F  -1 2  .  .  .
    solution: 2Rf2/Rr4/K3F1/4W1/1w2H1/6
  - id: 39
    level: 20
    board: |
      F K R W 3 .
      2 H 1 W 2 .
      3 H 2 1 2 1
      2 2 2 2 . 1
      B 1 1 2 . .
      1 F 1 R . .
    solution: WWFK2/1B1F2/6/4R1/R3H1/5H
  - id: 40
    level: 20
    board: |
      R  -1 .  .  .  .
      K  h  .  .  1  .
      2  1  2  1  1  .
      F  2  w  .  .  .
      F  W  2  .  .  .
      B  W  r  .  2  -1
    solution: 6/3h1W/5R/2K2w/3rWF/1F1B2
