title: T4 figures
source: T4 Starships, page 72, by way of the survey
figures:
  t4-top-rate: [Highest rate of fire, 100]
limits:
  t4-top-rate: {whole: yes, least: 1, most: 900}
