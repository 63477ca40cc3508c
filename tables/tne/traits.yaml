title: Missile traits
source: gathered from the article's missile entries and its remarks on the stock missile
columns:
  missile: {label: Missile}
  shift: {label: Difficulty, unit: levels, lookup: difficulty.shift, whole: yes, least: -10, most: 10, blank: n/a}
  hits: {label: Hits, type: amount, least: 1, most: 100, blank: n/a}
  anti-missile: {label: Hits missiles, type: flag, blank: not stated}
  surface: {label: Surface strike, one-of: [airless worlds, any world], blank: not stated}
  cratering: {label: Craters, type: flag, blank: no}
  effect: {label: Effect, one-of: [kinetic, nuclear, bombs, laser], hidden: yes}
  models: {label: Price table, one-table-of: [ke, ke-he, cannister, sff, nuclear, lgb], blank: n/a, hidden: yes}
  damage: {label: Kinetic damage column, column-of: kinetic-damage, blank: n/a, hidden: yes}
  barrage: {label: Covers an area of ground, type: flag, blank: no, hidden: yes}
rows:
  KE: [KE, impact, 1, no, airless worlds, yes, kinetic, ke, KE, no]
  KE(HE): [KE(HE), impact, 1, no, any world, yes, kinetic, ke-he, KE(HE), no]
  cannister: [Cannister, far, 1D6, yes, airless worlds, yes, kinetic, cannister, cannister, yes]
  SFF: [SFF, near, 1D6, no, any world, yes, kinetic, sff, SFF, no]
  nuclear: [Nuclear, n/a, 1, yes, any world, yes, nuclear, nuclear, n/a, no]
  LGB: [LGB, n/a, n/a, no, any world, no, bombs, lgb, n/a, no]
  laser: [Detonation laser, distant, 1D6, not stated, not stated, no, laser, n/a, n/a, no]
notes:
  - A nuclear missile takes its difficulty from the burst chosen, and craters only on contact.
  - A missile that cannot hit missiles cannot hit any other Micro or Sub-Micro target either.
