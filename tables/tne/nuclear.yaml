title: Nuclear missile body
source: the article's proximity nuclear missile entry
columns:
  tl: {label: TL, whole: yes, most: 30}
  price: {label: Price, unit: Cr, whole: yes, least: 1, most: 1000000000}
  g-turns: {label: G-turns, whole: yes, least: 1, most: 100}
rows:
  - [8, 35000, 10]
  - [9, 35000, 12]
  - [11, 30000, 12]
  - [13, 25000, 12]
  - [15, 20000, 12]
notes:
  - The warhead is bought separately.
