title: LGB container
source: the article's LGB pseudo-missile entry
columns:
  tl: {label: TL, whole: yes, most: 30}
  price: {label: Price, unit: Cr, whole: yes, least: 1, most: 1000000000}
  surface: {label: Surface damage, type: text}
rows:
  - [8, 22000, "C:190 B:80 Pen:90C"]
  - [9, 18000, "C:190 B:80 Pen:90C"]
  - [11, 14000, "C:190 B:80 Pen:90C"]
  - [13, 12000, "C:190 B:80 Pen:90C"]
  - [15, 10000, "C:190 B:80 Pen:90C"]
