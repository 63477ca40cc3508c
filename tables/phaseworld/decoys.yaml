title: Decoys
source: the article's decoy entry
rows-match: performance
columns:
  missile: {label: Decoy}
  imitates: {label: Can imitate, type: text}
  linger: {label: Lasts after burnout, unit: turns, whole: yes, most: 1000}
  self-destruct: {label: Self-destruct, type: dice, most: 100000}
rows:
  mini: [Mini, Medium to cruise missiles; space power armour, 2, 2D4]
  short: [Short range, Medium to cruise missiles; power armour; light fighters, 4, 2D6]
  medium: [Medium range, Long and cruise missiles; power armour; any fighter; small corvettes, 8, 1D6x10]
  long: [Long range, Cruise missiles; power armour; fighters; ships up to large destroyers and escort cruisers, 16, 2D4x10]
  cruise: [Cruise, Heavy fighters up to battleships, 32, 2D6x10]
notes:
  - No standard decoy can imitate a ship larger than a battleship.
