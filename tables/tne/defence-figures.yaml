title: High-speed figures
source: the note to the article's Time to Impact Table
figures:
  high-speed: [High speed is anything over, 10, bands per turn]
  high-speed-shift: [Difficulty for defensive fire, +1, level]
limits:
  high-speed: {most: 900}
  high-speed-shift: {whole: yes, least: -10, most: 10}
