magazine-capacity:
  magazines-01 A Book 2 triple turret:
    - [{edition: book2, launchers: 3}, {ready: 9, stored: null, reload_turns: 3, fires_while_reloading: no, mass_kg: 450, cost: 45000}]
  magazines-02 Book 2 missiles in the hold:
    - [{edition: Book 2, turrets: 0, cargo: 20}, {mass_kg: 1000, cost: 100000}]
  magazines-03 An SS3 triple turret:
    - [{edition: ss3, launchers: 3}, {ready: 9, stored: 12, total: 21, fires_while_reloading: yes}]
  magazines-04 A rack takes 50 kg:
    - [{edition: ss3, missile-kg: 50}, {fits_rack: yes, packed_kg: 55}]
    - [{edition: ss3, missile-kg: 51}, {fits_rack: no, packed_kg: null}]
  magazines-08 High Guard 2 states no capacity:
    - [{edition: hg2}, {deadfall_bombards: yes, deadfall_fights: no, ready: null, stored: null, total: null}]
  magazines-09 Striker counts launchers:
    - [{edition: striker, turrets: 0, bays-50: 2, bays-100: 1}, {per_turn: 100, bay_warhead_cm: 25, total: null}]
  magazines-10 MegaTraveller mounts:
    - [{edition: megatraveller, turrets: 10, bays-50: 1, bays-100: 1}, {ready: 180}]
  magazines-11 A magazine gives whole battery-rounds:
    - [{edition: megatraveller, turrets: 10, bays-100: 2, magazine-bays-100: 1}, {per_round: 34, magazine_rounds: 397, left_over: 2}]
    - [{edition: megatraveller, turrets: 0, bays-100: 1, magazine-bays-100: 1, bay-round: 50}, {magazine_rounds: 270}]
  magazines-12 A small magazine bay holds half:
    - [{edition: megatraveller, magazine-bays-50: 1}, {stored: 6750}]
  magazines-13 Brilliant Lances mounts:
    - [{edition: brilliant-lances, turrets: 2, barbettes: 1}, {ready: 9, reload_turns: 2}]
  magazines-17 GURPS racks and a bay:
    - [{edition: gurps, turrets: 2, launchers: 1, bays-100: 1}, {tubes: 52, total: 3954, short_tons: 5931/10}]
  Lost tables are not stated until the user supplies them:
    - [{edition: t4}, {ready: null, total: null, cost: null}]
    - [{edition: t4, t4-turret: 2, bays-50: 2}, {ready: null}]
    - [{edition: t4, t4-turret: 2, bays-50: 2, t4-bay: 40}, {ready: 82}]
    - [{edition: hg1}, {total: null}]
  A count of 0 is valid everywhere, and a fraction nowhere:
    - [{turrets: 0, launchers: 0, barbettes: 0, bays-50: 0, bays-100: 0, magazine-bays-100: 0}, {total: 0 to 0}]
    - [{turrets: 1.5}, {refused: turrets}]
    - [{edition: book2, launchers: 4}, {refused: launchers}]
  What an edition does not describe is not stated, and is never 0:
    - [{edition: book2, turrets: 0, bays-50: 2}, {ready: null, total: null, cost: null, mass_kg: null, space: null, reload: null}]
    - [{edition: ss3, turrets: 0, bays-50: 2}, {ready: null, stored: null, total: null, turns_of_fire: null}]
    - [{edition: brilliant-lances, turrets: 0, bays-50: 2}, {total: null, reload: null, reload_turns: null}]
    - [{edition: ffs, turrets: 0, bays-50: 2, missile-m3: 7 m3}, {total: null, cost: null}]
    - [{edition: striker, turrets: 0, barbettes: 1}, {per_turn: null}]
    - [{edition: gurps, turrets: 0, cargo: 5}, {total: null, short_tons: null}]
    - [{edition: megatraveller, cargo: 5}, {ready: 3, stored: null, total: 3}]
    - [{edition: book2, turrets: 0, bays-50: 2, cargo: 4}, {ready: null, total: 4}]
    - [{turrets: 0, bays-50: 2}, {total: "100 to 7,600", ready: 100 to 100}]
  A Book 2 turret stops for a turn a launcher:
    - [{edition: book2}, {turns_of_fire: 3, turns_lost: 0, unfired: 0}]
    - [{edition: book2, cargo: 2}, {turns_of_fire: 3, turns_lost: 0, unfired: 2}]
    - [{edition: book2, cargo: 9}, {turns_of_fire: 6, turns_lost: 3}]
    - [{edition: book2, cargo: 12}, {turns_of_fire: 7, turns_lost: 6}]
  An SS3 turret stops only if its gunner restocks it:
    - [{edition: ss3}, {turns_of_fire: 7, turns_lost: 0}]
    - [{edition: ss3, cargo: 24}, {turns_of_fire: 15, turns_lost: 2}]
    - [{edition: ss3, cargo: 24, restocker: crew}, {turns_of_fire: 15, turns_lost: 0}]
  MegaTraveller gives rounds of fire but no reloading time:
    - [{edition: megatraveller, bays-50: 1}, {turns_of_fire: 1, turns_lost: null, unfired: 48}]
    - [{edition: megatraveller, magazine-bays-100: 1}, {turns_of_fire: 4501, turns_lost: null}]
  Brilliant Lances and GURPS need a rate of fire:
    - [{edition: brilliant-lances, cargo: 4}, {turns_of_fire: null}]
    - [{edition: brilliant-lances, cargo: 4, rate: 2}, {turns_of_fire: 3, turns_lost: 4}]
    - [{edition: gurps, launchers: 1, rate: 1}, {turns_of_fire: 77, turns_lost: null}]
  An FF&S reloader closes the gap:
    - [{edition: ffs, launchers: 2, cradles: 4}, {turns_of_fire: 3, turns_lost: 8}]
    - [{edition: ffs, launchers: 2, cradles: 4, reloaders: 2}, {turns_of_fire: 3, turns_lost: 0}]
    - [{edition: ffs, launchers: 2, reloaders: 3}, {refused: reloaders}]
  A missile has some size:
    - [{edition: ss3, missile-kg: 0}, {refused: missile-kg}]
    - [{edition: ffs, missile-m3: 0}, {refused: missile-m3}]
