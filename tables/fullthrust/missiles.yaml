title: Heavy missile types
source: the playtest's table
columns:
  missile: {label: Missile}
  endurance: {label: Endurance, whole: yes, least: 1, most: 50}
  damage: {label: Damage, type: dice, most: 60, blank: n/a}
rows:
  long-lance: [Long Lance, 5, 1D6]
  standard: [Standard, 3, 2D6]
  misericorde: [Misericorde, 1, 3D6]
  emp: [EMP, 1, n/a]
notes:
  - EMP missiles disable systems instead of doing damage.
