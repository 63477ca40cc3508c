from tests.harness.bundle import run_in_bundle
from tests.support import SAMPLES_DIRECTORY

SAMPLE_PATH = SAMPLES_DIRECTORY / "house-rules-1.json"
SCRIPT = """
import calc
changed = calc.with_house_rules(rules, given)
answer = calc.calculate(changed, "heavy-missile-salvo", {"missile": "dart", "pds": 0, "count": 3})
found = [calc.as_data(answer)["values"]["mean_damage"], changed["fullthrust"]["house"]["readings"]]
"""


def test_the_browsers_python_applies_house_rules_to_the_published_data(site):
    found = run_in_bundle(site, SCRIPT, "\ufeff" + SAMPLE_PATH.read_text("utf-8"))
    assert found == [3 * (7 + 1), {"fighter-dice": "group"}]
