variant: solo
puzzles:
  - {id: 1, board: 8/8/8/1B6/8/3R4/3K4/8}
