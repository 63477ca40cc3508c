title: X-ray laser warhead
source: the article's X-ray laser table
columns:
  part: {label: Part}
  damage: {label: Mega-Damage, type: dice}
  count: {label: Number}
  radius: {label: Blast radius, unit: ft, metric: yes}
  mdc: {label: M.D.C.}
  ftl: {label: Fits FTL, type: flag}
rows:
  blast: [Fusion blast, 1D6x100, 1, 80, 45, no]
  beams: [Each beam, 2D4x100, 10, n/a, not stated, no]
