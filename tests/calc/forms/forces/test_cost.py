"""A force's file, its cost, and the fight that it starts."""

import json

import pytest

from calc.combat.force import decode_force, encode_force, parse_force_json
from calc.forms.forces.evaluation import load_force
from calc.forms.forces.fight_start import start_fight
from calc.registry import load_fight_definition, load_force_definition
from calc.text.errors import ValidationError
from tests.calc.forms.forces.support import create_force, create_force_data
from tests.support import RULES, SAMPLES_DIRECTORY, calculate_values

SAMPLE = (SAMPLES_DIRECTORY / "force-1.json").read_bytes()


def test_the_version_1_sample_costs_what_the_article_says():
    force = decode_force(parse_force_json(SAMPLE))
    loaded = load_force(load_force_definition("fullthrust"), RULES["fullthrust"], force)
    # A rack or a tube is 6 points, and a missile in a magazine 3.
    assert [unit.cost.amount for unit in loaded.units] == [80 + 4 * 6, 2 * 6 + 2 * 6 + 4 * 3]
    assert (loaded.budget, loaded.cost.omissions) == (300, ("hull, drives and other systems",))
    assert encode_force(force) == json.loads(SAMPLE)


def test_an_omitted_count_is_zero_and_an_omitted_rating_is_the_default():
    [unit] = create_force("fullthrust", {"hull": 9}).units
    design = unit.unit.design
    assert (design.armour, design.defences, design.hull_row_count) == ((0,), (), 4)
    assert (design.armament.count_missiles("racks"), unit.cost.amount) == ({}, 0)
    [unit] = create_force("tne", {"cargo": 1}).units
    assert (unit.inputs["turrets"], unit.inputs["tl"]) == ("0", "11")


@pytest.mark.parametrize(
    ("game_id", "unit", "calculator", "inputs", "value_name"),
    [
        (
            "fullthrust",
            {"hull": 1, "racks": 1, "tubes": 2},
            "heavy-missile-fit-out",
            {"racks": 1, "tubes": 2},
            "points",
        ),
        (  # A turret holds 2 missiles, and a barbette 5.
            "tne",
            {"missile": "nuclear", "warhead": "50kt", "turrets": 2, "barbettes": 1, "cargo": 3},
            "tne-loadout",
            {"missile": "nuclear", "warhead": "50kt", "count": 12},
            "price",
        ),
        (
            "tne",
            {"missile": "laser", "laser-g-turns": 12, "laser-price": 700, "cargo": 3},
            "tne-loadout",
            {"missile": "laser", "laser-price": 700, "count": 3},
            "price",
        ),
        (
            "phaseworld",
            {"hull": 1, "count": 1, "warhead": "tachyon", "ftl": "yes", "guidance": "brilliant"}
            | {"price": 100, "smart-price": 7},
            "phase-world-cost",
            {"tachyon": "yes", "brilliant": "yes", "price": 100, "smart-price": 7},
            "total_cost",
        ),
        (
            "carwars",
            {"warhead": "fuel-air", "count": 2, "links": 1, "warhead-2": "fuel-air", "count-2": 1},
            "cruise-builder",
            {"warhead": "fuel-air", "count": 3, "links": 1},
            "cost",
        ),
        (
            "carwars",
            {"carries": "ballistic", "hicap": 3, "nuclear": 1, "warhead-cost": 9, "count": 2}
            | {"basing": "silo"},
            "ballistic-builder",
            {"hicap": 3, "nuclear": 1, "warhead-cost": 9, "count": 2, "basing": "silo"},
            "cost",
        ),
        (
            "magazines",
            {"edition": "book2", "turrets": 2, "launchers": 3, "cargo": 5},
            "magazine-capacity",
            {"edition": "book2", "turrets": 2, "cargo": 5},
            "cost",
        ),
    ],
)
def test_a_unit_costs_what_its_calculator_says_plus_the_rest(
    game_id, unit, calculator, inputs, value_name
):
    expected = calculate_values(calculator, inputs)[value_name]
    partial_cost = create_force(game_id, unit).cost
    assert (partial_cost.amount, len(partial_cost.omissions)) == (expected, 1)
    rest = {"points" if game_id == "fullthrust" else "base-price": 1000}
    assert create_force(game_id, unit | rest).cost == (expected + 1000, ())


def test_a_total_names_the_missiles_that_have_no_price():
    cost = create_force("carwars", {"warhead": "nuclear", "count": 1, "base-price": 5}).cost
    assert cost == (5, ("cruise missiles whose warhead has no price",))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"version": 2}, "newer release"),
        ({"salvo": "fight"}, "not a force"),
        ({"budjet": "3"}, "no “budjet”"),
        ({"budget": "lots"}, "Budget: "),
        ({"units": {}}, "must be a list"),
        ({"units": [{"hull": [1]}]}, "Unit 1's “hull” must be text or a number"),
        ({"units": [{"hull": 1}] * 101}, "100 units at most, not 101"),
        ({"units": [{"name": "Saif"}]}, r"unit 1 \(“Saif”\)\. Hull: This is missing"),
        ({"units": [{"hull": 1, "pdss": 2}]}, "“pdss”: There is no such input"),
        ({"units": [{"hull": 1, "pds": 501}]}, "PDS: .* from 0 to 500"),
    ],
)
def test_an_invalid_file_is_refused_with_the_cause(changes, message):
    data = create_force_data("fullthrust") | changes
    with pytest.raises(ValidationError, match=message):
        load_force(load_force_definition("fullthrust"), RULES["fullthrust"], decode_force(data))


def test_a_repeated_key_is_refused():
    with pytest.raises(ValidationError, match="“pds” twice"):
        parse_force_json(SAMPLE.replace(b'"pds": "1"', b'"pds": "1", "pds": "3"'))


def test_each_force_becomes_a_side():
    forces = [create_force("carwars", {"front": 9}, {"dp": 3}, name=name) for name in "XYZ"]
    definition, game = load_fight_definition("carwars"), RULES["carwars"]
    fight = start_fight(definition, game, forces).after.fight
    assert (fight.name, [side.name for side in fight.sides.values()]) == ("X v Y v Z", list("XYZ"))
    assert [(unit.side_id, unit.design.kind) for unit in fight.units.values()] == [
        (side_id, kind) for side_id in "ABC" for kind in ("vehicle", "pedestrian")
    ]
    with pytest.raises(ValidationError, match="2 to 8 forces"):
        start_fight(definition, game, forces[:1])
    with pytest.raises(ValidationError, match="Empty has no units"):
        start_fight(definition, game, [forces[0], create_force("carwars", name="Empty")])
