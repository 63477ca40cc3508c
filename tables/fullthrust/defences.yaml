title: Defences
source: the playtest's point defence paragraph
needs-rows: [pds]
columns:
  defence: {label: Defence}
  kills:
    {label: Kill roll, unit: or more, says: {1: automatic}, whole: yes, least: 1, most: 20, blank: not stated}
  grouped: {label: Flies in groups, type: flag, blank: no, hidden: yes}
rows:
  scatterguns: [Scattergun, 1, no]
  pods: [Interceptor pod, 1, no]
  pds: [PDS, 4, no]
  fighters: [Screening fighter, 5, yes]
  beams: [Class-1 beam, 5, no]
  k-guns: [Class-1 K-gun, 5, no]
  interceptors: [Intercepting group, not stated, no]
notes:
  - Roll {{ fig("defence-die") }}. Interception is in Fleet Book 1, page 6.
