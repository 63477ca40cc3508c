# calculator -> what the case shows -> [inputs, expected values]. A leading id marks a worked case.
kinetic-damage:
  tne-01 A listed speed reads straight from the table:
    - [{missile: KE, speed: 10}, {damage: 4080, hits: 1, crater_cm: 4080}]
  tne-02 A cannister deals its damage 1D6 times:
    - [{missile: cannister, speed: 6}, {damage: 100, min_total: 100, max_total: 600, mean_total: 350}]
    - [{missile: cannister, speed: 6, resolve: typed, rolled: 4}, {total: 400}]
  tne-03 The suspect KE(HE) cell stands unless it is corrected:
    - [{missile: KE(HE), speed: 8}, {damage: 4300}]
    - [{missile: KE(HE), speed: 8, ke-he-cell: corrected}, {damage: 4500}]
  tne-04 Between rows the row below applies:
    - [{missile: KE, speed: 12}, {damage: 4080, row_below: 4080, row_above: 5200}]
    - [{missile: KE, speed: 12, between-rows: linear}, {damage: 4528}]
    - [{missile: KE, speed: 14.99}, {damage: 4080}]
    - [{missile: KE, speed: 15}, {damage: 5200}]
  tne-05 Under the first row the curve applies:
    - [{missile: SFF, speed: 0.5}, {damage: 45}]
    - [{missile: SFF, speed: 0.5, beyond-table: end}, {damage: 68}]
    - [{missile: SFF, speed: 1}, {damage: 68}]
    - [{missile: SFF, speed: 0}, {damage: 0, direct_kill: none}]
  tne-06 Over the last row the curve applies:
    - [{missile: SFF, speed: 40}, {damage: 620}]
    - [{missile: SFF, speed: 40, beyond-table: end}, {damage: 522}]
    - [{missile: SFF, speed: 30}, {damage: 522}]
  tne-15 Penetration 3,000 kills by tonnage:
    - [{speed: 6, tons: 129}, {damage: 3000, direct_kill: annihilated}]
    - [{speed: 6, tons: 131}, {direct_kill: destroyed}]
    - [{speed: 6, tons: 7999}, {direct_kill: destroyed}]
    - [{speed: 6, tons: 8001}, {direct_kill: none}]
  tne-16 A ship at the limit survives:
    - [{speed: 6, tons: 8000}, {direct_kill: none}]
    - [{speed: 6, tons: 8000, kill-limit: inclusive}, {direct_kill: destroyed}]
    - [{speed: 6, tons: 130}, {direct_kill: destroyed}]
  tne-17 Direct kill uses the row below the damage:
    - [{speed: 10, tons: 200}, {direct_kill: annihilated}]
    - [{speed: 10, tons: 400}, {direct_kill: destroyed}]
    - [{speed: 10, tons: 20000}, {direct_kill: none}]
  Under penetration 250 nothing is killed outright:
    - [{missile: cannister, speed: 20, tons: 1}, {direct_kill: none}]
    - [{missile: cannister, speed: 30, tons: 0.5}, {direct_kill: destroyed}]
  tne-25 Concussion is half the penetration, rounded down:
    - [{missile: cannister, speed: 3}, {concussion: 32}]
  Input is read as people type it:
    - [{missile: " ke (he) ", speed: "2,5"}, {damage: 1960}]
    - [{missile: Canister, speed: 5/2}, {damage: 51}]
    - [{speed: 5, tons: "4,700"}, {direct_kill: none}]
    - [{speed: 5, tons: 4 699 tons}, {direct_kill: destroyed}]
  Bad input is refused at its field:
    - [{speed: -1}, {refused: speed}]
    - [{speed: ""}, {refused: speed}]
    - [{speed: nan}, {refused: speed}]
    - [{speed: inf}, {refused: speed}]
    - [{speed: 1e999999999}, {refused: speed}]
    - [{speed: 1001}, {refused: speed}]
    - [{tons: 1.200}, {refused: tons}]
    - [{tons: "1,2000"}, {refused: tons}]
    - [{tons: "1200,000"}, {refused: tons}]
    - [{tons: 0}, {refused: tons}]
    - [{missile: laser}, {refused: missile}]
