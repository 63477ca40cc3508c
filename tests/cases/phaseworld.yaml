ftl-missile:
  rifts-01 At the lowest speed:
    - [{speed: 1}, {turns: 50, light_years: 5/24}]
  rifts-02 At top speed the fuel rule beats the example:
    - [{speed: 10}, {turns: 5}]
    - [{speed: 11}, {refused: speed}]
    - [{speed: 0}, {refused: speed}]
  rifts-03 Only whole turns count:
    - [{speed: 3}, {turns: 16, fuel_left: 2}]
    - [{speed: 2.5}, {refused: speed}]
  rifts-04 A change of speed either way is a penalty:
    - [{launcher-speed: 4, speed: 7}, {modifier: -3}]
    - [{launcher-speed: 7, speed: 4}, {modifier: -3}]
  rifts-05 Facing sets the share of damage:
    - [{damage: 1000, family: conventional, facing: front}, {damage: 500}]
    - [{damage: 1000, family: conventional, facing: side}, {damage: 250}]
    - [{damage: 1000, family: conventional, facing: rear}, {damage: 0}]
    - [{damage: 1000, family: antimatter, facing: front}, {damage: 1000}]
    - [{damage: 1000, family: antimatter, facing: side}, {damage: 500}]
    - [{damage: 1000, family: antimatter, facing: rear}, {damage: 0}]
    - [{damage: 1000, family: gravity, facing: front}, {damage: 1000}]
    - [{damage: 1000, family: gravity, facing: side}, {damage: 1000}]
    - [{damage: 1000, family: gravity, facing: rear}, {damage: 1000}]
  rifts-06 The error on dropping out:
    - [{drop-out: yes}, {min_error: 100000, max_error: 400000, mean_error: 250000}]
  A tenth of the stock at most:
    - [{cruise-missiles: 59}, {ftl_stock: 5}]
