title: Rules found elsewhere
source: the article's references
columns:
  topic: {label: Topic}
  where: {label: Where to look, type: text}
rows:
  warheads: ["Rifts Earth warheads, such as plasma and fusion", Kitsune's revised bomb and missile tables]
  starships: [Relativity and starship combat, Kitsune's revised starship rules]
  multi: [Multi-warhead missiles, Kitsune's multi-warhead write-up]
  core: ["The number needed to strike, and Rifts Earth seekers", The Rifts rules]
  other: ["Prices, micro-missile statistics, TADAR, and a cruise missile's penalty against small targets", not stated]
