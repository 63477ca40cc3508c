title: GURPS mounts
source: GURPS Traveller, page 157, by way of the survey
fixed-rows: [rack, bay]
columns:
  mount: {label: Mount}
  tubes: {label: Tubes, whole: yes, most: 10000}
  missiles: {label: Missiles, whole: yes, most: 1000000}
rows:
  rack: [Rack, 1, 77]
  bay: [Bay, 50, 3800]
