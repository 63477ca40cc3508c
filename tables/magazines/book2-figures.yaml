title: Book 2 figures
source: Book 2, pages 17 and 32, by way of the survey
figures:
  book2-ready: [Ready in each launcher, 3, missiles]
  book2-reload: [Reloading one launcher, 1, turn]
  book2-mass: [Mass of a missile, 50, kg]
  book2-price: [Price of a missile, 5000, Cr]
  most-launchers: [Most launchers in a turret, 3]
limits:
  book2-ready: {whole: yes, least: 1, most: 1000}
  book2-reload: {whole: yes, most: 1000}
  book2-mass: {whole: yes, most: 1000000}
  book2-price: {whole: yes, most: 1000000000}
  most-launchers: {whole: yes, least: 1, most: 100}
