title: Largest fusion warhead for FTL
source: the article's section on FTL warheads
columns:
  warhead: {label: Warhead}
  damage: {label: Mega-Damage, type: dice, most: 100000}
  radius: {label: Blast radius, unit: ft, most: 1000000, blank: yes}
  mdc: {label: M.D.C., whole: yes, most: 100000, blank: yes}
  ftl: {label: Fits FTL, type: flag, blank: no}
  missile: {label: Carried by, row-of: performance, hidden: yes}
  family: {label: Kind at FTL speed, row-of: ftl-facing, hidden: yes}
  impervious: {label: If impervious to energy, one-of: [full, minimal, unclear], hidden: yes}
  multi: {label: Multi-warhead, type: flag, blank: no, hidden: yes}
rows:
  fusion-heavy: [Fusion or nuclear heavy, 2D4x100, not stated, not stated, yes, cruise, nuclear, unclear, no]
