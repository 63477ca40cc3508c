title: Smart and brilliant missiles
source: the article's guidance systems
needs-rows: [brilliant]
columns:
  guidance: {label: Guidance}
  strike: {label: Strike, whole: yes, least: -20, most: 20}
  dodge: {label: Dodge, whole: yes, least: -20, most: 20}
  air: {label: Attacks in air, whole: yes, most: 100}
  space: {label: Attacks in space, whole: yes, most: 100}
  smallest: {label: Smallest missile, row-of: performance}
  cost: {label: Cost, unit: × smart, whole: yes, least: 1, most: 1000}
rows:
  smart: [Smart, +5, +4, 2, 1, mini, 1]
  brilliant: [Brilliant, +7, +6, 3, 1, long, 4]
