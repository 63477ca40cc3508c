title: Gravity well and singularity warheads
source: the article's gravity well table
columns:
  warhead: {label: Warhead}
  damage: {label: Mega-Damage, type: dice, most: 100000, blank: n/a}
  radius: {label: Blast radius, unit: ft, metric: yes, most: 1000000}
  mdc: {label: M.D.C., whole: yes, most: 100000, blank: yes}
  ftl: {label: Fits FTL, type: flag, blank: no}
  missile: {label: Carried by, row-of: performance, hidden: yes}
  family: {label: Kind at FTL speed, row-of: ftl-facing, hidden: yes}
  impervious: {label: If impervious to energy, one-of: [full, minimal, unclear], hidden: yes}
  multi: {label: Multi-warhead, type: flag, blank: no, hidden: yes}
  holds: {label: Holds ships, type: flag, blank: no, hidden: yes}
rows:
  gravity-heavy: ["Gravity heavy, setting 1", 3D4x100, 100, 45, yes, cruise, gravity, full, no, yes]
  gravity-heavy-wide: ["Gravity heavy, setting 2", n/a, 2000, not stated, yes, cruise, gravity, full, no, yes]
  gravity-x-heavy: ["Gravity X-heavy, setting 1", 4D4x100, 120, 45, no, cruise, gravity, full, no, yes]
  gravity-x-heavy-wide: ["Gravity X-heavy, setting 2", n/a, 2400, not stated, no, cruise, gravity, full, no, yes]
  singularity: [Singularity, 1D6x1000, 300, 45, no, cruise, gravity, full, no, no]
notes:
  - Cruise missiles only. The singularity is for Trans-Galactic Empire warships alone.
