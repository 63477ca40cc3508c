title: Sensor figures
source: the article's decoy, jamming and probe entries
figures:
  first-decoy: [Skill against a decoy, -40, "%"]
  further-decoy: ["Each further decoy, on a single roll", -10, "%"]
  jammed-skill: [Skill inside jamming, -40, "%"]
  jammed-range: [Sensor range inside jamming, 25, "% of normal"]
  probe-self-destruct: [A probe's self-destruct, 2D6x10]
limits:
  first-decoy: {whole: yes, least: -100, most: 100}
  further-decoy: {whole: yes, least: -100, most: 100}
  jammed-skill: {whole: yes, least: -100, most: 100}
  jammed-range: {most: 100}
  probe-self-destruct: {type: dice, most: 100000}
