title: Cruise attack figures
source: the cruise missile article's targeting section
figures:
  cruise-to-hit: [To-hit score, 6]
  largest-size-bonus: [Largest size modifier, +3]
  large-speed-share: [Speed modifier for a very large target, 1/2, × normal]
  jammed-run: [Radar jammed on the attack run, -4]
  cruise-scatter: [Scatter on a miss, 64, × grenade distance]
  search-radius: [Search for a new target, 3, miles]
  hardest-manoeuvre: [Hardest evasive manoeuvre, 5, D rating]
limits:
  cruise-to-hit: {whole: yes, most: 30}
  largest-size-bonus: {whole: yes, most: 20}
  large-speed-share: {most: 1}
  jammed-run: {whole: yes, least: -20, most: 20}
  cruise-scatter: {whole: yes, most: 1000}
  search-radius: {whole: yes, most: 1000}
  hardest-manoeuvre: {whole: yes, most: 20}
