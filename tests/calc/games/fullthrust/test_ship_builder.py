"""Importing the Ship Builder's files. These ships are written for the tests."""

import pytest

from calc.forms.forces.evaluation import load_force, read_force
from calc.registry import load_force_definition
from calc.text.errors import ValidationError
from tests.support import RULES

DEFINITION, GAME = load_force_definition("fullthrust"), RULES["fullthrust"]
SHIP = {
    "class": "Raider",
    "points": 200,
    "mass": 60,
    "hull": {"points": 17, "rows": 3, "stealth": "1", "streamlining": "none"},
    "armour": [[4, 1], [2, 0]],
    "systems": [
        {"name": "screen"},
        {"name": "screen", "level": 2, "advanced": True},
        {"name": "fireControl"},
        {"name": "magazine", "capacity": 6},
    ],
    "weapons": [
        *[{"name": "pds"}] * 2,
        {"name": "scatterGun"},
        {"name": "beam", "class": 1},
        *[{"name": "beam", "class": 2}] * 2,
        {"name": "kgun", "class": 1},
        {"name": "graser", "class": 1},
    ],
    "ordnance": [
        *[{"name": "missile"}] * 2,
        {"name": "missile", "modifier": "er"},
        {"name": "salvoLauncher"},
    ],
    "fighters": [{"type": "standard"}],
}


def import_ship(ship, **edits):
    force = read_force(DEFINITION, GAME, ship)
    force = force._replace(units=({**force.units[0], **edits},))
    return load_force(DEFINITION, GAME, force).units[0]


def test_a_ship_keeps_its_protection_defences_and_points():
    imported = import_ship(SHIP)
    design = imported.unit.design
    assert (imported.unit.name, imported.cost) == ("Raider", (200, ()))
    assert (design.list_hull_rows(), design.armour, design.screen) == ([6, 6, 5], (2, 5), 3)
    assert dict(design.defences) == {"pds": 2, "scatterguns": 1, "beams": 1, "k-guns": 1}
    assert (imported.inputs["sml"], imported.inputs["magazine"]) == ("1", "0")


def test_a_weapon_is_recognized_as_a_person_or_a_spreadsheet_writes_it():
    weapons = [{"name": " Beam", "class": "1.0"}, {"name": "scattergun"}]
    design = import_ship(SHIP | {"weapons": weapons}).unit.design
    assert dict(design.defences) == {"scatterguns": 1, "beams": 1}


def test_all_else_is_listed():
    assert set(import_ship(SHIP).inputs["untracked"].split(", ")) == {
        *("advanced screen effect", "fire control", "salvo missile magazine", "class-2 beam (2)"),
        *("class-1 graser", "fighter group", "level-1 stealth hull", "mass 60"),
        "regeneration of armour",
    }


def test_a_later_editions_rack_fires_once_its_type_is_chosen_at_no_more_cost():
    untyped, typed = import_ship(SHIP), import_ship(SHIP, **{"later-missile": "long-lance"})
    assert untyped.unit.design.armament.count_missiles("racks") == {"standard": 2}
    assert "1 rack of a later edition's type" in untyped.notes[0]
    assert typed.unit.design.armament.count_missiles("racks") == {"standard": 2, "long-lance": 1}
    assert typed.cost.amount == 200


def test_only_added_missiles_are_charged():
    assert import_ship(SHIP, racks="3", magazine="2").cost == (200 + 6 + 2 * 3, ())


def test_a_fleet_keeps_its_name_and_order():
    ships = [SHIP | {"name": "First"}, {"hull": {"points": 2}}]
    force = load_force(
        DEFINITION, GAME, read_force(DEFINITION, GAME, {"name": "X", "ships": ships})
    )
    assert (force.name, [unit.unit.name for unit in force.units]) == ("X", ["First", "Ship"])
    assert force.cost.omissions == ("hull, drives and other systems",)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({}, "neither a force nor"),
        ([SHIP], "neither a force nor"),
        ({"ships": [SHIP, {"name": "Hulk"}]}, r"Ship 2 \(“Hulk”\): It has no hull"),
        (SHIP | {"hull": {"points": -1}}, "“hull.points” must be a whole number"),
        (SHIP | {"armour": [3]}, "pairs"),
        (SHIP | {"weapons": ["pds"]}, "“weapons” must be a list of objects"),
        (SHIP | {"points": 17}, "ordnance alone costs 18"),
    ],
)
def test_an_invalid_file_is_refused_with_the_cause(data, message):
    with pytest.raises(ValidationError, match=message):
        read_force(DEFINITION, GAME, data)