phase-world-volley:
  rifts-07 The super heavy's radius follows its feet:
    - [{warhead: anti-matter super heavy, count: 1}, {min_damage: 1000, max_damage: 4000, mean_damage: 2500, radius: 500, radius_metric: 152.4}]
    - [{warhead: anti-matter super heavy, where: air}, {radius: 1000}]
  rifts-08 The heavy anti-matter warhead:
    - [{warhead: anti-matter heavy, count: 1, at-least: 1500}, {min_damage: 300, max_damage: 1800, mean_damage: 1050, at_least_chance: 5/54}]
  rifts-09 The suspect K-Hex dice stand unless they are corrected:
    - [{warhead: K-Hex fragmentation medium, count: 1}, {min_damage: 60, max_damage: 240, mean_damage: 150}]
    - [{warhead: K-Hex fragmentation medium, count: 1, k-hex-dice: corrected}, {min_damage: 40, max_damage: 240, mean_damage: 140}]
  rifts-10 Every beam hits:
    - [{warhead: x-ray, count: 1}, {min_damage: 2000, max_damage: 8000, mean_damage: 5000}]
    - [{warhead: tachyon, count: 1}, {min_damage: 800, max_damage: 3200, mean_damage: 2000}]
  Beams strike one by one, the blast adds when near, and a failure loses them all:
    - [{warhead: x-ray, count: 1, needs: 11}, {mean_damage: 2500}]
    - [{warhead: x-ray, count: 1, in-blast: yes}, {mean_damage: 5350}]
    - [{warhead: tachyon, count: 1, failures: yes, at-least: 1}, {mean_damage: 1980, at_least_chance: 99/100}]
  A missile refuses a warhead that it cannot carry:
    - [{warhead: anti-matter heavy, missile: long}, {refused: warhead}]
    - [{warhead: k-hex-he-long, missile: cruise}, {refused: warhead}]
    - [{warhead: k-hex-he-long, missile: long, count: 1}, {mean_damage: 210}]
    - [{warhead: x-ray, missile: ftl}, {refused: warhead}]
    - [{warhead: anti-matter-x-heavy, facing: front}, {refused: warhead}]
    - [{warhead: anti-matter-heavy, missile: ftl, facing: side, count: 1}, {mean_damage: 525}]
    - [{warhead: other, missile: mini, facing: front}, {refused: missile}]
    - [{count: 201}, {refused: count}]
  Guidance gives the number needed, but not to beams:
    - [{count: 1, strike-number: 16}, {needs: 11, mean_damage: 525}]
    - [{count: 1, strike-number: 16, guidance: brilliant, modifier: -2}, {needs: 11}]
    - [{warhead: x-ray, count: 1, strike-number: 16}, {needs: 16, mean_hits: 5/2}]
    - [{warhead: k-hex-he-medium, strike-number: 16, guidance: brilliant}, {refused: guidance}]
    - [{strike-number: 8, facing: front, ftl-change: 3}, {needs: 6}]
    - [{strike-number: 8, ftl-change: 3}, {refused: facing}]
  Dodging:
    - [{count: 1, dodges-on: 11}, {mean_damage: 525}]
    - [{warhead: anti-matter-multi, count: 1, dodges-on: 11}, {mean_damage: 1750}]
    - [{warhead: anti-matter-multi, count: 1, dodges-on: 11, powered: no}, {mean_damage: 875}]
    - [{count: 1, powered: no, tons: 999999}, {mean_damage: 0}]
    - [{count: 1, powered: no, tons: 1000000}, {mean_damage: 1050}]
    - [{count: 1, powered: no, target: city, dodges-on: 1}, {mean_damage: 1050}]
  A target that is impervious to energy:
    - [{count: 2, impervious: yes, minimal: 10}, {max_damage: 20}]
    - [{warhead: gravity-heavy, count: 1, impervious: yes, minimal: 10}, {mean_damage: 750}]
    - [{warhead: x-ray, count: 1, impervious: yes, minimal: 10}, {mean_damage: 100}]
    - [{warhead: x-ray, count: 1, impervious: yes, energy-damage: full}, {mean_damage: 5000}]
    - [{warhead: other, count: 1, impervious: yes, minimal: 1}, {mean_damage: 70}]
    - [{warhead: other, count: 1, impervious: yes, minimal: 1, energy: yes}, {mean_damage: 1}]
  Decoys draw their share of the fire:
    - [{count: 4, shot-down: 3}, {mean_damage: 1050}]
    - [{count: 4, decoys: 16, shot-down: 5}, {mean_missiles_lost: 1, mean_decoys_lost: 4}]
    - [{count: 4, shot-down: 4}, {mean_damage: 0}]
    - [{count: 4, shot-down: 5}, {refused: shot-down}]
    - [{count: 150, count-2: 51}, {refused: count-2}]
  In air there are no FTL missiles and no failures:
    - [{missile: ftl, where: air}, {refused: where}]
    - [{facing: front, where: air}, {refused: where}]
    - [{count: 1, failures: yes, where: air}, {mean_damage: 1050}]
  A warhead from another table keeps to the FTL limits:
    - [{warhead: other, dice: 3D6x100, family: nuclear, missile: ftl, count: 1}, {mean_damage: 1050}]
    - [{warhead: other, dice: 4D6x100, family: nuclear, missile: ftl}, {refused: dice}]
    - [{warhead: other, dice: 3D6x100, family: gravity, facing: rear}, {refused: dice}]
    - [{warhead: other, dice: 4D6x100, facing: front}, {refused: dice}]
  Numbers as people write them:
    - [{count: 1, mdc: 1100 MDC, needs: 11+}, {kill_chance: 1/4}]
phase-world-planner:
  Missiles shot down are made up for:
    - [{mdc: 400, wanted: 100, shot-down: 3}, {missiles: 5}]
  One 3D6x100 always does 300, and two do 400:
    - [{mdc: 300, wanted: 100}, {missiles: 1}]
    - [{mdc: 400, wanted: 100}, {missiles: 2}]
    - [{mdc: 1100, wanted: 50}, {missiles: 1, kill_chance: 1/2}]
    - [{mdc: 1100, wanted: 51}, {missiles: 2}]
    - [{mdc: 1000000}, {missiles: null, kill_chance: 0}]
phase-world-range:
  rifts-11 From the ground:
    - [{missile: long range, where: ground}, {climb_seconds: 24, range: 1750000}]
    - [{missile: short, where: ground}, {reaches_space: no}]
  rifts-17 A micro-missile in space:
    - [{missile: micro, mach: 2, air-range: 1}, {g: 4, range: 8}]
  A low target is reached at air speed:
    - [{where: ground, distance: 10}, {seconds: 3600/1903}]
    - [{missile: short, where: ground, distance: 10}, {in_range: yes, seconds: 3600/761}]
    - [{missile: short, where: ground, distance: 62}, {reaches_space: no}]
  Coasting for as far again takes half as long again:
    - [{distance: 4000000}, {in_range: yes, seconds: 80.26}]
    - [{distance: 8000000}, {in_range: no, seconds: 120.39}]
  A micro-missile's flight time:
    - [{missile: micro, where: air, mach: 2, distance: 1}, {seconds: 1800/761}]
    - [{missile: micro, mach: 2, distance: 8}, {seconds: 25.61}]
  A cruise missile throttles back to a long range missile's thrust:
    - [{distance: 1000000, arrive-with: long}, {throttled: Cruise, throttle: 80, throttled_thrust: 8}]
    - [{missile: long, distance: 3600000, arrive-with: cruise}, {throttled: Cruise, throttle: 640/9}]
  Range is inclusive:
    - [{missile: mini, where: air, distance: 2}, {in_range: yes}]
    - [{missile: mini, where: air, distance: 2.1}, {in_range: no}]
