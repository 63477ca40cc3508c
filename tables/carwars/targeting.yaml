title: Targeting upgrades
source: the cruise missile article's targeting section
columns:
  bonus: {label: To hit, whole: yes, least: 1, most: 20}
  cost: {label: Cost, unit: $, most: 1000000000}
rows:
  - [+1, 10000]
  - [+2, 20000]