high-guard-magazine:
  A magazine must be smaller than its ship:
    - [{bay-points: 143, turret-points: 12, tons: 100}, {refused: tons}]
    - [{bay-points: 143, turret-points: 12, tons: 155}, {refused: tons}]
    - [{bay-points: 143, turret-points: 12, tons: 156 dt}, {magazine_tons: 155}]
  magazines-05 Points are averaged only over 1,000 tons:
    - [{bay-points: 60, turret-points: 0, tons: 800}, {averaged: 60}]
    - [{bay-points: 60, turret-points: 0, tons: 1000}, {averaged: 60}]
    - [{bay-points: 60, turret-points: 0, tons: 5000}, {averaged: 12}]
  magazines-06 Both kinds of point count:
    - [{bay-points: 50, turret-points: 12}, {magazine_tons: 62, cost: 620000, bombing_factor: 62}]
    - [{bay-points: 50, turret-points: 12, magazine-points: bay}, {magazine_tons: 50}]
  magazines-07 A magazine needs a bay:
    - [{bay-points: 0, turret-points: 12}, {allowed: no}]
ffs-launch-facility:
  magazines-14 One launcher:
    - [{missile-m3: 7, launchers: 1, reloaders: 0, cradles: 0}, {volume: 14, mass: 7, price: 9800, missiles: 1}]
  magazines-15 A reloader and two cradles:
    - [{missile-m3: 7, launchers: 1, reloaders: 1, cradles: 2}, {volume: 49, mass: 14, price: 21700, missiles: 3, turret_spare: -7, barbette_spare: 35}]
  A socket must have room for the workstation:
    - [{launchers: 3, reloaders: 0, cradles: 0}, {socket: barbette, turret_spare: 0}]
    - [{launchers: 3, reloaders: 0, cradles: 0, controls-m3: 0}, {socket: barbette}]
    - [{launchers: 6, reloaders: 0, cradles: 0}, {socket: neither}]
    - [{missile-m3: 6.9, launchers: 3, reloaders: 0, cradles: 0}, {socket: turret}]
  Units may be typed:
    - [{missile-m3: 7 m3, controls-price: "Cr1,000", workstation-tl: TL12}, {volume: 49, price: 22700}]
  A socket takes exactly its volume:
    - [{launchers: 2, reloaders: 0, cradles: 0, controls-m3: 14}, {socket: turret}]
    - [{launchers: 3, reloaders: 0, cradles: 0, controls-m3: 0.1}, {socket: barbette}]
    - [{launchers: 6, reloaders: 0, cradles: 0, controls-m3: 0.1}, {socket: neither}]
  Designs that the book forbids are refused:
    - [{launchers: 1, reloaders: 2}, {refused: reloaders}]
    - [{workstation-tl: 10, communicator-tl: 11}, {refused: communicator-tl}]
    - [{workstation-tl: 10, communicator-tl: 10}, {volume: 49}]
t4-rate-of-fire:
  A rate may be typed as the book has it:
    - [{base-rof: ROF 10, rof: ROF50}, {power_multiple: 5}]
  magazines-16 Power rises with the rate of fire, up to 100:
    - [{base-rof: 10, rof: 100}, {power_multiple: 10, allowed: yes}]
    - [{base-rof: 10, rof: 101}, {allowed: no}]
    - [{base-rof: 10, rof: 200}, {power_multiple: null, allowed: no}]
