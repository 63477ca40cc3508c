heavy-missile-reach:
  fullthrust-01 Longest reach:
    - [{missile: Long Lance}, {reach: 96}]
    - [{missile: Standard}, {reach: 60}]
    - [{missile: Misericorde}, {reach: 24}]
    - [{missile: EMP}, {reach: 24}]
    - [{missile: EMP, launch: free}, {reach: 42}]
  fullthrust-02 A secondary move on the launch turn:
    - [{missile: standard}, {launch_reach: 30, endurance_left: 1}]
    - [{missile: standard, movement: vector}, {launch_reach: 24}]
  Distances are inclusive:
    - [{distance: 30}, {turn: 1}]
    - [{distance: 31}, {turn: 2}]
    - [{distance: 60}, {turn: 3}]
    - [{distance: 61}, {turn: null}]
heavy-missile-salvo:
  fullthrust-03 Two PDS and a beam:
    - [{count: 1, pds: 2, beams: 1}, {stop_chance: 5/6}]
  fullthrust-04 A scattergun always kills:
    - [{count: 1, pds: 0, scatterguns: 1}, {stop_chance: 1}]
  fullthrust-05 Each fighter rolls:
    - [{count: 1, pds: 0, fighters: 6}, {stop_chance: 665/729}]
    - [{count: 1, pds: 0, fighters: 6, fighter-dice: group}, {stop_chance: 1/3}]
  fullthrust-06 Armour takes the odd point:
    - [{count: 1, pds: 0, armour: 10, resolve: typed, rolled: 3 4}, {armour: 4, hull: 3}]
  fullthrust-07 Excess passes inward:
    - [{count: 1, pds: 0, armour: 2, resolve: typed, rolled: =11}, {armour: 2, hull: 9}]
    - [{count: 1, pds: 0, armour: 2/5, resolve: typed, rolled: =11}, {layer_1: 2, layer_2: 5, hull: 4}]
  fullthrust-08 Expected damage against ample armour:
    - [{missile: standard, count: 1, pds: 1, armour: 1000}, {mean_damage: 7/2, mean_armour: 15/8, mean_hull: 13/8}]
  fullthrust-09 One EMP missile scores 0 to 3 with chances 1/6, 1/3, 1/3 and 1/6:
    - [{missile: emp, count: 1, pds: 0, at-least: 1}, {mean_emp_hits: 3/2, at_least_chance: 5/6, mean_damage: 0, kill_chance: 0}]
    - [{missile: emp, count: 1, pds: 0, at-least: 2}, {at_least_chance: 1/2}]
    - [{missile: emp, count: 1, pds: 0, at-least: 3}, {at_least_chance: 1/6, max_emp_hits: 3}]
  fullthrust-10 Two against screen 1 score with chances 1/9, 2/9, 1/3 and 1/3:
    - [{missile: emp, count: 2, pds: 0, screen: 1, at-least: 1}, {mean_emp_hits: 17/9, at_least_chance: 8/9}]
    - [{missile: emp, count: 2, pds: 0, screen: 1, at-least: 2}, {at_least_chance: 2/3}]
    - [{missile: emp, count: 2, pds: 0, screen: 1, at-least: 3}, {at_least_chance: 1/3, max_emp_hits: 3}]
  fullthrust-11 Two against screen 2 score with chances 1/4, 1/3, 5/18 and 5/36:
    - [{missile: emp, count: 2, pds: 0, screen: 2, at-least: 1}, {mean_emp_hits: 47/36, at_least_chance: 3/4}]
    - [{missile: emp, count: 2, pds: 0, screen: 2, at-least: 2}, {at_least_chance: 5/12}]
    - [{missile: emp, count: 2, pds: 0, screen: 2, at-least: 3}, {at_least_chance: 5/36}]
  All point defence is rolled before any damage:
    - [{count: 2, pds: 2, hull: 6, armour: 6, resolve: typed, rolled: 1 4 6 6}, {damage: 12, kill: yes, through: 1}]
  A layer keeps its number when one outside it is gone:
    - [{count: 1, pds: 0, armour: 8/0/4, resolve: typed, rolled: =7}, {layer_1: 4, layer_2: 0, layer_3: 3, hull: 0}]
    - [{count: 1, pds: 0, armour: 0/8/2, resolve: typed, rolled: =7}, {layer_1: 0, layer_2: 4, layer_3: 2, hull: 1}]
  The rows of a salvo meet the armour together:
    - [{count: 1, missile-2: misericorde, count-2: 1, pds: 0, armour: 4/10, resolve: typed, rolled: =8 =8}, {hull: 2}]
    - [{missile: emp, count: 1, missile-2: standard, count-2: 1, pds: 0, resolve: typed, rolled: 3 4 5}, {damage: 7, emp_hits: 2}]
  Up to 200 missiles are accepted:
    - [{missile: misericorde, count: 200, pds: 200}, {mean_damage: 1050}]
    - [{count: 0}, {mean_damage: 0, kill_chance: 0}]
    - [{count: 201}, {refused: count}]
    - [{armour: "6,4"}, {refused: armour}]
heavy-missile-planner:
  An unarmoured hull of 4 falls to one Long Lance half the time:
    - [{missile: long-lance, pds: 0, armour: 0, hull: 4, wanted: 50}, {missiles: 1}]
    - [{missile: long-lance, pds: 0, armour: 0, hull: 4, wanted: 51}, {missiles: 2, kill_chance: 11/12}]
    - [{missile: long-lance, pds: 0, armour: 0, hull: 4, wanted: 100, scatterguns: 3}, {missiles: 7}]
  # The count agrees with a slower, separate method.
  A large ship whose armour and hull give out together:
    - [{missile: misericorde, armour: 600, hull: 580, pds: 101, beams: 77}, {missiles: 198, fewest: Misericorde}]
heavy-missile-fit-out:
  A loadout against the room aboard:
    - [{racks: 2, missile-2: emp, racks-2: 1, magazine-2: 3, tubes: 1, room: 11}, {mass: 11, points: 33, fits: yes, room_left: 0}]
    - [{racks: 2, missile-2: emp, racks-2: 1, magazine-2: 3, tubes: 1, room: 10}, {fits: no, room_left: -1}]
  fullthrust-12 Four racks fill a block:
    - [{racks: 4}, {mass: 8, points: 24, blocks: 1}]
    - [{racks: 5}, {blocks: 2, spare_mass: 6}]
  fullthrust-13 So does a tube with six missiles:
    - [{racks: 0, tubes: 1, magazine: 6}, {mass: 8, points: 24, first_salvo: 1}]
