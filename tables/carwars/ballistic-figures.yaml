title: Ballistic attack figures
source: the ballistic missile article
figures:
  ballistic-speed: [Top speed, 15000, mph]
  ballistic-to-hit: [To-hit score, 5]
  direct-hit: [Score for a direct hit, 7]
  ballistic-scatter: [Scatter, 12, × grenade distance]
  decoys: [Decoys with each warhead, 5]
  decoy-roll: [Roll for warhead or decoy, 1D6]
  warhead-struck: [The warhead is struck on, 1, or less]
  proximity-share: [Damage from a proximity fuze, 1/2, × normal]
limits:
  ballistic-speed: {least: 1, most: 1000000}
  ballistic-to-hit: {whole: yes, most: 30}
  direct-hit: {whole: yes, most: 30}
  ballistic-scatter: {whole: yes, most: 1000}
  decoys: {whole: yes, most: 20}
  decoy-roll: {type: dice, most: 100}
  warhead-struck: {whole: yes, most: 100}
  proximity-share: {most: 1}
