"""Sides, totals, damage entered by hand, and the record sheet of a Phase World fight."""

import pytest

from calc.combat.sides import Side
from calc.forms.fights.definition import ScriptedCommand
from calc.text.errors import ValidationError
from tests.calc.games.phaseworld.fight_setup import (
    NEXT_TURN,
    create_attack,
    create_launch,
    open_entity_form,
    run_duel,
)


def test_a_launch_never_opens_on_a_friend_or_a_wreck():
    add_friend = ScriptedCommand("add", inputs={"name": "C", "side": "A"})
    driver = run_duel({}, {}, add_friend, create_launch(count=1, target="C"))
    field = open_entity_form(driver, "launch", "A").target_field
    assert (field.default, field.option_source) == ("2", {"2": "B", "3": "C (own side)"})
    assert open_entity_form(driver, "launch", "C").target_field.default == "2"
    driver.run_command("take-damage", "B", {"damage": 10_000})
    with pytest.raises(ValidationError, match="no enemy to fire at"):
        driver.run_command(*create_launch())


@pytest.mark.parametrize(
    ("inputs", "expected", "notes"),
    [
        ({"damage": 499}, (1, 10_000), []),
        ({"damage": 501}, (0, 9999), ["B: Shields down."]),
        ({"damage": 501, "where": "hull"}, (500, 9499), []),
        ({"damage": 10_500}, (0, 0), ["B is destroyed."]),
    ],
)
def test_entered_damage_passes_from_a_shield_to_the_hull(inputs, expected, notes):
    driver = run_duel({}, {"shields": 500})
    assert driver.run_command("take-damage", "B", inputs).event["notes"] == notes
    attributes = driver.get_attributes("B")
    assert (attributes["pool 1"], attributes["hull"]) == expected


def test_totals_count_decoys_as_stopped_and_a_miss_as_neither_stopped_nor_hit():
    inputs_a = {"warhead-2": "decoys", "launchers": 6, "strike-number": 10}
    launches = create_launch(count=4), create_launch(**{"from": "stock 2"})
    # Face 6 of 6 is a decoy, and face 1 of 5 a missile. The rest need 10 - 5, for 3D6x100 each.
    attack = create_attack("A1", "6 1  5 4 20  1 1 1  2 2 2", {"screen": "A2", "shot-down": 2})
    sides = run_duel(inputs_a, {}, *launches, attack).loaded.fight.sides
    assert sides["A"] == Side("Blue", 2, fired_count=6, stopped_count=2, hit_count=2, damage=900)


def test_a_missile_counts_as_one_hit_however_many_of_its_beams_hit():
    driver = run_duel({"warhead": "x-ray", "strike-number": 1}, {}, create_launch(count=2))
    event = driver.run_command("attack", "A1", {"resolve": "roll", "seed": 1}).event
    assert int(dict(event["values"])["Hits"]) > driver.loaded.fight.sides["A"].hit_count == 2


def test_released_decoys_keep_the_label_of_their_carrier():
    release = ScriptedCommand("release", "A1")
    driver = run_duel({"warhead": "decoys cruise-swarm"}, {}, create_launch(count=1), release)
    assert [salvo.name for salvo in driver.loaded.fight.salvos.values()] == ["A1 Mini decoys"]


def test_a_sheet_has_incoming_volleys_on_a_track_of_turns():
    # At 10% of light a turn, 500,000 miles takes 28 seconds and 1,500,000 takes 49.
    launches = create_launch(count=1, distance=500_000), create_launch(count=3, distance=1_500_000)
    driver = run_duel({}, {}, *launches, NEXT_TURN)
    sheet = driver.render_sheet("B")
    assert "<small>Now</small> <b>A1 ×1</b>" in sheet
    assert "<small>In 2 turns</small> <b>A2 ×3</b>" in sheet
    assert "Incoming volleys" not in driver.render_sheet("A")
