title: Cannister missile
source: the article's cannister missile entry
columns:
  tl: {label: TL, whole: yes, most: 30}
  price: {label: Price, unit: Cr, whole: yes, least: 1, most: 1000000000}
  g-turns: {label: G-turns, whole: yes, least: 1, most: 100}
rows:
  - [8, 50000, 10]
  - [9, 50000, 12]
  - [11, 45000, 12]
  - [13, 40000, 12]
  - [15, 35000, 12]
