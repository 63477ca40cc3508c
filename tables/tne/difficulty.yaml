title: Missile difficulty
source: the article's Missile Difficulty Table
columns:
  class: {label: Class}
  users: {label: Used by, type: text}
  shift: {label: Difficulty, unit: levels, whole: yes, least: -10, most: 10}
rows:
  distant: [Distant, Detonation laser, 0]
  far: [Far proximity, "Cannister; nuclear, far", +2]
  near: [Near proximity, "SFF; nuclear, close", +3]
  impact: [Impact, "KE; KE(HE); nuclear, contact", +4]
