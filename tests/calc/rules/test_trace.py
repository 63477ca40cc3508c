from copy import deepcopy

from calc import as_data, calculate
from calc.forms.calculator import evaluate_calculator
from calc.registry import load_calculator
from calc.rules.reads import enable_read_tracking
from calc.rules.trace import Trace, ignore_reads, record_read
from tests.support import (
    CALCULATORS,
    RULES,
)


def test_one_trace_has_the_steps_inputs_and_cells_of_a_calculation():
    game = deepcopy(RULES["fullthrust"])
    enable_read_tracking(game, {"missiles": game["tables"]["missiles"]["rows"]})
    calculator, inputs = CALCULATORS["heavy-missile-salvo"], [("missile", "long-lance")]
    trace = evaluate_calculator(calculator, game, inputs, load_calculator).context.rules.trace
    assert ("missiles", "long-lance") in {(step.reference, step.row) for step in trace.steps}
    assert "missile" in trace.used_inputs
    assert ("missiles", "long-lance", "damage") in trace.table_reads
    assert ("missiles", "standard", "damage") not in trace.table_reads


def test_an_enclosing_trace_receives_nested_reads_unless_they_are_ignored():
    with Trace().activate() as outer:
        with Trace().activate() as inner:
            record_read("inner")
        with ignore_reads(), Trace().activate():
            record_read("ignored")
        record_read("outer")
    record_read("after")
    assert inner.table_reads == {("inner", "", "")}
    assert outer.table_reads == {("inner", "", ""), ("outer", "", "")}


def test_steps_reference_the_table_row_and_rulings():
    steps = as_data(calculate(RULES, "kinetic-damage", {"missile": "KE(HE)", "speed": 9}))["steps"]
    references = {(step["kind"], step.get("reference"), step.get("row")) for step in steps}
    assert {
        ("table", "kinetic-damage", "8"),
        ("ruling", "T1", None),
        ("ruling", "T3", None),
    } <= references
