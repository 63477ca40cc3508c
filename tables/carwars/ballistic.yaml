title: Ballistic missiles
source: the ballistic missile article's table
columns:
  missile: {label: Missile}
  cost: {label: Cost, unit: $, most: 10000000000}
  weight: {label: Weight, unit: lb, most: 10000000}
  spaces: {label: Spaces, most: 10000}
  dp: {label: DP, whole: yes, least: 1, most: 10000}
  damage: {label: Damage, type: text}
  range: {label: Range, unit: miles, whole: yes, least: 1, most: 100000}
rows:
  SRBM: [SRBM, 25000000, 15000, 30, 15, by warhead, 1200]
  IRBM: [IRBM, 50000000, 40000, 50, 25, by warhead, 4000]
  ICBM: [ICBM, 100000000, 100000, 100, 40, by warhead, 8000]
notes:
  - The cost does not include warheads, but the weight does.
  - All are fireproof and laserproof, and take reduced damage from proximity fuzes.
