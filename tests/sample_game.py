"""The tables of a small game that uses every kind of relation."""

ABOUT = "{title: Sample, short: Sample, order: 1, summary: A sample., pages: [index]}"
TABLES = {
    "missiles": """
columns:
  missile: {label: Missile}
  near: {label: Near, most: 900}
  far: {label: Far, most: 100000, not-below: near}
  damage: {label: Damage, type: dice, most: 1000}
  effect: {label: Effect, one-of: {blast: Explodes, emp: Disables}}
  sold: {label: Priced in, one-table-of: [prices], hidden: yes}
  flies: {label: Speed column, column-of: speeds, hidden: yes}
rows:
  small: [Small, 5, 10, 2D6, blast, prices, near]
  big: [Big, 8, 20, 3D6, emp, prices, far]
""",
    "prices": """
rows-match: missiles
columns:
  missile: {label: Missile}
  price: {label: Price, whole: yes, least: 1, most: 1000000}
rows:
  small: [Small, 100]
  big: [Big, 200]
""",
    "orbits": """
rows-within: missiles
columns:
  missile: {label: Missile}
  seconds: {label: Seconds}
rows:
  big: [Big, 19]
""",
    "loads": """
unique: [missile, kind]
columns:
  load: {label: Load}
  missile: {label: Missile, part-of: missiles}
  kind: {label: Kind, row-of: kinds}
  factor: {label: Factor, lookup: kinds.factor}
rows:
  small-ap: [Small AP, small, hard, hard]
  big-ap: [Big AP, big, hard, hard]
""",
    "kinds": """
fixed-rows: [soft, hard]
columns:
  kind: {label: Kind}
  factor: {label: Factor, most: 10}
rows:
  soft: [Soft, 1]
  hard: [Hard, 2]
""",
    "speeds": """
columns:
  tl: {label: TL, whole: yes, most: 30}
  near: {label: Near}
  far: {label: Far}
  fitted: {label: Fitted, type: flag}
rows:
  - [8, 1, 2, no]
  - [12, 3, 4, no]
""",
}


def write_sample_game(project):
    table_directory = project / "tables/sample"
    table_directory.mkdir(parents=True)
    (table_directory / "game.yaml").write_text(ABOUT, "utf-8")
    for name, body in TABLES.items():
        (table_directory / f"{name}.yaml").write_text(
            f"title: {name}\nsource: nowhere{body}", "utf-8"
        )
    return project
