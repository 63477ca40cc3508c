title: Warhead figures
source: the cruise missile article's warhead entries
figures:
  fuze-time: [Changing the fuze, 5, minutes]
  ew-skill: [EW warhead's skill, +3]
  ew-decoys: [EW warhead's aircraft decoys, 6]
limits:
  fuze-time: {most: 1000}
  ew-skill: {whole: yes, least: -20, most: 20}
  ew-decoys: {whole: yes, most: 100}
