title: Kinetic damage
source: the article's Kinetic Damage Table
columns:
  speed: {label: Speed, least: 0.1, most: 1000}
  KE: {label: KE, prefix: 1-, whole: yes, most: 1000000}
  KE(HE): {label: KE(HE), prefix: 1-, whole: yes, most: 1000000}
  cannister: {label: Cannister, prefix: 1-, whole: yes, most: 1000000}
  SFF: {label: SFF, prefix: 1-, whole: yes, most: 1000000}
rows:
  - [1, 1020, 1280, 34, 68]
  - [2, 1560, 1960, 51, 102]
  - [3, 2000, 2500, 65, 131]
  - [4, 2360, 2980, 78, 155]
  - [5, 2700, 3380, 89, 178]
  - [6, 3000, 3780, 100, 198]
  - [8, 3560, 4300, 118, 236]
  - [10, 4080, 5180, 135, 270]
  - [15, 5200, 6560, 172, 344]
  - [20, 6200, 7980, 205, 408]
  - [30, 7800, 9940, 262, 522]
notes:
  - Speed is the closing speed, in range bands per turn. Each cell gives the penetration rating, a dash, and the damage of one hit.
