title: Striker figures
source: Striker Book 2, rule 75, by way of the survey
figures:
  striker-rate: [Shots from each launcher, 1, per turn]
limits:
  striker-rate: {whole: yes, most: 1000}
