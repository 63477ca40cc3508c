title: KE missile
source: the article's KE missile entry
columns:
  tl: {label: TL, whole: yes, most: 30}
  price: {label: Price, unit: Cr, whole: yes, least: 1, most: 1000000000}
  g-turns: {label: G-turns, whole: yes, least: 1, most: 100}
rows:
  - [8, 35000, 12]
  - [9, 35000, 14]
  - [11, 30000, 14]
  - [13, 25000, 14]
  - [15, 20000, 14]
