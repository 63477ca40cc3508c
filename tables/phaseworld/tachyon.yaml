title: Tachyon beam warhead
source: the article's tachyon beam table
needs-rows: [blast, beams]
columns:
  part: {label: Part}
  damage: {label: Mega-Damage, type: dice, most: 100000}
  count: {label: Number, whole: yes, least: 1, most: 50}
  radius: {label: Blast radius, unit: ft, metric: yes, most: 1000000, blank: yes}
  mdc: {label: M.D.C., whole: yes, most: 100000, blank: yes}
  ftl: {label: Fits FTL, type: flag, blank: no}
  missile: {label: Carried by, row-of: performance, hidden: yes}
  family: {label: Kind at FTL speed, row-of: ftl-facing, hidden: yes}
  impervious: {label: If impervious to energy, one-of: [full, minimal, unclear], hidden: yes}
  multi: {label: Multi-warhead, type: flag, blank: no, hidden: yes}
  role: {label: Used as, one-of: [blast, beams], hidden: yes}
  blast: {label: Blast that fires these beams, row-of: tachyon, hidden: yes}
rows:
  blast: [Fusion blast, 1D6x100, 1, 80, 45, yes, cruise, nuclear, unclear, no, blast, blast]
  beams: [Each beam, 1D4x100, 8, n/a, not stated, yes, cruise, gravity, unclear, no, beams, blast]
