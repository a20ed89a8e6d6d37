title: A bit of everything
author: The Rexsolus project
license: CC0-1.0
ignore: [inventory, duplicate-puzzle]
edition: {year: 2026, draft: no}
variants:
  herd:
    extends: solitaire
    board: 5x4
    capture-limit: 3
    inventory: any
    pieces:
      C: {name: camel, moves: C}
  crowd:
    extends: chedoku
    board: 4x4
    stand-on-targets: true
variant: solitaire
puzzles:
  - id: "007"
    level: beginner
    board: |
      . . Q .
      . B . .
      . . . .
      P . N .
    solution: c4xb3 c1xb3 b3xa1
    hints: {first-move: queen, first-captured: bishop, last: knight}
    note: |-
      Two lines; the "second"
      has é, ♞ and a \ in it.
  - id: "008"
    variant: herd
    level: beginner
    board: |
      . C . . .
      . . * . .
      . . . . .
      R . . . .
    captures-left: {a1: 0}
    solution: b4xa1
    tags: [walls, {stars: 3}]
    two words: "\u001B[1m\t"
    code: 007
    opcode-board: kept
  - id: set-20
    variant: crowd
    title: "No"
    board: |
      . . . .
      . . . .
      n . . .
      K . . .
    targets: {a1: 1, b2: -1}
    solution: 4/4/K3/3n
    rating: 1500
  - id: set-12
    variant: chedoku
    board: |
      . . . . . . 1 .
      . . . . . . 1 1
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      K . . . . . . .
    solution: 7K/8/8/8/8/8/8/8
    rating: 1420
