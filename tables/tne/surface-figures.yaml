title: Surface strike figures
source: the article's cannister and LGB entries, and its rule for surface targets
figures:
  concussion-share: [Concussion of a kinetic hit, 1/2, × penetration]
  burst-rounds: [Cannister burst on each square, 3, rounds]
  burst-square: [Side of a square, 10, m]
  burst-radius: [Radius covered by a cannister, 400, m]
  designation-ceiling: [Highest altitude for self-designation, 10000, m]
  bomb-spread: [Longest separation of bombs, 5, seconds]
limits:
  concussion-share: {most: 10}
  burst-rounds: {whole: yes, least: 1, most: 1000}
  burst-square: {whole: yes, least: 1, most: 100000}
  burst-radius: {whole: yes, least: 1, most: 100000}
  designation-ceiling: {most: 1000000000}
  bomb-spread: {most: 900}
