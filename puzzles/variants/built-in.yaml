# Every reader knows these, so files never carry them and their rules can never change.
variants:
  solitaire:
    note: ThinkFun's Solitaire Chess.
    kind: capture
    board: 4x4
    inventory: KQRRBBNNPP
  solo:
    note: Solo Chess, with two captures a piece and a king that must last.
    kind: capture
    board: 8x8
    capture-limit: 2
    survivor: K
  ranger:
    note: Captures without limit, on a board of any size.
    kind: capture
    board: any
  chedoku:
    note: Chedoku, where the numbers count threats.
    kind: threat
    board: 8x8
