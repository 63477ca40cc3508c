title: Heavy missile figures
source: the playtest
figures:
  move-cost: [Any move costs, 1, endurance]
  defence-die: [Defences roll, 1D6]
  armour-share: [Damage to armour, 1/2, rounded up]
  emp-roll: [EMP roll, 1D6]
  emp-divisor: [Divide the EMP roll by, 2, rounded down]
  emp-cap: [Most EMP hits on a target in a turn, 3]
  block-mass: [Size of a weapon block, 8, mass]
limits:
  move-cost: {whole: yes, least: 1, most: 20}
  defence-die: {type: dice, least: 1, most: 20}
  armour-share: {most: 1}
  emp-roll: {type: dice, most: 100}
  emp-divisor: {whole: yes, least: 1, most: 100}
  emp-cap: {whole: yes, most: 100}
  block-mass: {whole: yes, least: 1, most: 1000}
