title: Ballistic payload
source: the ballistic missile article
rows-match: ballistic
columns:
  missile: {label: Missile}
  warheads: {label: Most warheads, whole: yes, least: 1, most: 100}
  rating: {label: Largest each, unit: KT, whole: yes, most: 900}
  radius: {label: Attack radius, unit: miles, whole: yes, most: 1000}
rows:
  SRBM: [SRBM, 12, 5, 5]
  IRBM: [IRBM, 12, 10, 7]
  ICBM: [ICBM, 12, 20, 10]
