"""Car Wars: odds against a brute force, the chains of calculators, edited tables, the drawing."""

import json
from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from math import dist, hypot
from xml.etree import ElementTree

import pytest

from calc import InputError, as_data, calculate, with_house_rules
from calc.registry import load_calculator
from calc.results import RingChart
from calc.text.errors import ValidationError
from calc.views.rings import render_ring_chart
from tests.support import RULES, calculate_values, request_widget

FACES = range(1, 7)
SVG = "{http://www.w3.org/2000/svg}"


def calculate_data(calculator, inputs, rules=RULES):
    return as_data(calculate(rules, calculator, inputs))


def follow_link(answer, label):
    [step] = [step for step in answer["next"] if step["label"] == label]
    return calculate_data(step["calculator"], step["inputs"])


def create_house_rules(**rows):
    rows = {table.replace("_", "-"): changes for table, changes in rows.items()}
    text = json.dumps({"salvo": "house-rules", "version": 1, "game": "carwars", "rows": rows})
    return with_house_rules(RULES, text)


def count_totals(dice):
    return Counter(map(sum, product(FACES, repeat=dice)))


@pytest.mark.parametrize(
    ("inputs", "needs", "divisor", "to_down"),
    [
        ({"stage": "launch"}, 6, 1, 15),
        ({"stage": "burnout", "proximity": "yes"}, 10, 2, 15),
        ({"stage": "launch", "ballistic": "IRBM", "damage-taken": 3}, 6, 1, 22),
        ({"stage": "cruise-target", "proximity": "yes"}, 12, 1, 20),
        ({"stage": "cruise-other", "cruise": "heavy", "modifier": 6}, 8, 1, 28),
    ],
)
def test_the_chance_to_down_a_missile(inputs, needs, divisor, to_down):
    shot = Counter()
    for aim, harm in product(product(FACES, repeat=2), product(FACES, repeat=3)):
        shot[sum(harm) // divisor if sum(aim) >= needs else 0] += 1
    downed = sum(shot[a] * shot[b] for a, b in product(shot, repeat=2) if a + b >= to_down)
    values = calculate_values(
        "missile-interception", inputs | {"to-hit": 2, "shots": 2, "damage": "3D"}
    )
    assert values["down_chance"] == Fraction(downed, 6**10)
    assert values["hit_chance"] == 1 - Fraction(shot[0], 6**5) ** 2


@pytest.mark.parametrize("already", [0, 3, 5])
def test_decoys_lost_to_three_shots(already):
    total = 0
    for shots in product(product((True, False), FACES), repeat=3):  # 7+ hits 7 times in 12
        lost, struck, weight = already, False, 1
        for hits, face in shots:
            weight *= 7 if hits else 5
            if hits and not struck:
                struck = face - lost <= 1
                lost += not struck
        total += weight * lost
    inputs = {"stage": "warhead", "to-hit": 7, "modifier": 10, "shots": 3, "decoys-lost": already}
    assert calculate_values("missile-interception", inputs)["mean_decoys_lost"] == Fraction(
        total, 72**3
    )


def test_each_target_in_a_blast_has_its_own_odds():
    inputs = {"missile": "heavy", "warhead": "airburst", "at-least": 10, "inches": 18}
    inputs |= {"target-2": "pedestrian", "inches-2": 25, "inches-3": 25}
    values = calculate_values("cruise-blast", inputs)
    for name, dice in (("", 4), ("_2", 2), ("_3", 0)):
        reaching = sum(ways for total, ways in count_totals(dice).items() if total >= 10)
        assert values[f"at_least_chance{name}"] == Fraction(reaching, 6**dice)


def test_sides_and_targets_are_named_as_they_are_rolled():
    inputs = {"warhead": "napalm", "name": "Vixen", "target-2": "pedestrian", "resolve": "typed"}
    with pytest.raises(InputError, match=r"10D6: Damage to Vixen \(1\), left"):
        calculate_data("cruise-blast", inputs | {"rolled": "=11 =12"})
    answer = calculate_data("cruise-blast", inputs | {"rolled": "=11 =12 =13 =14 =15 =16"})
    assert answer["tables"][-2]["rows"] == [
        ["Vixen (1)", "50D", "65"],
        ["Pedestrian (2)", "10D", "16"],
    ]
    assert answer["tables"][-1]["head"] == ["Target", "Front", "Back", "Left", "Right", "Top"]
    assert answer["tables"][-1]["rows"] == [["Vixen (1)", 11, 12, 13, 14, 15]]
    assert (answer["values"]["damage"], answer["values"]["damage_2"]) == (65, 16)


def test_a_cruise_missile_goes_from_builder_to_strike_to_blast():
    built = calculate_data(
        "cruise-builder", {"missile": "heavy", "warhead": "submunitions", "targeting": 2}
    )
    strike = follow_link(built, "Roll to hit")
    assert (strike["values"]["needs"], strike["values"]["minutes"]) == (4, 10)
    assert follow_link(strike, "Blast on a hit")["values"]["dice_per_side"] == 20
    assert follow_link(strike, "Shoot it down")["values"]["to_down"] == 28
    missed = strike["inputs"] | {"resolve": "typed", "rolled": "1 2", "grenade-scatter": "1/3"}
    blast = follow_link(calculate_data("cruise-strike", missed), "Blast on a miss")
    assert (blast["inputs"]["inches"], blast["values"]["dice"]) == ("64/3", 0)


def test_a_ballistic_missile_goes_from_builder_to_strike_to_blast():
    built = calculate_data("ballistic-builder", {"missile": "ICBM", "hicap": 2, "nuclear": 4})
    strike = follow_link(built, "Roll to hit")
    assert (strike["values"]["mean_miss"], strike["values"]["attack_radius"]) == (1, 10)
    assert follow_link(strike, "Shoot it down")["values"]["to_down"] == 40
    assert follow_link(strike, "Nuclear add-ons")["values"]["rating"] == 20


def test_damage_and_lost_decoys_go_on_to_the_next_shot():
    typed = {"resolve": "typed", "ballistic": "IRBM", "damage": "2D", "rolled": "6 6 4 5"}
    assert (
        follow_link(calculate_data("missile-interception", typed), "Shoot again")["values"][
            "to_down"
        ]
        == 16
    )
    hit = calculate_data("ballistic-decoys", {"resolve": "typed", "rolled": "6"})
    assert follow_link(hit, "The next hit")["values"]["struck_chance"] == "1/3"


@pytest.mark.parametrize(
    ("calculator", "inputs", "left_out"),
    [
        ("cruise-builder", {}, {}),
        ("cruise-builder", {"links": 1}, {"weight": "link", "spaces": "link"}),
        ("cruise-builder", {"launch": "roof"}, {"cost": "roof", "weight": "roof"}),
        ("cruise-builder", {"launch": "carriage"}, {"cost": "carriage", "weight": "carriage"}),
        ("cruise-builder", {"launch": "aircraft"}, {"cost": "mount", "weight": "mount"}),
        ("ballistic-builder", {"basing": "silo"}, {}),
        (
            "ballistic-builder",
            {"basing": "submarine"},
            {"cost": "tube", "basing_cost": "tube", "weight": "console", "spaces": "console"},
        ),
    ],
)
def test_a_total_says_what_it_leaves_out(calculator, inputs, left_out):
    caveats = calculate_data(calculator, inputs)["caveats"]
    assert caveats.keys() == left_out.keys()
    assert all(part in caveats[name] for name, part in left_out.items())


def test_new_missiles_work():
    rules = create_house_rules(
        cruise={"light": {"copy": "standard", "cost": "900000", "dp": "6"}},
        ballistic={"MRBM": {"copy": "IRBM", "range": "2000", "dp": "20"}},
        he_rings={"light-impact": {"inner-dice": "7"}},
    )

    def values(calculator, inputs):
        return calculate_data(calculator, inputs, rules)["values"]

    light = {"missile": "light", "warhead": "smoke", "launch": "aircraft"}
    assert values("cruise-builder", light)["missile_cost"] == 900_000 - 2000 - 25_000 + 10_000
    assert values("cruise-blast", {"missile": "light"})["dice"] == 7
    assert values("missile-interception", {"stage": "cruise-other", "cruise": "light"})[
        "to_down"
    ] == (10 + 6)
    assert values("ballistic-strike", {"missile": "MRBM", "range": 2001}) == {"in_range": False}
    assert values("missile-interception", {"ballistic": "MRBM"})["to_down"] == 20


@pytest.mark.parametrize(
    ("table", "calculator", "field", "inputs"),
    [
        ("cruise", "cruise-blast", "missile", {"warhead": "napalm"}),
        ("cruise", "cruise-builder", "missile", {"launch": "submarine", "warhead": "poison"}),
        ("warheads", "cruise-blast", "warhead", {}),
        ("warheads", "cruise-builder", "warhead", {}),
        ("chemicals", "cruise-blast", "warhead", {}),
        ("launch-gear", "cruise-builder", "launch", {}),
        ("ballistic", "ballistic-builder", "missile", {"basing": "silo"}),
        ("shoot-down", "missile-interception", "stage", {"to-hit": 0, "damage": "6D"}),
        ("multipliers", "nuclear-add-ons", "warhead", {}),
        ("multipliers", "nuclear-add-ons", "casing", {}),
    ],
)
def test_a_copied_row_behaves_like_its_original(table, calculator, field, inputs):
    game = RULES["carwars"]
    offered = (
        load_calculator("carwars", calculator).create_inputs(game).fields[field].get_options(game)
    )
    originals = [key for key in game["tables"][table]["rows"] if key in offered]
    assert originals
    for key in originals:
        copied = calculate_data(
            calculator,
            inputs | {field: "mine"},
            create_house_rules(**{table: {"mine": {"copy": key}}}),
        )
        assert copied["values"] == calculate_data(calculator, inputs | {field: key})["values"], key


def test_a_climb_that_cannot_end_is_refused():
    rules = create_house_rules(jamming={"breaks-up": {"limit": "0"}, "recovers": {"limit": "0"}})
    with pytest.raises(InputError, match="hardly ever end"):
        calculate_data("cruise-jamming", {"climbing": "yes", "resolve": "roll"}, rules)


def draw_chart(targets):
    rings = RingChart("Blast", "″", [(Fraction(10), "10D"), (Fraction(20), "2D")], targets)
    return ElementTree.fromstring(render_ring_chart(rings))


@pytest.mark.parametrize("count", [2, 12, 13, 30])
def test_the_numbers_of_crowded_targets_stand_apart(count):
    plan = draw_chart([(Fraction(0), "Car")] * count).find(f"{SVG}g/{SVG}g")
    numbers = [text for text in plan.iter(f"{SVG}text") if text.text.isdigit()]
    places = [(float(text.get("x")), float(text.get("y"))) for text in numbers]
    assert len(places) == count
    assert min(dist(*pair) for pair in combinations(places, 2)) > 24


def test_targets_are_drawn_to_scale_and_never_rounded_on_to_a_ring():
    chart = draw_chart([(Fraction(5), "Near"), (Fraction("10.001"), "Edge")])
    inner, _, near, _ = chart.iter(f"{SVG}circle")
    out = hypot(float(near.get("cx")), float(near.get("cy")))
    assert out == pytest.approx(float(inner.get("r")) / 2, abs=0.1)
    assert "10.001″" in chart.itertext()


def test_names_stay_text():
    name = '"><b>&{{x}}'
    assert name in draw_chart([(Fraction(1), name)]).itertext()
    inputs = {"warhead": "napalm", "name": name, "name-2": name, "resolve": "roll"}
    body = request_widget("cruise-blast", inputs)["body"]
    assert "&lt;b&gt;" in body
    assert "<b>" not in body


@pytest.mark.parametrize("column", ["cost", "weight", "spaces"])
@pytest.mark.parametrize("row", ["console", "link", "cradle", "heavy-capsule"])
def test_launch_gear_cannot_be_negative(row, column):
    with pytest.raises(ValidationError, match="from 0 to"):
        create_house_rules(launch_gear={row: {column: "-100"}})


def test_a_copy_of_launch_gear_cannot_be_negative():
    with pytest.raises(ValidationError, match="from 0 to"):
        create_house_rules(launch_gear={"rack": {"copy": "cradle", "spaces": "-100"}})


def test_air_launch_may_subtract_up_to_the_whole_missile():
    def calculate_spaces(change):
        rules = create_house_rules(launch_gear={"standard-air": {"spaces": change}})
        return calculate_values("cruise-builder", {"launch": "aircraft"}, rules)["missile_spaces"]

    assert calculate_spaces("-12") == 0
    with pytest.raises(InputError, match="more than this missile has"):
        calculate_spaces("-13")
