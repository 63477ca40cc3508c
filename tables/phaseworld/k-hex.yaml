title: K-Hex warheads
source: the article's K-Hex table
columns:
  warhead: {label: Warhead}
  damage: {label: Mega-Damage, type: dice, most: 100000}
  radius: {label: Blast radius, unit: ft, metric: yes, most: 1000000, blank: yes}
  mdc: {label: M.D.C., whole: yes, most: 100000, blank: yes}
  ftl: {label: Fits FTL, type: flag, blank: no, hidden: yes}
  missile: {label: Carried by, row-of: performance, hidden: yes}
  family: {label: Kind at FTL speed, row-of: ftl-facing, hidden: yes}
  impervious: {label: If impervious to energy, one-of: [full, minimal, unclear], hidden: yes}
  multi: {label: Multi-warhead, type: flag, blank: no, hidden: yes}
rows:
  k-hex-he-mini: [K-Hex HE mini, 1D6x10, 5, 1, no, mini, conventional, full, no]
  k-hex-fragmentation-mini: [K-Hex fragmentation mini, 1D6x10, 20, 1, no, mini, conventional, full, no]
  k-hex-ap-mini: [K-Hex AP mini, 2D4x10, 3, 2, no, mini, conventional, full, no]
  k-hex-he-short: [K-Hex HE short, 2D6x10, 20, 5, no, short, conventional, full, no]
  k-hex-fragmentation-short: [K-Hex fragmentation short, 2D6x10, 30, 5, no, short, conventional, full, no]
  k-hex-ap-short: [K-Hex AP short, 3D6x10, 5, 5, no, short, conventional, full, no]
  k-hex-he-medium: [K-Hex HE medium, 4D6x10, 30, 10, no, medium, conventional, full, no]
  k-hex-fragmentation-medium: [K-Hex fragmentation medium, 6D4x10, 60, 10, no, medium, conventional, full, no]
  k-hex-ap-medium: [K-Hex AP medium, 4D6x10, 20, 10, no, medium, conventional, full, no]
  k-hex-he-long: [K-Hex HE long, 6D6x10, 50, 20, no, long, conventional, full, no]
  k-hex-fragmentation-long: [K-Hex fragmentation long, 6D4x10, 100, 20, no, long, conventional, full, no]
  k-hex-ap-long: [K-Hex AP long, 5D6x10, 30, 20, no, long, conventional, full, no]
notes:
  - HE is high explosive and AP is armour piercing. The last word names the missile that carries it.
