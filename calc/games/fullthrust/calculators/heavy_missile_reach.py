from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.fields import Number
from calc.games.fullthrust.fields import MISSILE, MOVEMENT
from calc.games.fullthrust.rules.flight import compute_flight
from calc.games.fullthrust.rules.variants import LAUNCH
from calc.results import Grid, Result, Value

DISTANCE = Number("distance", "Target at", maximum=900, unit="mu")


def solve(context: CalculationContext) -> Result:
    with context.attribute_errors_to(MISSILE):
        flight = compute_flight(context.rules, context[MISSILE], context[MOVEMENT])
    launch_turn = flight.turns[0]
    formula = f"{len(flight.turns)} × {flight.primary_move} + {flight.attack_radius}"
    headline = [
        Value("reach", "Longest reach", flight.reach, "mu", formula),
        Value("launch_reach", "On the launch turn", launch_turn.max_reach, "mu"),
    ]
    if (distance := context.get_optional(DISTANCE)) is not None:
        context.rules.cite_ruling("F2")
        turn = next((turn.number for turn in flight.turns if turn.max_reach >= distance), None)
        headline.append(Value("turn", "Attacks on turn", turn, text="" if turn else "never"))
    endurance_label = "Endurance left after the longest launch turn"
    headers = ("Turn", "Reach", "Endurance left", "With secondary moves", "Then left")
    return Result(
        headline,
        [Value("endurance_left", endurance_label, launch_turn.endurance_after_max_reach)],
        visualizations=[Grid("Reach in mu, attack radius included", headers, flight.turns)],
        links=[
            context.create_link(
                "Attack with it", "heavy-missile-salvo", {"missile": context[MISSILE]}
            )
        ],
    )


CALCULATOR = Calculator(
    title="Heavy missile reach",
    question="How far can it strike, and on which turn?",
    summary="How far a heavy missile can strike on each turn, in cinematic or vector movement.",
    rule="movement#reach-turn-by-turn",
    fields=(MISSILE, MOVEMENT, DISTANCE, LAUNCH),
    solve=solve,
    example={"distance": "45"},
)
