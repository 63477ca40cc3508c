"""Edit reaches a ship's whole design and every current value, and dependent values follow."""

import re

import pytest

from calc.forms.fights.definition import ScriptedCommand
from calc.text.errors import ValidationError
from tests.calc.games.phaseworld.fight_setup import (
    NEXT_TURN,
    VOLLEY,
    WELLS,
    create_attack,
    create_launch,
    create_speed_change,
    open_entity_form,
    run_duel,
)

ADDITIONS = (
    ScriptedCommand("add-pools", "B", {"mdc": 500, "pool-2": "Aft: port; low", "mdc-2": 200}),
    ScriptedCommand("add-missiles", "B", {"count": 3, "warhead-2": "tachyon", "count-2": 5}),
)


def test_a_new_distance_moves_the_arrival_and_its_power():
    driver = run_duel({}, {"tons": 999_999}, create_launch(count=1, distance=300_000))
    assert driver.get_attributes(VOLLEY)["arrival"] == 1
    event = driver.run_command("edit-salvo", VOLLEY, {"distance": "5,000,000"}).event
    # 80 seconds under power and 10 more coasting end in turn 7.
    assert driver.get_attributes(VOLLEY)["arrival"] == 6
    assert "will arrive unpowered" in event["effects"][0]
    for _ in range(6):
        driver.run_command("next-turn")
    assert "always dodges" in driver.run_command(*create_attack(VOLLEY, "")).event["notes"][0]


def test_a_new_powered_range_moves_the_burnout_and_the_arrival():
    driver = run_duel({}, {}, create_launch(distance=4_000_000), NEXT_TURN)
    driver.run_command("edit-salvo", VOLLEY, {"range": "1,000,000"})
    # It burns for 40 seconds, into turn 3, and coasts for 60 more, into turn 7.
    attributes = driver.get_attributes(VOLLEY)
    assert (attributes["power"], attributes["arrival"]) == (2, 5)
    with pytest.raises(ValidationError, match="range above 0"):
        driver.run_command("edit-salvo", VOLLEY, {"range": 0})


def test_a_new_ftl_speed_sets_the_fuel_used_and_has_the_launch_bounds():
    name = f"FTL {VOLLEY}"
    driver = run_duel({"ftl": "yes"}, {}, create_speed_change("A", 2), create_launch())
    driver.run_command("edit-salvo", name, {"speed": 10, "fuel": 19})
    assert "Last turn of fuel" in driver.send_request("act", action="next-turn")["view"]["board"]
    with pytest.raises(ValidationError, match="Enter 1 to 10"):
        driver.run_command("edit-salvo", name, {"speed": 11})


@pytest.mark.parametrize("inputs", [{"tons": 10_000}, {"wells": 2}])
def test_a_hold_follows_the_tonnage_and_the_hits(inputs):
    commands = create_launch(count=1), create_attack(WELLS, "1 1 1")
    driver = run_duel({"warhead": "gravity-heavy"}, {"tons": 20_000}, *commands)
    driver.run_command("edit", "B", inputs)
    assert driver.get_attributes("B")["held"] == 1
    driver.run_command("edit", "B", {"tons": 30_000})
    assert driver.get_attributes("B")["held"] == 0


def test_a_renamed_target_shows_on_its_salvo():
    driver = run_duel({}, {}, create_launch(), ScriptedCommand("edit", "B", {"name": "Pike"}))
    assert "aimed at Pike" in driver.render_sheet("A1")


def test_added_pools_and_missiles_stay_in_an_edit_a_copy_and_the_roster():
    attack = create_attack(VOLLEY, "1 1 1", {"pool": "Front shield"})
    driver = run_duel({}, {}, *ADDITIONS, create_launch(count=1), attack)
    driver.run_command("edit", "B", {"hull": "+5", "shields": 900})
    expected = {"hull": 10_005, "pool 1": 900, "pool 2": 200, "pool 3": 200}
    expected |= {"stock 1": 15, "stock 2": 5}
    assert expected.items() <= driver.get_attributes("B").items()
    driver.run_command(*create_launch())
    assert open_entity_form(driver, "attack", VOLLEY).pool_field.default == "pool 2"
    driver.run_command("copy", "B")
    assert (expected | {"pool 2": 500}).items() <= driver.get_attributes("B 2").items()
    roster = driver.send_request("act", action="save-to-roster", piece="2")["roster"]
    body = driver.send_request("act", action="roster", roster=roster)["panel"]["body"]
    [entry_id] = re.findall('data-piece="([0-9a-f]+:B)"', body)
    added = driver.send_request("act", action="add-from-roster", piece=entry_id, roster=roster)
    assert added["state"]["pieces"]["6"] == driver.loaded.data["pieces"]["5"] | {"name": "B 3"}


def test_a_store_keeps_its_expenditure_when_its_guidance_changes():
    driver = run_duel({}, {}, create_launch(count=3))
    driver.run_command("edit", "A", {"guidance": "brilliant", "count": 20})
    assert "heavy, brilliant</dt><dd><b>17</b> of 20" in driver.render_sheet("A")


def test_a_current_value_follows_its_pool_and_raises_its_capacity():
    driver = run_duel({}, {"shields": 900}, *ADDITIONS)
    driver.run_command("edit", "B", {"shields": 0, "front-shield-left": 700})
    ship = driver.get_entity("B")
    assert ship.design.pools == (("Front shield", 700), ("Aft: port; low", 200))
    assert ship.state.pools == (700, 200)


@pytest.mark.parametrize("text", ["Fore: 1,000; Aft 2: 500", "Fore=1k, Aft 2 : 500 MDC;"])
def test_pools_are_read_as_people_type_them(text):
    design = run_duel({}, {"pools": text}).get_entity("B").design
    assert design.pools == (("Fore", 1000), ("Aft 2", 500))


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ({"pools": "Fore 500"}, "is not a pool"),
        ({"pools": "Fore: 0"}, "from 1 to 1,000,000,000"),
        ({"pools": "shields: 5", "shields": 5}, "already has a pool called “shields”"),
        ({"launchers": 10**9}, "from 0 to 200"),
        ({"count": 100_000, "count-2": 1}, "100,001 of this type"),
    ],
)
@pytest.mark.parametrize("command", [("add", ""), ("edit", "B")])
def test_adding_and_editing_have_the_same_bounds(command, inputs, message):
    with pytest.raises(ValidationError, match=message):
        run_duel({}, {}, ScriptedCommand(*command, inputs))
