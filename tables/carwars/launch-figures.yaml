title: Launch figures
source: the cruise missile article's launch systems
figures:
  console-dp: [DP of the console, 2]
  roof-spaces: [Vehicle size for each roof mount, 25, spaces]
  lowest-speed: [Lowest flying speed, 200, mph]
limits:
  console-dp: {whole: yes, most: 1000}
  roof-spaces: {whole: yes, least: 1, most: 1000}
  lowest-speed: {most: 100000}
