title: KE(HE) missile
source: the article's KE(HE) missile entry
columns:
  tl: {label: TL, whole: yes, most: 30}
  price: {label: Price, unit: Cr, whole: yes, least: 1, most: 1000000000}
  g-turns: {label: G-turns, whole: yes, least: 1, most: 100}
  surface: {label: Surface damage, type: text}
rows:
  - [8, 40000, 4, "C:100 B:75 Pen:175C"]
  - [9, 40000, 4, "C:100 B:75 Pen:175C"]
  - [11, 35000, 5, "C:100 B:75 Pen:175C"]
  - [13, 30000, 6, "C:100 B:75 Pen:175C"]
  - [15, 25000, 7, "C:100 B:75 Pen:175C"]
