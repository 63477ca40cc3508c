"""Links between two minimal calculators, so that no game's own links are involved."""

import pytest

from calc import as_data
from calc.forms.calculator import Calculator, evaluate_calculator
from calc.forms.dice import AT_LEAST
from calc.forms.fields import Choice, Count, Number, Rows
from calc.results import Result
from calc.rules.variants import OptionalRule
from calc.views.answer import render_body
from calc.views.links import Links
from tests.support import RULES

SIZE = Number("size", "Size", "10", maximum=1000, unit="tons", shared_key="size")
SMALL_SIZE = Number("mass", "Mass", "10", maximum=50, shared_key="size")
KIND = Choice("kind", "Kind", {"he": "HE", "emp": "EMP"}, "he", shared_key="kind")
HE_ONLY = Choice("kind", "Kind", {"he": "HE"}, "he", shared_key="kind")
SPEED = Count("speed", "Speed", "1", maximum=99)
FAILURES = OptionalRule("failures", "Failures")


def evaluate_source(fields, target_fields, inputs, explicit_inputs=None, rows=(), target_rows=()):
    """The source reads every field, and links to the target from its last row."""

    def solve(context):
        for row_context in context.list_row_contexts():
            for field in fields:
                row_context[field]
        return Result([], links=[row_context.create_link("On", "target", explicit_inputs or {})])

    def create_calculator(fields, rows):
        return Calculator("", "", "", fields, solve, rows=Rows("row", rows) if rows else None)

    source, target = create_calculator(fields, rows), create_calculator(target_fields, target_rows)
    return evaluate_calculator(source, RULES["dice"], inputs.items(), lambda *_: target).answer


def create_link(*arguments, **options):
    return evaluate_source(*arguments, **options).result.links[0]


def test_a_default_is_carried_if_the_target_has_another():
    other_size = Number("mass", "Mass", "20", maximum=50, shared_key="size")
    assert create_link([SIZE, KIND], [other_size, KIND], {}).inputs == {"mass": "10"}


def test_a_link_of_defaults_is_not_empty_so_that_it_takes_no_stored_inputs():
    assert create_link([SIZE], [SMALL_SIZE], {}).inputs == {"mass": "10"}


@pytest.mark.parametrize(("text", "expected"), [("40 dt", "40"), ("2½ tons", "2.5")])
def test_a_number_is_carried_without_its_unit(text, expected):
    assert create_link([SIZE], [SMALL_SIZE], {"size": text}).inputs == {"mass": expected}


def test_a_changed_variant_or_common_field_is_carried_unless_it_is_local():
    fields = [SPEED, FAILURES, AT_LEAST]
    link = create_link(fields, fields, {"speed": "20", "failures": "yes", "at-least": "3"})
    assert link.inputs == {"speed": "20", "failures": "yes"}


def test_another_field_of_the_same_name_is_not_carried():
    other_speed = Count("speed", "Target speed", "1", maximum=99)
    assert create_link([SPEED], [other_speed], {"speed": "20"}).inputs == {}


def test_a_link_from_a_row_carries_that_row():
    link = create_link([SIZE], [SMALL_SIZE], {"size": "20", "size-2": "30"}, rows=[SIZE])
    assert link.inputs == {"mass": "30"}


def test_a_value_that_the_target_rejects_is_reported():
    answer = evaluate_source([SIZE, KIND], [SMALL_SIZE, HE_ONLY], {"size": "400", "kind": "emp"})
    assert as_data(answer)["next"][0]["rejected"] == ["Size: 400 tons", "Kind: EMP"]
    html = render_body(answer, Links("", "game", "source", "", {}))
    assert "“On” opens without Size: 400 tons; Kind: EMP, which" in html


def test_a_row_that_the_target_rejects_is_reported():
    link = create_link([KIND], [HE_ONLY], {"kind-2": "emp"}, rows=[KIND], target_rows=[HE_ONLY])
    assert link.rejected_inputs == ["Kind (row 2): EMP"]


def test_a_value_that_the_link_replaces_is_not_reported():
    link = create_link([SIZE], [SMALL_SIZE], {"size": "400"}, {"mass": 5})
    assert (link.inputs, link.rejected_inputs) == ({"mass": "5"}, [])
