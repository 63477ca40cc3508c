title: Anti-matter warheads
source: the article's anti-matter table
columns:
  warhead: {label: Warhead}
  damage: {label: Mega-Damage, type: dice, most: 100000}
  radius: {label: Blast radius, unit: ft, metric: yes, most: 1000000, blank: yes}
  mdc: {label: M.D.C., whole: yes, most: 100000, blank: yes}
  ftl: {label: Fits FTL, type: flag, blank: no}
  missile: {label: Carried by, row-of: performance, hidden: yes}
  family: {label: Kind at FTL speed, row-of: ftl-facing, hidden: yes}
  impervious: {label: If impervious to energy, one-of: [full, minimal, unclear], hidden: yes}
  multi: {label: Multi-warhead, type: flag, blank: no, hidden: yes}
rows:
  anti-matter-medium: [Anti-matter medium, 2D6x100, 80, 45, yes, cruise, nuclear, minimal, no]
  anti-matter-heavy: [Anti-matter heavy, 3D6x100, 100, 45, yes, cruise, nuclear, minimal, no]
  anti-matter-x-heavy: [Anti-matter X-heavy, 4D6x100, 120, 45, no, cruise, nuclear, minimal, no]
  anti-matter-multi: [Anti-matter multi-warhead, 5D6x100, 150, 45, no, cruise, nuclear, minimal, yes]
  anti-matter-super-heavy: [Anti-matter super heavy, 1D4x1000, 500, 45, no, cruise, nuclear, minimal, no]
notes:
  - Cruise missiles only. The super heavy is for Consortium warships alone.
