title: Share of damage at FTL speed
source: the article's section on FTL warheads
columns:
  family: {label: Warhead}
  front: {label: Front, most: 1}
  side: {label: Side, most: 1}
  rear: {label: Rear, most: 1}
rows:
  conventional: ["Explosive, K-Hex, plasma", 1/2, 1/4, 0]
  nuclear: ["Nuclear, fusion, anti-matter", 1, 1/2, 0]
  gravity: ["Gravity, tachyon", 1, 1, 1]