xray-concussion:
  tne-18 A contact burst deals both kinds of damage:
    - [{warhead: 10kt, burst: contact, hull: none}, {physical_damage: 8100, xray_damage: 16000, areas: 1, dose_rem: 5000000}]
  Only physical damage kills outright:
    - [{warhead: 50t, burst: impact, tons: 39}, {direct_kill: destroyed}]
    - [{warhead: 50t, burst: impact, tons: 40}, {direct_kill: none}]
    - [{warhead: 100kt, burst: close, tons: 1}, {direct_kill: none, physical_damage: 0}]
  tne-19 A close burst is divided by tonnage:
    - [{warhead: 10 KT, burst: near, tons: 100}, {xray_damage: 80, areas: 10}]
    - [{warhead: 10kt, burst: close, tons: 199}, {xray_damage: 80, areas: 10}]
    - [{warhead: 10kt, burst: close, tons: 200}, {xray_damage: 106, areas: 9}]
  tne-20 Between tonnages the row below applies:
    - [{warhead: 100kt, burst: far, tons: 400}, {xray_damage: 34, areas: 10}]
    - [{warhead: 100kt, burst: far, tons: 400, tonnage-row: above}, {xray_damage: 46, areas: 10}]
  Beyond the table the end rows apply:
    - [{warhead: 100kt, burst: close, tons: 5}, {xray_damage: 121}]
    - [{warhead: 100kt, burst: close, tons: 9000000}, {xray_damage: 5666, areas: 5}]
  tne-21 Too little damage is one minor hit to one area:
    - [{warhead: 50t, burst: far, tons: 10}, {xray_damage: 0, areas: 1, minor_hit: yes}]
    - [{tons: 100, major-hit: 81}, {areas: 1, minor_hit: yes}]
    - [{tons: 100, major-hit: 80}, {areas: 10, minor_hit: no}]
  tne-22 A hull divides the dose:
    - [{warhead: 100kt, burst: close, hull: starship}, {dose_rem: 1000, dose_effect: "helpless within 30 minutes, dead within two weeks"}]
    - [{warhead: 100kt, burst: close, hull: other, hull-divisor: 3001}, {dose_effect: null}]
    - [{warhead: 100t, burst: close, hull: none}, {dose_effect: "helpless within a few minutes, dead within two days"}]
  A warhead's digits are never run together:
    - [{warhead: 1.0kt}, {refused: warhead}]
    - [{warhead: "1,0kt"}, {refused: warhead}]
    - [{warhead: -5kt}, {refused: warhead}]
