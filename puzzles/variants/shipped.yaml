# These come with the programs, and travel inside any file that uses them, as a user's variants do.
variants:
  melee:
    note: Chess Melee, where the colours take turns and capture each other.
    kind: capture
    board: 8x8
    colours: alternate
    count-last-piece: false
  safari:
    note: Long leapers on a small plain.
    extends: solitaire
    board: 5x5
    pieces:
      C: {name: camel, moves: C}
      Z: {name: zebra, moves: Z}
      E: {name: elephant, moves: FA}
    inventory: RBNNCCZZEEPP
  cannonade:
    note: Cannons need a screen to fire over, and horses trip on a neighbour.
    extends: solitaire
    board: 5x5
    pieces:
      C: {name: cannon, moves: mRcpR}
      H: {name: horse, moves: nN}
      S: {name: soldier, moves: fsW}
    inventory: RCCCHHHSSSB
  meadow:
    note: Grasshoppers land just behind the first piece in their way.
    extends: solitaire
    board: 6x6
    capture-limit: 3
    pieces:
      G: {name: grasshopper, moves: gQ}
    inventory: GGGGGKRBN
  palace:
    note: Solo Chess on a smaller board, with compound pieces.
    extends: solo
    board: 6x6
    pieces:
      A: {name: archbishop, moves: BN}
      C: {name: chancellor, moves: RN}
    inventory: KACRBBNNPPPP
  nightwatch:
    note: Chedoku on a smaller board, with nightriders and short steppers.
    extends: chedoku
    board: 6x6
    pieces:
      H: {name: nightrider, moves: NN}
      W: {name: wazir, moves: W}
      F: {name: ferz, moves: F}
    inventory: HHWWFFRRBKhwfr
