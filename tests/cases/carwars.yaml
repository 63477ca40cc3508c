cruise-builder:
  carwars-01 A new warhead replaces the stock one:
    - [{missile: standard, warhead: fuel-air}, {missile_cost: 1170000, missile_weight: 2000, missile_spaces: 12}]
  carwars-02 Air launch and targeting:
    - [{missile: heavy, warhead: EW, launch: aircraft, targeting: 2}, {missile_cost: 1867000, missile_weight: 2700, missile_spaces: 15}]
  carwars-03 Airburst costs what impact does:
    - [{missile: standard, warhead: HE airburst}, {missile_cost: 1150000, missile_weight: 2000, missile_spaces: 12}]
  carwars-04 A capsule and a console add to the missile:
    - [{missile: heavy, warhead: submunitions, launch: submarine, console: yes}, {cost: 3125000, weight: 3700, spaces: 25}]
  carwars-05 A roof takes one missile per 25 spaces:
    - [{launch: roof, vehicle-spaces: 24}, {roof_mounts: 0}]
    - [{launch: roof, vehicle-spaces: 25}, {roof_mounts: 1}]
    - [{launch: roof, vehicle-spaces: 74}, {roof_mounts: 2}]
  Tubes carry their missiles outside, and share a console:
    - [{launch: tube, count: 2, warhead: nerve gas, targeting: +1}, {cost: 3980000, weight: 5200, spaces: 4}]
  A nuclear warhead's price is the user's:
    - [{warhead: nuclear}, {missile_cost: null, cost: null}]
    - [{warhead: nuclear, warhead-cost: "$1,000,000"}, {missile_cost: 2125000}]
    - [{targeting: -1}, {refused: targeting}]
  A roof that is too small says so first:
    - [{launch: roof, vehicle-spaces: 49, count: 2}, {fits: no, roof_mounts: 1}]
    - [{launch: roof, vehicle-spaces: 50, count: 2}, {fits: absent, spaces: 2}]
cruise-salvo:
  A hit is 6 or more on 2D6, and its 30D breach 29 points but never 180:
    - [{count: 1, armour: 29}, {kill_chance: 13/18, mean_damage: 455/6, mean_hits: 13/18}]
    - [{count: 1, armour: 180}, {kill_chance: 0}]
  Range ends at 750 miles:
    - [{count: 2, range: 750}, {mean_hits: 13/9}]
    - [{count: 2, range: 751}, {mean_hits: 0, mean_damage: 0}]

cruise-blast:
  A distance may have its unit:
    - [{inches: '8"'}, {dice: 10}]
    - [{inches: 10 1/2 in}, {dice: 2}]
  Each target has its own ring and its own dice:
    - [{inches: 0, inches-2: 12, inches-3: 18, target-4: pedestrian, inches-4: 18}, {dice: 30, dice_2: 2, dice_3: 0, dice_4: 2, harmed: 3, mean_total_damage: 119}]
    - [{inches: 4, inches-2: 9, inches-3: 11, resolve: typed, rolled: =46 =31 3 4}, {damage: 46, damage_2: 31, damage_3: 7}]
    - [{warhead: fuel-air, target-2: pedestrian, inches-2: 40}, {stunned: absent, stunned_2: yes, mean_damage_2: 0}]
  An impact warhead strikes one target, but an airburst's centre holds many:
    - [{inches: 0, inches-2: 0}, {refused: inches-2}]
    - [{warhead: airburst, inches: 0, inches-2: 0}, {dice: 20, dice_2: 20}]
  carwars-06 The innermost ring applies, edge included:
    - [{inches: 0}, {dice: 30}]
    - [{inches: 10}, {dice: 10}]
    - [{inches: 12}, {dice: 2}]
    - [{inches: 18}, {dice: 0}]
    - [{inches: 10, target: pedestrian}, {dice: 10}]
    - [{inches: 12, target: pedestrian}, {dice: 2}]
    - [{inches: 18, target: pedestrian}, {dice: 2}]
    - [{inches: 20.1, target: pedestrian}, {dice: 0}]
  carwars-07 The suspect pedestrian ring stands unless it is corrected:
    - [{warhead: airburst, inches: 18, target: pedestrian}, {dice: 0}]
    - [{warhead: airburst, inches: 18, target: pedestrian, pedestrian-ring: corrected}, {dice: 2}]
  carwars-08 Fuel-air is shared among five sides:
    - [{missile: standard, warhead: fuel-air}, {dice_per_side: 30}]
    - [{missile: heavy, warhead: fuel-air}, {dice_per_side: 40, mean_damage: 700}]
    - [{missile: standard, warhead: fuel-air, sides: 4}, {dice_per_side: 37, facing_dice: 39}]
  Fuel-air stuns beyond its blast, and napalm hits every side:
    - [{warhead: fuel-air, target: pedestrian, inches: 40}, {dice: 0, stunned: yes}]
    - [{warhead: fuel-air, target: pedestrian, inches: 41}, {stunned: no}]
    - [{warhead: napalm, inches: 20}, {dice_per_side: 10, dice: 50, fm: 8, bd: 5}]