tne-attack:
  tne-07 The article's short-range example:
    - [{missile: cannister, tl: 9, range: 4}, {g_turns: 12, short_range: yes, shift: 1, usable_g_turns: 8}]
  tne-08 Short range ends at half the G:
    - [{missile: cannister, tl: 9, range: 6}, {short_range: yes}]
    - [{missile: cannister, tl: 9, range: 7}, {short_range: no, shift: 2, usable_g_turns: 12}]
    - [{missile: cannister, tl: 9, range: 7, short-range: note}, {shift: 1}]
    - [{missile: cannister, tl: 9, range: 13, short-range: note}, {shift: 2}]
  tne-09 Burst and short range both shift the difficulty:
    - [{missile: nuclear, burst: close, tl: 9, range: 6}, {shift: 2}]
  tne-10 Kilometres use the velocity table:
    - [{missile: cannister, tl: 9, range: 20000, range-unit: km}, {speed: 3.89}]
    - [{range: 20001, range-unit: km}, {refused: range}]
  tne-11 Between velocity cells the lower one applies:
    - [{missile: SFF, tl: 9, range: 3000, range-unit: km}, {speed: 1.25, formula_speed: 1.44}]
    - [{missile: SFF, tl: 9, range: 3000, range-unit: km, velocity: formula}, {speed: 1.44}]
  tne-12 A missile needs 250 km to arm:
    - [{range: 249, range-unit: km}, {may_fire: no}]
    - [{range: 250, range-unit: km}, {intercepts: yes, speed: 0.47, phases: 10}]
  tne-13 Fuel must exceed the target's G:
    - [{missile: KE(HE), tl: 9, target-g: 4, speed: 3}, {g_turns: 4, intercepts: no}]
    - [{missile: KE(HE), tl: 11, target-g: 4, speed: 3}, {g_turns: 5, intercepts: yes}]
    - [{range: 10, target-g: 4, burn: 10}, {intercepts: no}]
    - [{range: 10, target-g: 4, burn: 9}, {intercepts: yes, speed: 9}]
  Fuel held back adds no speed:
    - [{missile: KE, tl: 9, range: 10, target-g: 4}, {reserve: 5, speed: 9}]
    - [{missile: KE(HE), tl: 11, target-g: 4}, {intercepts: no}]
  tne-14 Slower missiles face more phases of fire:
    - [{speed: 1, high-speed-rule: yes}, {phases: 10, defence_shift: 0}]
    - [{speed: 2, high-speed-rule: yes}, {phases: 5, defence_shift: 0}]
    - [{speed: 3, high-speed-rule: yes}, {phases: 3, defence_shift: 0}]
    - [{speed: 4, high-speed-rule: yes}, {phases: 2, defence_shift: 0}]
    - [{speed: 5, high-speed-rule: yes}, {phases: 2, defence_shift: 0}]
    - [{speed: 6, high-speed-rule: yes}, {phases: 1, defence_shift: 0}]
    - [{speed: 10, high-speed-rule: yes}, {phases: 1, defence_shift: 0}]
    - [{speed: 11, high-speed-rule: yes}, {phases: 1, defence_shift: 1}]
    - [{speed: 5.9}, {phases: 2}]
  tne-23 A nuclear missile is body plus warhead:
    - [{missile: nuclear, tl: 11, warhead: 5kt}, {price: 100000, g_turns: 12}]
  Nothing is made under TL 8:
    - [{tl: 7}, {refused: tl}]
    - [{tl: 8}, {price: 35000}]
  A shot can run off the ladder, and a director cancels only the missile's own levels:
    - [{range: 9, base-difficulty: easy}, {difficulty: Impossible}]
    - [{range: 9, base-difficulty: average}, {difficulty: off the ladder}]
    - [{range: 9, base-difficulty: average, director: 6}, {shift: 0, difficulty: Average}]
  Only cannister and nuclear missiles can hit a missile:
    - [{missile: SFF, target: micro}, {may_fire: no}]
    - [{missile: cannister, target: missile}, {intercepts: yes}]
    - [{missile: nuclear, burst: far, target: missile}, {missile_destroyed: yes}]
    - [{missile: nuclear, burst: close, target: micro, tons: 5}, {xray_damage: 38}]
  A shot off the ladder cannot hit, and shows no damage:
    - [{range: 9, base-difficulty: easy}, {damage: 4080, can_hit: absent}]
    - [{range: 9, base-difficulty: average}, {can_hit: no, shift: 4, damage: absent}]
    - [{missile: laser, laser-g-turns: 12, base-difficulty: easy}, {shift: -1, difficulty: Easy}]
  Ships closing adds to the missile's speed, and closing speed replaces both:
    - [{approach: 2}, {speed: 10, damage: 4080}]
    - [{approach: -7}, {speed: 1, phases: 10}]
    - [{approach: -8}, {intercepts: no}]
    - [{approach: 2, speed: 3}, {speed: 3, damage: 2000}]
    - [{missile: KE(HE), target-g: 4, approach: 1}, {intercepts: yes, damage: 1280}]
  A target missile's G is the G-turns that it has left:
    - [{missile: cannister, target: missile, target-g: 10}, {intercepts: yes, speed: 1}]
    - [{missile: cannister, target: missile, target-g: 12, approach: 5}, {intercepts: no}]
  A target missile has no tonnage, so no direct kill:
    - [{missile: cannister, target: missile, target-g: 1, speed: 40, tons: 1}, {damage: 311, direct_kill: none}]
    - [{missile: cannister, target: micro, target-g: 1, speed: 40, tons: 1}, {damage: 311, direct_kill: destroyed}]
  With no chances entered none is shown:
    - [{count: 3, base-difficulty: easy}, {hit_chance: absent, kill_chance: absent, total: 10680}]
    - [{count: 2, shot-down: 25}, {hit_chance: absent, mean_through: 3/2}]
    - [{missile-2: SFF, base-difficulty: easy, hit-formidable: 50}, {hit_chance: absent}]
  The referee's chances give the chance of a hit and of a direct kill:
    - [{count: 2, base-difficulty: easy, hit-formidable: 50%}, {hit_chance: 3/4, kill_chance: 3/4, mean_total: 3560}]
    - [{base-difficulty: easy, hit-formidable: 50, shot-down: 50, speed: 3}, {hit_chance: 1/16}]
    - [{base-difficulty: easy, hit-formidable: 50, tons: 8000}, {hit_chance: 1/2, kill_chance: 0}]
    - [{base-difficulty: easy, hit-formidable: 0}, {hit_chance: 0, mean_total: 0}]
    - [{base-difficulty: easy, hit-formidable: 101}, {refused: hit-formidable}]
  A high-speed missile has its own chance of being shot down:
    - [{speed: 10, high-speed-rule: yes, shot-down: 50, shot-down-fast: 25}, {mean_through: 1/2}]
    - [{speed: 11, high-speed-rule: yes, shot-down: 50, shot-down-fast: 25}, {mean_through: 3/4}]
  A row that cannot catch the ship does not stop the others:
    - [{target-g: 5, missile-2: KE(HE), count-2: 3}, {able: 1, total: 3560, intercepts_2: no}]
    - [{target-g: 20, missile-2: SFF}, {able: 0, total: absent}]
  An attack has at most 100 missiles:
    - [{count: 60, count-2: 40}, {able: 100}]
    - [{count: 60, count-2: 41}, {refused: count-2}]
  The stock missile has only the figures that are entered:
    - [{missile: laser}, {intercepts: null, price: null, g_turns: null}]
    - [{missile: laser, laser-g-turns: 12, range: 7}, {shift: 0, damage: null, hits: 1D6, mean_total: absent}]
    - [{missile: laser, laser-g-turns: 12, laser-damage: 5000, tons: 1}, {mean_total: 17500, direct_kill: none}]
  Units are read as people type them:
    - [{tl: TL12, target-g: 2G, tons: 400 dt, range: 4 bands}, {price: 30000, reserve: 3, direct_kill: destroyed}]
    - [{range: 500 km, range-unit: km}, {speed: 0.66}]
    - [{range: 500 km}, {refused: range}]
    - [{range: 400 bands, range-unit: km}, {refused: range}]
