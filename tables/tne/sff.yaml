title: SFF missile
source: the article's SFF missile entry
columns:
  tl: {label: TL, whole: yes, most: 30}
  price: {label: Price, unit: Cr, whole: yes, least: 1, most: 1000000000}
  g-turns: {label: G-turns, whole: yes, least: 1, most: 100}
  surface: {label: Surface damage, type: text}
rows:
  - [8, 55000, 8, "C:100 B:60 Pen:50C"]
  - [9, 55000, 11, "C:100 B:60 Pen:50C"]
  - [11, 50000, 11, "C:100 B:60 Pen:50C"]
  - [13, 45000, 11, "C:100 B:60 Pen:50C"]
  - [15, 40000, 11, "C:100 B:60 Pen:50C"]
