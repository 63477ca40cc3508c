"""Properties of every game's fight, under seeded random play."""

import json
from random import Random

import pytest

from calc import calculate
from calc.combat.events import apply_event, revert_event
from calc.combat.row_labels import RowLabels
from calc.combat.serialization import decode_fight
from calc.forms.context import CalculationContext
from calc.forms.fights.catalog import open_form
from calc.forms.fights.evaluation import evaluate_form
from calc.forms.inputs import Inputs
from calc.rules.rule_set import RuleSet
from tests.harness.fights import FightDriver, import_file, play_randomly
from tests.support import FIGHT_GAME_IDS, RULES

SEED_COUNT = 4


@pytest.fixture(scope="module", params=FIGHT_GAME_IDS)
def plays(request):
    """For each seed, the finished fight and every event on the way."""
    drivers = [FightDriver(RULES[request.param]) for _ in range(SEED_COUNT)]
    return [
        (driver, list(play_randomly(driver, Random(seed), event_count=150, unit_count=5)))
        for seed, driver in enumerate(drivers)
    ]


def iterate_events(plays):
    for _, played_events in plays:
        yield from played_events


def list_attributes(loaded):
    fight, presenter = loaded.fight, loaded.definition.presenter
    labels = RowLabels(fight.row_labels)
    descriptions = (presenter.describe_entity(fight, e, labels) for e in fight.entities.values())
    return [attribute for description in descriptions for attribute in description.attributes]


def count_missiles(loaded):
    held = (a.value for a in list_attributes(loaded) if a.kind in ("store", "flying"))
    return sum(held) + loaded.fight.spent_count


def test_random_play_uses_every_form(plays):
    commands = {event["command"] for _, event, _ in iterate_events(plays)}
    assert commands >= {*plays[0][0].loaded.definition.forms, "edit", "edit-salvo", "copy", "lose"}


def test_missiles_are_conserved(plays):
    for before, event, after in iterate_events(plays):
        command = event["command"]
        if not command.startswith(("add", "edit", "copy")) and command != "remove":
            assert count_missiles(after) == count_missiles(before), event
    assert all(driver.loaded.fight.spent_count for driver, _ in plays)


def test_no_value_is_negative_and_no_pool_exceeds_its_capacity(plays):
    for _, event, after in iterate_events(plays):
        for attribute in list_attributes(after):
            assert attribute.kind == "measure" or attribute.value >= 0, event
            if attribute.kind == "pool" and attribute.capacity is not None:
                assert attribute.value <= attribute.capacity, event


def test_the_stored_state_decodes_to_the_state_in_play(plays):
    for _, _, after in iterate_events(plays):
        stored = json.loads(json.dumps(after.data))
        assert decode_fight(after.definition.model, stored) == after.fight


def test_undo_restores_the_exact_state_and_redo_the_next(plays):
    for before, event, after in iterate_events(plays):
        stored_event = json.loads(json.dumps(event))
        assert revert_event(after.data, stored_event) == before.data
        assert apply_event(before.data, stored_event) == after.data


def test_import_accepts_whatever_play_accepts(plays):
    for driver, _ in plays:
        response = import_file(driver.loaded.game, driver.export_file())
        assert (response["state"], response["add"]) == (driver.loaded.data, driver.events)


def test_an_untouched_edit_form_changes_nothing(plays):
    for _, _, loaded in list(iterate_events(plays))[::10]:
        for entity_id in loaded.fight.entities:
            form_id = "edit" if entity_id in loaded.fight.units else "edit-salvo"
            form = open_form(loaded.definition, loaded.game, loaded.fight, form_id, entity_id)
            result = evaluate_form(loaded, form_id, form, form.defaults.items())
            assert not result.evaluation.errors
            assert result.event["changes"] == []
            assert not any("/" in field.default for field in form.value_fields)


def test_each_edited_value_shows_on_the_sheet_within_its_capacity(plays):
    edit_count = 0
    for _, _, loaded in list(iterate_events(plays))[::30]:
        for entity_id in loaded.fight.entities:
            form_id = "edit" if entity_id in loaded.fight.units else "edit-salvo"
            form = open_form(loaded.definition, loaded.game, loaded.fight, form_id, entity_id)
            for field in form.value_fields:
                texts = {**form.defaults, field.name: "97"}
                result = evaluate_form(loaded, form_id, form, texts.items())
                # For these, a sheet may show the current range or the hull left instead.
                if result.event and field.label not in ("Range at launch", "Damage taken"):
                    edit_count += 1
                    edited = [a for a in list_attributes(result.after) if a.value == 97]
                    assert edited, field.name
                    assert all(a.capacity >= 97 for a in edited if a.kind in ("pool", "store"))
    assert edit_count > 20


def test_a_design_survives_its_own_form(plays):
    for _, _, loaded in list(iterate_events(plays))[::10]:
        rules = RuleSet(loaded.game)
        for unit in loaded.fight.units.values():
            form = loaded.definition.get_add_form(unit.design)(loaded.fight, "", rules)
            inputs = form.create_inputs(rules, form.format_design(unit.design, rules).items())
            assert not inputs.unknown_names
            assert form.read_design(CalculationContext(inputs), unit.design) == unit.design


def test_every_unit_opens_in_its_calculators(plays):
    loaded = plays[0][1][len(plays[0][0].loaded.definition.example) - 1].after
    context = CalculationContext(Inputs((), None, loaded.game))
    links = [
        link
        for unit in loaded.fight.units.values()
        for link in loaded.definition.list_calculator_links(context, unit)
    ]
    assert links
    assert all(calculate(RULES, link.calculator, link.inputs).result.headline for link in links)
