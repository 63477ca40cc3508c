dice:
  The articles' own notation:
    - [{roll: 2D6x100}, {mean: 700, chance: null}]
    - [{roll: 30D}, {mean: 105, min_total: 30, max_total: 180}]
    - [{roll: "1D4 x 100,000"}, {mean: 250000}]
    - [{roll: 3d6+2, at-least: 20}, {mean: 25/2, chance: 1/216}]
  Notation as people type it:
    - [{roll: 2d6 x 10}, {mean: 70}]
    - [{roll: 2D6×10}, {mean: 70}]
    - [{roll: " 10 * 2 d 6 "}, {mean: 70}]
    - [{roll: 3D+2}, {mean: 25/2}]
    - [{roll: d%, at-least: 96}, {chance: 1/20}]
    - [{roll: (2D6+3)x10 − 1D4}, {mean: 195/2, min_total: 46}]
    - [{roll: 1d6-1d6, at-least: -4}, {mean: 0, chance: 35/36}]
  A thousand dice are accepted, and too many refused:
    - [{roll: "1,000D6", at-least: 1000}, {mean: 3500, chance: 1}]
    - [{roll: 2001D6}, {refused: roll}]
    - [{roll: 1000D100}, {refused: roll}]
    - [{roll: 1D101}, {refused: roll}]
    - [{roll: 1D0}, {refused: roll}]
    - [{roll: 99999999999999999999D6}, {refused: roll}]
    - [{roll: (((1D6)))}, {mean: 7/2}]
    - [{roll: ((((1D6))))}, {refused: roll}]
    - [{roll: 2D6D6}, {refused: roll}]
    - [{roll: 1D6x1D6}, {refused: roll}]
    - [{roll: 2.5D6}, {refused: roll}]
  Typed dice must fit the roll:
    - [{roll: 2D6x10, resolve: typed, rolled: "3, 5"}, {result: 80}]
    - [{roll: 30D, resolve: typed, rolled: "= 100", at-least: 100}, {result: 100, reached: yes}]
    - [{roll: 2D6, resolve: typed, rolled: 3}, {refused: rolled}]
    - [{roll: 2D6, resolve: typed, rolled: 3 7}, {refused: rolled}]
    - [{roll: 2D6, resolve: typed, rolled: 3 5 1}, {refused: rolled}]
    - [{roll: 2D6, resolve: typed, rolled: =13}, {refused: rolled}]
  # Python's Mersenne Twister, seeded with 42, starts 0.639, 0.025, 0.275: faces 4, 1 and 2.
  A seed replays the same roll in every release:
    - [{roll: 3D6, resolve: roll, seed: 42}, {result: 7}]
