title: Range figures
source: the article's section on short ranges
figures:
  minimum-range: [Minimum range, 250, km]
  short-range-share: [Short range reaches, 1/2, × G in bands]
  short-range-shift: [Difficulty at short range, -1, level]
  short-range-burn: [Most G-turns usable at short range, 2, per band]
limits:
  minimum-range: {most: 1000000}
  short-range-share: {most: 1}
  short-range-shift: {whole: yes, least: -10, most: 10}
  short-range-burn: {whole: yes, least: 1, most: 100}
