from calc import calculate
from tests.support import (
    CALCULATORS,
    GAME_ID_BY_CALCULATOR,
    RULES,
    calculate_values,
    request_widget,
)

SALVO = "heavy-missile-salvo"


def test_shared_values_are_restored_but_never_into_a_link():
    inputs = {"hull": "33", "beams": "2", "missile": "emp", "missile-2": "long-lance"}
    memory = request_widget(SALVO, inputs, actions=["edit hull"])["memory"]
    assert (
        inputs.items() <= dict(request_widget(SALVO, memory=memory, recall=True)["inputs"]).items()
    )
    planner = dict(request_widget("heavy-missile-planner", memory=memory, recall=True)["inputs"])
    assert (planner["hull"], planner["beams"], planner["missile"]) == ("33", "2", "standard")
    assert dict(request_widget(SALVO, {"count": "2"}, memory=memory)["inputs"])["hull"] == "20"
    assert request_widget(SALVO, inputs, memory=memory, actions=["reset"])["memory"] == {}
    updated_memory = request_widget(SALVO, inputs, memory=memory, actions=["remove-row 2"])[
        "memory"
    ]
    assert "missile-2" not in dict(
        request_widget(SALVO, memory=updated_memory, recall=True)["inputs"]
    )


def test_fields_with_the_same_shared_key_have_the_same_control():
    controls_by_key = {}
    for name, calculator in CALCULATORS.items():
        for field in calculator.create_inputs(RULES[GAME_ID_BY_CALCULATOR[name]]).fields.values():
            if field.shared_key:
                controls_by_key.setdefault(
                    (GAME_ID_BY_CALCULATOR[name], field.shared_key), set()
                ).add(field.control)
    assert {len(controls) for controls in controls_by_key.values()} == {1}


def test_a_link_carries_a_selected_variant():
    inputs = {"fighters": 6, "fighter-dice": "group"}
    plan = calculate(RULES, "heavy-missile-planner", inputs).result
    assert calculate_values(SALVO, plan.links[0].inputs)["kill_chance"] == plan.headline[1].datum
