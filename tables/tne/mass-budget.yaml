title: Mass budget
source: the article's assumptions and missile entries
columns:
  missile: {label: Missile}
  payload: {label: Payload, unit: kg, most: 1000000, blank: not stated}
  electronics: {label: Electronics, unit: kg, most: 1000000, blank: not stated}
  structure: {label: Structure, unit: kg, most: 1000000, blank: not stated}
rows:
  laser: [Detonation laser, 150, 100, 750]
  KE: [KE, 0, 100, 750]
  KE(HE): [KE(HE), 1000, 100, not stated]
  cannister: [Cannister, 150, 100, not stated]
  SFF: [SFF, 250, 100, not stated]
  nuclear: [Nuclear, 250, 100, not stated]
  LGB: [LGB, 6000, not stated, not stated]
notes:
  - The nuclear payload is an upper limit. None of these masses enters any roll.
