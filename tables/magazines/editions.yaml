title: Edition comparison
source: gathered from the whole survey
only-rows: [book2, ss3, hg1, hg2, striker, megatraveller, brilliant-lances, ffs, t4, gurps]
columns:
  edition: {label: Edition}
  turret: {label: In a turret, type: text}
  bay: {label: In a bay, type: text}
  reload: {label: Reloading, type: text}
  missile: {label: Missile size, type: text}
rows:
  book2:
    - Book 2
    - '{{ fig("book2-ready") }} per launcher'
    - n/a
    - '{{ fig("book2-reload") }} turn per launcher'
    - '{{ fig("book2-mass") }} kg'
  ss3:
    - Special Supp. 3
    - '{{ fig("ss3-ready") }} per rack, and {{ fig("ss3-stored") }} stored'
    - not stated
    - '{{ fig("ss3-restock") }} turn to restock'
    - 'up to {{ fig("ss3-limit") }} kg'
  hg1: [High Guard 1, not stated, not stated, not stated, not stated]
  hg2: [High Guard 2, not stated, not stated, not stated, not stated]
  striker:
    - Striker
    - 'not stated; each launcher fires {{ fig("striker-rate") }} a turn'
    - '{{ cell("striker-mounts", "bays-50", "launchers") }} or {{ cell("striker-mounts", "bays-100", "launchers") }} launchers, each firing {{ fig("striker-rate") }} a turn'
    - not stated
    - '{{ cell("striker-mounts", "turrets", "warhead") }} or {{ cell("striker-mounts", "bays-50", "warhead") }} cm warhead'
  megatraveller:
    - MegaTraveller
    - '{{ cell("megatraveller-storage", "turrets", "held") }} per launcher'
    - '{{ cell("megatraveller-storage", "bays-50", "held") }} or {{ cell("megatraveller-storage", "bays-100", "held") }}'
    - not stated
    - not stated
  brilliant-lances:
    - Brilliant Lances
    - '{{ cell("lances-mounts", "turrets", "missiles") }}, or {{ cell("lances-mounts", "barbettes", "missiles") }} in a barbette'
    - not stated
    - '{{ cell("lances-mounts", "turrets", "reload") }} turns per mount'
    - not stated
  ffs:
    - FF&S
    - as designed
    - as designed
    - '{{ fig("ffs-reload") }} minutes per launcher, by hand'
    - as designed
  t4: [T4 Starships, not stated, not stated, not stated, not stated]
  gurps:
    - GURPS Traveller
    - '{{ cell("gurps-mounts", "rack", "missiles") }} per rack'
    - '{{ cell("gurps-mounts", "bay", "missiles") }}'
    - not stated
    - '{{ fig("gurps-weight") }} lb'
notes:
  - The turret and bay columns count the missiles held, unless they say launchers. Where a bay has two figures, they are for a 50-ton and a 100-ton bay.
