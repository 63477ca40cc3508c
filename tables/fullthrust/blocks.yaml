title: Common weapon blocks
source: the playtest's fleet notes
columns:
  block: {label: Block}
  contents: {label: Contents, type: text}
rows:
  heavy: [Heavy missiles, 4 × HMR]
  salvo: [Salvo missiles, 2 × SMR]
  narrow: [Beams, 4 × B2(3)]
  wide: [Mixed beams, 2 × B2(6) and 1 × B2(3)]
