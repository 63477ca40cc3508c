title: Launch systems
source: the playtest's last paragraph
fixed-rows: [racks, tubes, magazine, sml]
columns:
  system: {label: System}
  mass: {label: Mass, whole: yes, most: 1000, blank: not stated}
  points: {label: Points, whole: yes, most: 1000, blank: not stated}
rows:
  racks: ["Rack (HMR), with its missile", 2, 6]
  tubes: [Launcher (HML), 2, 6]
  magazine: [Missile in a magazine, 1, 3]
  sml: [Salvo launcher (SML), not stated, not stated]
notes:
  - The salvo launcher is in Fleet Book 1, page 9.
