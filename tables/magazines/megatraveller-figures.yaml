title: MegaTraveller figures
source: MegaTraveller Referee's Manual, page 73, by way of the survey
figures:
  mt-turret: [Volume of a turret, 13.5, kl]
  mt-example-launchers: [Example battery, 30, launchers]
  mt-example-tl: [Its tech level, 7]
  mt-example-factor: [Its UCP missile factor, 6]
limits:
  mt-turret: {above: 0, most: 900}
  mt-example-launchers: {whole: yes, most: 10000}
  mt-example-tl: {whole: yes, most: 30}
  mt-example-factor: {whole: yes, most: 30}
