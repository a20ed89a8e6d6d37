variant: ranger
puzzles:
  - {id: 1, board: 2Q1/1B2/4/P1N1}
  - {id: 2, board: 4/R1B1/4/N3}
