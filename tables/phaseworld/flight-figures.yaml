title: Flight figures
source: the article's sections on range
figures:
  turn: [A turn or melee round, 15, seconds]
  micro-thrust: [Micro-missile acceleration, 2, G per Mach]
  micro-range: [Micro-missile range in space, 8, × range in air]
  edge-of-space: [Edge of space, 62, miles]
  failure: [Missiles that fail in space (optional), 1, "%"]
  dodge-tons: [Automatic dodge of unpowered missiles under, 1000000, tons]
limits:
  turn: {whole: yes, least: 1, most: 3600}
  micro-thrust: {above: 0, most: 900}
  micro-range: {above: 0, most: 900}
  edge-of-space: {above: 0, most: 10000}
  failure: {whole: yes, most: 100}
  dodge-tons: {most: 1000000000000}
