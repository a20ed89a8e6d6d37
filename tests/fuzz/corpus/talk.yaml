# The one file that the protocols' fuzz inputs can name.
variants:
  zoo: {extends: ranger, capture-limit: 1, pieces: {C: {name: camel, moves: C}}}
  open: {extends: chedoku, board: any, stand-on-targets: true, count-occupied: true}
puzzles:
  - {variant: solitaire, board: 2Q1/1B2/4/P1N1, title: One, note: Draw near.}
  - {variant: open, board: 3/3/Nn1, targets: {c2: 1, a1: 0, b3: -12}}
  - {board: nonsense}
  - {variant: zoo, board: 1R10/12/12/C11/4*7/12/12/12/12/PK10}
  - {variant: open, board: 2/Rp, targets: {a2: 1}}
