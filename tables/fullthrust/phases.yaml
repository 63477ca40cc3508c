title: Phases
source: the playtest
columns:
  phase: {label: Phase, whole: yes, least: 1, most: 100}
  action: {label: Heavy missiles, type: text}
rows:
  - [3, "Move fighter groups: missiles in flight move first"]
  - [4, "Launch ordnance: new missiles launch"]
  - [6, "Allocate attacks: secondary moves, then targets"]
  - [7, "Point defence fire: the survivors then attack"]
