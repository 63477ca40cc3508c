title: Dose effects
source: the article's paragraph on other nuclear effects
columns:
  rem: {label: Dose, unit: rem, above: 0, most: 1000000000}
  collapse: {label: Helpless within, type: text}
  death: {label: Dead within, type: text}
rows:
  - [1000, 30 minutes, two weeks]
  - [5000, a few minutes, two days]
