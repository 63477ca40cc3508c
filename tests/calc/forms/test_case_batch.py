"""Comparisons and planners that the page requests in batches."""

import pytest

from tests.calc.worker.house_rules.messages import DART, create_file_text, send_message

SALVO, PLANNER = "heavy-missile-salvo", "heavy-missile-planner"
MAX_REQUEST_COUNT = 20


def request_batches(calculator, inputs, **fields):
    """With no time allowed, each request after the first evaluates exactly one case."""
    fields |= {"id": calculator, "batch_seconds": 0}
    responses = [send_message(inputs=list(inputs.items()), **fields)]
    while responses[-1]["state"] == "partial":
        assert len(responses) < MAX_REQUEST_COUNT
        responses.append(send_message(inputs=responses[-1]["inputs"], continues=True, **fields))
    return responses


def test_a_comparison_gains_a_row_with_each_request_until_it_has_no_gaps():
    responses = request_batches(SALVO, {"compare": "count=1..3", "pds": "0"})
    assert [response["body"].count("Working…") for response in responses] == [3, 2, 1, 0]
    assert "no bearing" not in responses[0]["body"]
    assert all(f"<td>{mean}</td>" in responses[-1]["body"] for mean in (7, 14, 21))


def test_a_planner_answers_for_the_chosen_missile_before_the_other_types():
    # The lowest roll of a standard missile is 2, so three are certain to do 6.
    first, *_, last = request_batches(
        PLANNER, {"pds": "0", "armour": "0", "hull": "6", "wanted": "100"}
    )
    assert '<output name="missiles" aria-live="off">3<' in first["headline"]
    assert '<output name="fewest" aria-live="off">Working…<' in first["body"]
    assert '<output name="fewest" aria-live="off">Misericorde<' in last["body"]


@pytest.mark.parametrize("house", ["", create_file_text(DART)])
@pytest.mark.parametrize(
    ("calculator", "inputs"),
    [(PLANNER, {}), (SALVO, {"compare": "missile"}), (SALVO, {"compare": "pds=1..3", "hull": "x"})],
)
def test_the_last_batch_has_the_response_of_a_single_request(calculator, inputs, house):
    expected = send_message(id=calculator, inputs=list(inputs.items()), house=house)
    actual = request_batches(calculator, inputs, house=house)[-1]
    assert actual == expected | {"remarks": None}


def test_cases_of_other_inputs_are_not_reused():
    request_batches(SALVO, {"compare": "count=1..1", "pds": "0"})
    inputs = {"compare": "count=1..1", "pds": "0", "missile": "misericorde"}
    response = send_message(id=SALVO, inputs=list(inputs.items()), continues=True)
    assert "<td>10.5</td>" in response["body"]