cruise-strike:
  carwars-09 Coordinates are unmodified:
    - [{target: coordinates, targeting: 2}, {hit_chance: 13/18}]
  carwars-10 Size is capped and speed halved toward zero:
    - [{size: 5, speed-modifier: -3, target: large, targeting: 1, jamming: radar}, {modifier: -1, hit_chance: 7/12}]
  carwars-18 Flight time at full range:
    - [{missile: standard, range: 750}, {minutes: 900/11}]
    - [{missile: heavy, range: 1500}, {minutes: 150}]
  The target must be within both ranges:
    - [{range: 4.9}, {in_range: no}]
    - [{range: 5}, {needs: 6}]
    - [{range: 751}, {in_range: no}]
  The lowest roll may always miss, and three blocked sensors break the lock:
    - [{size: 3, targeting: 2}, {hit_chance: 1}]
    - [{size: 3, targeting: 2, lowest-roll: misses}, {hit_chance: 35/36}]
    - [{jamming: all}, {locks_on: no}]
  A miss scatters 64 times the distance rolled:
    - [{grenade-scatter: 1.5"}, {scatter_inches: 96, scatter: 64}]
    - [{grenade-scatter: 2, resolve: typed, rolled: 2 3}, {hit: no, scatter_inches: 128}]
    - [{grenade-scatter: 2, resolve: typed, rolled: 3 3}, {hit: yes, scatter_inches: absent}]
cruise-jamming:
  One turn can be played alone:
    - [{to-the-end: no}, {destroyed_chance: 1/216, lost_chance: absent}]
    - [{to-the-end: no, resolve: typed, rolled: 1 1 4 1 2}, {state: recovered}]
    - [{turns: 5, resolve: typed, rolled: 3 4}, {state: unaffected}]
    - [{climbing: still, to-the-end: no}, {destroyed_chance: 1/6, recovered_chance: 5/72}]
    - [{climbing: still, break-up: once}, {lost_chance: 0, recovered_chance: 1/12}]
  carwars-11 One turn of jamming:
    - [{turns: 1}, {affected_chance: 1/36, destroyed_chance: 1/216, recovered_chance: 5/2592, climbing_chance: 55/2592}]
  carwars-12 An affected missile is usually lost:
    - [{climbing: yes}, {lost_chance: 12/17}]
    - [{climbing: yes, break-up: once}, {lost_chance: 1/6}]
  A typed climb goes on until it is settled:
    - [{resolve: typed, rolled: 1 1 4 6 6 2 3 3 1}, {affected: yes, lost: yes}]
    - [{resolve: typed, rolled: 1 1 4 6 6}, {state: climbing, lost: absent}]
    - [{resolve: typed, rolled: 1 1 4}, {refused: rolled}]
ballistic-strike:
  carwars-13 Direct, near and miss:
    - [{modifier: 0}, {direct_chance: 7/12, near_chance: 1/4, miss_chance: 1/6}]
    - [{near-hits: direct}, {direct_chance: 5/6, near_chance: 0}]
    - [{warheads: 12}, {mean_direct: 7}]
    - [{warheads: 13}, {refused: warheads}]
  carwars-18 An ICBM's least time at full range:
    - [{missile: ICBM, range: 8000}, {minutes: 32}]
    - [{missile: ICBM, range: 8001}, {in_range: no}]
  A warhead scatters 12 times the distance rolled:
    - [{grenade-scatter: 2}, {scatter_inches: 24}]
    - [{warheads: 3, resolve: typed, rolled: 2 2 2 3 3 4}, {direct: 1, near: 1, miss: 1}]
    - [{warheads: 2, nuclear: 3}, {refused: nuclear}]
ballistic-decoys:
  One hit can be resolved alone:
    - [{hits: 1, decoys-lost: 2}, {struck_chance: 1/2, mean_decoys_lost: 5/2}]
    - [{resolve: typed, rolled: 4}, {struck: no, decoys_lost: 1}]
    - [{decoys-lost: 2, resolve: typed, rolled: 4}, {struck: no, decoys_lost: 3}]
    - [{decoys-lost: 2, resolve: typed, rolled: 3}, {struck: yes, decoys_lost: 2, hits: 1}]
    - [{resolve: typed, rolled: 6 6 6 6 6}, {struck: yes, decoys_lost: 5, hits: 6}]
  carwars-14 Hits to find the warhead; the steps are 1/6, 5/18, 5/18, 5/27, 25/324 and 5/324:
    - [{at-least: 2}, {mean_hits: 899/324, first_chance: 1/6, at_least_chance: 5/6}]
    - [{at-least: 3}, {at_least_chance: 5/9}]
    - [{at-least: 4}, {at_least_chance: 5/18}]
    - [{at-least: 5}, {at_least_chance: 5/54}]
    - [{at-least: 6}, {at_least_chance: 5/324, max_hits: 6}]
    - [{decoys-lost: 5}, {first_chance: 1}]
    - [{decoys-lost: 6}, {refused: decoys-lost}]
missile-interception:
  The stage sets the penalty, and a proximity fuze halves each hit:
    - [{stage: launch, to-hit: 6}, {needs: 10, hit_chance: 1/6}]
    - [{stage: cruise-other, to-hit: 6}, {needs: 18, hit_chance: 0}]
    - [{stage: warhead, to-hit: 2}, {struck_chance: 1/216}]
    - [{damage: 1D6, proximity: yes, resolve: typed, rolled: 5 5 5}, {damage: 2}]
  A to-hit score may have its plus:
    - [{to-hit: 8+}, {needs: 12}]
  A missile is down when its armour and DP are gone:
    - [{stage: cruise-target, to-hit: 2, damage: 4D6, resolve: typed, rolled: 6 6 =19}, {hit: yes, down: no, armour_left: 0, dp_left: 1}]
    - [{stage: cruise-target, to-hit: 2, damage: 4D6, resolve: typed, rolled: 6 6 =20}, {down: yes}]
    - [{stage: cruise-other, cruise: heavy}, {to_down: 28}]
    - [{ballistic: ICBM, damage-taken: 39, damage: 1D6}, {to_down: 1, down_chance: 1/6, hit_chance: 1/6}]
    - [{ballistic: ICBM, damage-taken: 40}, {refused: damage-taken}]
  Every shot is rolled before any damage or decoy:
    - [{shots: 2, damage: 1D6, resolve: typed, rolled: 5 5 6 6 1 2}, {hits: 2, damage: 3}]
    - [{stage: warhead, to-hit: 2, shots: 3, resolve: typed, rolled: 6 6 1 1 6 6 2 3}, {hits: 2, struck: no, decoys_lost: 2}]
ballistic-builder:
  carwars-15 A vehicle launcher:
    - [{missile: SRBM, hicap: 12, basing: vehicle}, {cost: 27800000, weight: 16500, spaces: 40}]
    - [{hicap: 12, nuclear: 1}, {refused: nuclear}]
  carwars-16 A console runs 24 missiles:
    - [{missile: IRBM, count: 25, hicap: 0, basing: submarine}, {consoles: 2, cost: 1254000000, weight: 1012500, spaces: 1500}]
    - [{count: 24, basing: submarine}, {consoles: 1}]
  carwars-17 A squadron of silos:
    - [{missile: ICBM, count: 50, hicap: 0, basing: silo}, {silos: 50, bunkers: 1, cost: 10100000000}]
    - [{count: 51, basing: silo}, {bunkers: 2}]
nuclear-add-ons:
  The article's examples, and weights that multiply:
    - [{warhead: thermonuclear, rating: 20}, {rating: 200, crater_factor: 2, radii_factor: 3, damage_factor: 2}]
    - [{warhead: neutron, rating: 1}, {rating: 1, radiation: 10}]
    - [{casing: yes, weight: 100}, {weight: 220}]
    - [{warhead: ordinary, casing: yes, weight: 100}, {weight: 200, rating: 20}]
