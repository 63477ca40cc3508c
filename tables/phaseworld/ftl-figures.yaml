title: FTL figures
source: the article's section on faster-than-light missiles
figures:
  ftl-fuel: [Fuel, 50, points]
  ftl-burn: [Fuel burnt each turn, 1, point per light year per hour]
  ftl-top-speed: [Top speed, 10, light years per hour]
  ftl-penalty: [Strike, -1, per light year per hour of change]
  ftl-coast: [Speed after running dry, 98, "% of light"]
  ftl-error: [Error on dropping out, 1D4x100000, miles]
  ftl-cost: [Cost, 4, × ordinary cruise missile]
  ftl-share: [Most of a ship's cruise missiles, 10, "%"]
limits:
  ftl-fuel: {whole: yes, least: 1, most: 10000}
  ftl-burn: {whole: yes, least: 1, most: 100}
  ftl-top-speed: {whole: yes, least: 1, most: 1000}
  ftl-penalty: {whole: yes, least: -20, most: 20}
  ftl-coast: {most: 100}
  ftl-error: {type: dice, most: 1000000000}
  ftl-cost: {whole: yes, least: 1, most: 1000}
  ftl-share: {whole: yes, most: 100}