tne-loadout:
  Price follows the mix, and bulk the number:
    - [{count: 6, missile-2: nuclear, warhead-2: 5kt, count-2: 2, missile-3: LGB, heat-shield-3: yes, count-3: 1}, {price: 408000, volume: 63, mass: 63, fits: absent}]
  It fits up to the room and the mass allowed:
    - [{count: 6, room: 42 m3}, {fits: yes, room_left: 0, capacity: 6}]
    - [{count: 6, room: 41.9}, {fits: no, room_left: -0.1, capacity: 5}]
    - [{count: 6, room: 100, mass-limit: 41 t}, {fits: no, mass_left: -1}]
    - [{room: 42 dt}, {refused: room}]
  A stock missile has no price until one is entered:
    - [{missile: laser}, {price: null, volume: 42}]
    - [{missile: laser, laser-price: "Cr1,000"}, {price: 6000}]
tne-best-value:
  Ships closing adds to each missile's speed:
    - [{nuclear: no, approach: 2}, {best: KE, worth: 136}]
  The stock missile is ranked once its figures are entered:
    - [{laser-price: 1000, laser-g-turns: 12, laser-damage: 100}, {best: Detonation laser, worth: 350}]
    - [{laser-price: 1000, laser-damage: 100}, {best: 10kt contact}]
  At speed 8 a KE does 3,560 for Cr30,000:
    - [{nuclear: no}, {best: KE, worth: 356/3}]
  A 10kt contact burst does 24,100 for Cr130,000:
    - [{nuclear: yes}, {best: 10kt contact, worth: 2410/13}]
  Shots that run off the ladder are left out:
    - [{nuclear: no, base-difficulty: formidable}, {best: Cannister}]
    - [{target-g: 14}, {best: none}]
  A plotted closing speed replaces each missile's own:
    - [{nuclear: no, speed: 20}, {best: KE(HE), worth: 228}]
  A missile that cannot make the burn is left out:
    - [{nuclear: no, burn: 2, speed: 20}, {best: KE(HE)}]
    - [{nuclear: no, burn: 6, speed: 20}, {best: KE, worth: 620/3}]
  Only a cannister has damage to rank against a missile:
    - [{target: missile}, {best: Cannister, worth: 413/45}]
    - [{target: micro, nuclear: no}, {best: Cannister}]
  With the chances to hit, it ranks by expected damage:
    - [{nuclear: no, base-difficulty: easy, hit-average: 90, hit-difficult: 40, hit-formidable: 10, hit-impossible: 5}, {best: KE, worth: 178/15}]
    - [{nuclear: no, base-difficulty: easy, hit-average: 90, hit-difficult: 40, hit-formidable: 5, hit-impossible: 5}, {best: Cannister, worth: 413/50}]
  Defensive fire counts in every phase:
    - [{nuclear: no, speed: 4, shot-down: 50}, {best: KE(HE), worth: 149/7}]
tne-surface-strike:
  tne-24 Heat shields double an LGB's price:
    - [{missile: LGB, tl: 12, heat-shield: yes}, {price: 28000}]
  Bombs survive only so much air:
    - [{missile: LGB, atmosphere: very-thin}, {from_orbit: yes}]
    - [{missile: LGB, atmosphere: dense}, {from_orbit: no}]
    - [{missile: LGB, atmosphere: dense, heat-shield: yes}, {from_orbit: yes}]
    - [{missile: LGB, atmosphere: thicker, heat-shield: yes}, {from_orbit: no}]
  A turret designates from 10,000 m in clear weather:
    - [{missile: LGB, altitude: 10000}, {self_designates: yes}]
    - [{missile: LGB, altitude: 10001}, {self_designates: no}]
    - [{missile: LGB, bad-weather: yes}, {self_designates: no}]
  Any air stops a KE, but not a KE(HE):
    - [{missile: KE, atmosphere: very-thin}, {may_strike: no}]
    - [{missile: KE(HE), atmosphere: very-thin}, {surface_damage: "C:100 B:75 Pen:175C"}]
  Millimetres are not metres:
    - [{missile: LGB, altitude: 5mm}, {refused: altitude}]
    - [{missile: LGB, altitude: 5 m}, {self_designates: yes}]
