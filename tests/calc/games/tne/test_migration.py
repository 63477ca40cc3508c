"""TNE fights and rosters of format 1, as that release wrote them."""

import json
from fractions import Fraction

import pytest

from calc.combat.roster import decode_roster
from calc.combat.serialization import decode_fight
from calc.forms.fights.catalog import open_form
from calc.text.errors import ValidationError
from tests.calc.games.tne.fights import KE, TNE, get_sheet, get_values
from tests.harness.fights import FightDriver, import_file
from tests.support import SAMPLES_DIRECTORY


def load_sample(name):
    response = import_file(TNE, (SAMPLES_DIRECTORY / f"{name}.json").read_bytes())
    driver = FightDriver(TNE)
    fight = decode_fight(driver.loaded.definition.model, response["state"])
    driver.loaded = driver.loaded._replace(fight=fight, data=response["state"])
    driver.events = response["add"]
    return driver


@pytest.mark.parametrize("name", ["fight-1-tne", "fight-1-tne-rare"])
def test_every_figure_keeps_its_value(name):
    driver, sample = (
        load_sample(name),
        json.loads((SAMPLES_DIRECTORY / f"{name}.json").read_bytes()),
    )
    for piece in sample["state"]["pieces"].values():
        expected = {figure["key"]: Fraction(figure["value"]) for figure in piece["figures"]}
        assert expected.items() <= driver.get_attributes(piece["name"]).items()


def test_a_salvo_in_flight_attacks_after_migration():
    driver = load_sample("fight-1-tne")
    driver.run_command("attack", KE, {"hit": 1})
    assert get_values(driver, "Bastion", "hits", "damage", "kills") == (8, 7 * 78 + 4080, 1)


def test_a_deleted_house_rule_keeps_its_label_and_a_reload_finishes():
    driver = load_sample("fight-1-tne-rare")
    assert "Turret 1: Grape shot" in get_sheet(driver, "Alder")
    for _ in range(3):
        driver.run_command("next-turn")
    assert driver.events[-1]["notes"] == ["Alder: Turret 1 is reloaded."]


def test_typed_text_becomes_the_defaults_of_the_next_form():
    driver = load_sample("fight-1-tne-rare")
    gunnery = driver.get_entity("Alder").state.gunnery
    assert (gunnery.ships_closing, gunnery.base_difficulty) == (Fraction(4, 3), "easy")
    driver.run_command("edit", "Alder", {"turrets-1-ready-in": 0})
    form = open_form(driver.loaded.definition, TNE, driver.loaded.fight, "launch", "1")
    assert form.defaults == {"range": "2500", "range-unit": "km"}


def test_negative_fuel_must_be_edited_before_the_salvo_attacks():
    driver = load_sample("fight-1-tne-rare")
    with pytest.raises(ValidationError, match="Change it under Edit"):
        driver.run_command("attack", "10kt close salvo")
    driver.run_command("edit-salvo", "10kt close salvo", {"fuel": 12})
    assert driver.get_attributes("10kt close salvo")["fuel"] == 12


def test_a_roster_entry_is_its_ship_before_it_fought():
    sample = json.loads((SAMPLES_DIRECTORY / "fight-1-tne.json").read_bytes())
    data = {"version": 1, "units": [sample["state"]["pieces"]["1"]]}
    driver = FightDriver(TNE)
    definition = driver.loaded.definition
    [entry] = decode_roster(definition.model, definition.migration, data).entries.values()
    driver.run_command(*definition.example[0])
    assert (entry.name, entry.design) == ("Kestrel", driver.get_entity("Kestrel").design)
