variant: chedoku
puzzles:
  - {id: 1, board: 8/8/8/8/8/8/8/N7, targets: {f7: 1, g6: 1}}
