title: Difficulty ladder (assumed)
source: secondary sources, not the article; check it against your rulebook
columns:
  level: {label: Level}
  asset: {label: Asset multiplier, above: 0, most: 100}
rows:
  easy: [Easy, 4]
  average: [Average, 2]
  difficult: [Difficult, 1]
  formidable: [Formidable, 1/2]
  impossible: [Impossible, 1/4]
notes:
  - Each level of added difficulty moves the roll one row down.
