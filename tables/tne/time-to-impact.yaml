title: Time to impact
source: the article's Time to Impact Table
columns:
  speed: {label: Closing speed, type: band, most: 1000}
  phases: {label: Phases, whole: yes, most: 100}
rows:
  - [1, 10]
  - [2, 5]
  - [3, 3]
  - [4-5, 2]
  - [6-10, 1]
  - [11+, 1]
notes:
  - Speed is in range bands per turn. A missile in the last row is a high-speed target.
