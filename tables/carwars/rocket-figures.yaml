title: Man-portable nuclear rocket
source: the third article
figures:
  rocket-to-hit: [To-hit score, 8]
  rocket-load: [Load, 6, GE]
  rocket-rating: [Warhead, 0.1, KT]
  rocket-ground-range: [Range against the ground, 3, miles]
  rocket-air-range: [Range against aircraft, 1, mile]
limits:
  rocket-to-hit: {whole: yes, most: 30}
  rocket-load: {above: 0, most: 900}
  rocket-rating: {above: 0, most: 900}
  rocket-ground-range: {above: 0, most: 900}
  rocket-air-range: {above: 0, most: 900}
