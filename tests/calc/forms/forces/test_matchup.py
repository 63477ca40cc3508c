"""Each cell equals its calculator's answer to inputs that are written out here."""

from fractions import Fraction

import pytest

from calc import as_data, calculate
from tests.calc.forms.forces.support import calculate_rows
from tests.support import RULES

TNE_CHANCES = {"base-difficulty": "easy", "range": "6", "shot-down": "20", "shot-down-fast": "10"}
TNE_CHANCES |= {
    f"hit-{level}": str(90 - 15 * index)
    for index, level in enumerate(("easy", "average", "difficult", "formidable", "impossible"))
}
TNE_SHIPS = [
    {"name": "A", "tl": 12, "turrets": 2, "cargo": 9},
    {"name": "B", "tl": 9, "director": 2, "missile": "cannister", "barbettes": 1},
]
TNE_TARGET = {"name": "T", "tons": 200, "g": 3}


def calculate_json_values(calculator, inputs):
    return as_data(calculate(RULES, calculator, inputs))["values"]


def test_full_thrust_has_a_row_for_each_armed_ship_and_for_all_in_both_directions():
    blue = [
        {"name": "A", "hull": 10, "racks": 2, "magazine": 5, "tubes": 1, "sml": 1},
        {"name": "B", "hull": 12, "missile": "emp", "racks": 1, "racks-2": 3},
        {"name": "Tug", "hull": 3, "magazine": 4},
    ]
    red = [{"name": "T", "hull": 15, "armour": "4/2", "screen": 1, "beams": 2, "racks": 1}]
    rows = calculate_rows("fullthrust", blue, red)
    target = {"hull": 15, "armour": "4/2", "screen": 1, "beams": 2, "pds": 0}
    bare = {"count": 1, "armour": 0, "pds": 0}
    inputs_by_pairing = {
        ("A", "T"): target | {"count": 4},
        ("B", "T"): target | {"missile": "emp", "count": 1, "count-2": 3},
        ("A+B", "T"): target | {"count": 7, "missile-2": "emp", "count-2": 1},
        ("T", "A"): bare | {"hull": 10},
        ("T", "B"): bare | {"hull": 12},
        ("T", "Tug"): bare | {"hull": 3},
    }
    assert {pairing: row["values"] for pairing, row in rows.items()} == {
        pairing: calculate_json_values("heavy-missile-salvo", inputs)
        for pairing, inputs in inputs_by_pairing.items()
    }
    assert rows["T", "A"]["values"]["kill_chance"] == "1/6"  # 10 or more on 2D6


def test_a_salvo_over_the_calculators_limit_is_refused_in_its_own_cell():
    ships = [{"name": name, "hull": 1, "missile": "emp", "racks": 101} for name in "AB"]
    rows = calculate_rows("fullthrust", ships, [{"name": "T", "hull": 1}])
    assert "refused" not in rows["A", "T"]
    assert "to 200" in rows["A+B", "T"]["refused"]


def test_tne_ships_keep_their_own_tl_and_director_in_a_combined_salvo():
    rows = calculate_rows("tne", TNE_SHIPS, [TNE_TARGET], TNE_CHANCES)
    shared = TNE_CHANCES | {"tons": 200, "target-g": 3}
    first = calculate_json_values("tne-attack", shared | {"tl": 12, "count": 4})
    second = calculate_json_values(
        "tne-attack", shared | {"tl": 9, "director": 2, "missile": "cannister", "count": 5}
    )
    assert (rows["A", "T"]["values"], rows["B", "T"]["values"]) == (first, second)
    combined = rows["A+B", "T"]["values"]
    for name in ("mean_total", "mean_missiles_hit"):
        assert Fraction(combined[name]) == Fraction(first[name]) + Fraction(second[name])


def test_phase_world_ships_fill_their_launchers_and_keep_their_own_numbers():
    ships = [
        {"name": "A", "hull": 1, "launchers": 3, "warhead": "decoys", "count": 5, "count-2": 9},
        {"name": "B", "hull": 1, "launchers": 4, "count": 2, "strike-number": 12}
        | {"guidance": "plain"},
    ]
    target = {"name": "T", "hull": 2000, "shields": 1000}
    rows = calculate_rows("phaseworld", ships, [target], {"modifier": "-1"})
    shared = {"mdc": 3000, "modifier": -1}
    first = calculate_json_values("phase-world-volley", shared | {"count": 3, "strike-number": 5})
    second = calculate_json_values(
        "phase-world-volley", shared | {"count": 2, "strike-number": 12, "guidance": "plain"}
    )
    assert (rows["A", "T"]["values"], rows["B", "T"]["values"]) == (first, second)
    expected = Fraction(first["mean_damage"]) + Fraction(second["mean_damage"])
    assert Fraction(rows["A+B", "T"]["values"]["mean_damage"]) == expected


@pytest.mark.parametrize(
    ("target", "inputs"),
    [
        ({"front": 5, "left": 110, "size": 1, "large": "yes"}, {"target": "large", "armour": 110}),
        ({"dp": 100, "size": 1}, {"target": "pedestrian", "dp": 100}),
    ],
)
def test_car_wars_fires_every_cruise_missile_at_the_chosen_side(target, inputs):
    vehicle = {"name": "A", "count": 2, "carries-2": "ballistic", "hicap-2": 1, "count-2": 1}
    shared = {"facing": "left", "speed-modifier": "-2"}
    rows = calculate_rows("carwars", [vehicle], [{"name": "T", **target}], shared)
    inputs = inputs | {"count": 2, "size": 1, "speed-modifier": -2}
    assert rows["A", "T"]["values"] == calculate_json_values("cruise-salvo", inputs)
    assert "facing" not in rows["A", "T"]["inputs"]