phase-world-strike:
  rifts-12 Unpowered penalties, halved for beams:
    - [{powered: no, target: city}, {modifier: 0}]
    - [{powered: no, target: building}, {modifier: -8}]
    - [{powered: no, target: ship, tons: 2000000}, {modifier: -16}]
    - [{powered: no, beam: yes, target: city}, {modifier: 0}]
    - [{powered: no, beam: yes, target: building}, {modifier: -4}]
    - [{powered: no, beam: yes, target: ship, tons: 2000000}, {modifier: -8}]
  Ships under a million tons always dodge:
    - [{powered: no, tons: 999999}, {auto_dodge: yes}]
    - [{powered: no, tons: 1000000, strike-number: 4}, {needs: 20, strike_chance: 1/20}]
  rifts-16 Brilliant guidance needs a long range missile:
    - [{guidance: brilliant, missile: medium range}, {allowed: no}]
    - [{guidance: brilliant, missile: long range, where: air}, {modifier: 7, dodge: 6, attacks: 3}]
    - [{guidance: brilliant, missile: long range, where: space}, {attacks: 1, strike_chance: null}]
    - [{guidance: brilliant, beam: yes}, {modifier: 0}]
    - [{missile: mini, beam: yes}, {allowed: no}]
  An FTL missile cannot fly in air:
    - [{ftl-change: 2, where: air}, {allowed: no}]
  A dodge follows the strike:
    - [{strike-number: 16, dodges-on: 16}, {strike_chance: 1/2, hit_chance: 3/8}]
gravity-well:
  As many as are needed can be fired:
    - [{tons: 12000000, count: 1200}, {needed: 1200, held: yes, mean_damage: 900000}]
    - [{tons: 1000000000000, count: 100000000}, {held: yes}]
  rifts-13 Each missile holds 10,000 tons:
    - [{tons: 100000}, {needed: 10}]
    - [{tons: 100001}, {needed: 11}]
  Tearing free doubles the damage:
    - [{tons: 10000, count: 1}, {held: yes, mean_damage: 750}]
    - [{tons: 10001, count: 1}, {held: no, mean_damage: 1500}]
  The wide setting holds 500,000 tons:
    - [{warhead: gravity-heavy-wide, tons: 500000}, {held: yes}]
    - [{warhead: gravity-heavy-wide, tons: 500001}, {held: no}]
decoy-spotting:
  rifts-14 One roll against four decoys:
    - [{skill: 85, decoys: 4, real: 1}, {penalty: -70, spot_chance: 3/20, blind_chance: 1/5}]
  Penalties add, and stop at nothing:
    - [{skill: 85, decoys: 4, jammed: yes}, {penalty: -110, spot_chance: 0}]
    - [{skill: 90, decoys: 2, method: each}, {spot_chance: 1/4, real_hit_chance: 7/12}]
jamming-missile:
  rifts-15 A cruise jammer in space:
    - [{missile: cruise, where: space, sensor-range: 1000}, {diameter: 1000, sensor_range: 250, skill: -40, linger_seconds: 480}]
    - [{missile: mini, where: air}, {diameter: 300}]
decoy-missile:
  A medium decoy:
    - [{missile: medium}, {linger_seconds: 120, mean_damage: 35}]
sensor-probe:
  A probe is hard to find:
    - [{mode: active, sensor: tadar, sensor-range: 50, self-destruct: yes}, {minutes: 15, detected_at: 10, mean_damage: 70}]
phase-world-cost:
  Multiples multiply, and no price is made up:
    - [{ftl: yes, tachyon: yes}, {missile_factor: 40, missile_cost: null}]
    - [{ftl: no, brilliant: yes, smart-price: 100}, {guidance_cost: 400}]
    - [{price: 1000, brilliant: yes, smart-price: 100}, {missile_cost: 4000, total_cost: 4400}]
