title: High Guard figures
source: High Guard, first edition, pages 22, 32, 40 and 41, by way of the survey
figures:
  hg-average: [Points are averaged per, 1000, tons]
  hg-top-code: [Highest USP weapon code, 9]
  hg-size: [Size of a magazine, 1, ton per point]
  hg-price: [Price of a magazine, 10000, Cr per ton]
  hg-salvo: [High-intensity fire, +4, DM]
limits:
  hg-average: {least: 1, most: 1000000}
  hg-top-code: {whole: yes, most: 100}
  hg-size: {above: 0, most: 100}
  hg-price: {whole: yes, most: 1000000000}
  hg-salvo: {whole: yes, least: -20, most: 20}
