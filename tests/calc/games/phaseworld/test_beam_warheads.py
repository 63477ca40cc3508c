"""Beam warheads that house rules add."""

from fractions import Fraction

import pytest

from calc import InputError, calculate, with_house_rules
from calc.games.phaseworld.rules.warheads import list_keys
from calc.rules.rule_set import RuleSet
from tests.calc.worker.house_rules.messages import EditorPage, create_file_text
from tests.harness.fights import FightDriver
from tests.support import RULES

GRASER = {"copy": "beams", "part": "Graser", "damage": "3D4x100", "count": "4"}


def apply_rows(table_id, **rows):
    return with_house_rules(RULES, create_file_text({table_id: rows}, "phaseworld"))


def get_mean_damage(rules, warhead, in_blast="no"):
    inputs = {"warhead": warhead, "count": 1, "in-blast": in_blast}
    values = calculate(rules, "phase-world-volley", inputs).result.values
    return Fraction({value.name: value.datum for value in values}["mean_damage"])


@pytest.mark.parametrize("table_id", ["x-ray", "tachyon"])
def test_a_copy_of_the_beams_is_a_third_warhead(table_id):
    rules = apply_rows(table_id, graser=GRASER)
    assert get_mean_damage(rules, "graser") == 4 * 750
    assert get_mean_damage(rules, "graser", "yes") == 4 * 750 + 350
    assert (get_mean_damage(rules, "x-ray"), get_mean_damage(rules, "tachyon")) == (5000, 2000)
    assert "graser" in list_keys(RuleSet(rules["phaseworld"]))
    driver = FightDriver(rules["phaseworld"])
    driver.run_command("add", inputs={"name": "Scout", "warhead": "graser"})
    driver.run_command("add", inputs={"name": "Target"})
    driver.run_command("launch", "Scout", {"count": 1})
    assert driver.get_entity("Graser volley").missile_count == 1


def test_an_added_warhead_can_have_its_own_blast():
    blast = {"copy": "blast", "damage": "2D6x100"}
    rules = apply_rows("x-ray", big=blast, graser=GRASER | {"blast": "big"})
    assert get_mean_damage(rules, "graser", "yes") == 4 * 750 + 700
    assert get_mean_damage(rules, "x-ray", "yes") == 5350


def test_a_key_that_another_warhead_has_is_refused_or_avoided():
    with pytest.raises(InputError, match="has that name already"):
        apply_rows("x-ray", tachyon=GRASER)
    editor = EditorPage(game="phaseworld")
    editor.send_action("open", "x-ray", "beams")
    editor.send_action("start_copy")
    editor.send_action("save", typed_values={"new/x-ray/beams/part": "X-ray"})
    assert list(editor.rows["x-ray"]) == ["x-ray-v2"]
