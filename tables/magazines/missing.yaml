title: Tables missing from the survey
source: the survey's headings, whose tables did not survive
columns:
  table: {label: Missing table}
  book: {label: Book, type: text}
  page: {label: Page, type: text}
rows:
  hg1-rating: [Weapon rating chart, High Guard 1, not stated]
  hg1-points: [Bay and turret weapon points, High Guard 1, not stated]
  hg1-attack: [Missile attack table, High Guard 1, cited on 40]
  mt-bays: [100-ton and 50-ton bay weapons, MegaTraveller Referee's Manual, 72]
  mt-turrets: [Missile turrets, MegaTraveller Referee's Manual, 73]
  mt-fire: [Rate of fire; magazine volumes, MegaTraveller Referee's Manual, 74]
  bl: [Turrets and barbettes; missiles, Brilliant Lances, 10]
  ffs: [Workstations; communicators, "Fire, Fusion & Steel", sections 4 and 5]
  t4: [Missile turrets; missile bays, T4 Starships, cited on 72 and 75]
