from collections.abc import Mapping

from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.fields import Choice, Number, create_row_options
from calc.games.tne.fields import shot
from calc.games.tne.fields.shot import BURST, MAJOR_HIT, TONS, WARHEAD
from calc.games.tne.presenters import values
from calc.games.tne.rules import kinetic, nuclear
from calc.games.tne.rules.approach import SHIP
from calc.games.tne.rules.missiles import NUCLEAR
from calc.games.tne.rules.variants import KILL_LIMIT, TONNAGE_ROW
from calc.results import Result, Value
from calc.rules.tables import Game
from calc.text.arithmetic import Exact
from calc.text.formatting import format_number, format_number_near_threshold


def get_hull_options(game: Game) -> Mapping[str, str]:
    return {
        **create_row_options("hull-shielding")(game),
        "none": "No hull",
        "other": "Referee's figure",
    }


HULL = Choice("hull", "Crew's shelter", get_hull_options, "starship", shared_key="shelter")
DIVISOR = Number(
    "hull-divisor",
    "Shielding divides the dose by",
    "1",
    minimum=1,
    maximum=10**9,
    is_user_supplied=True,
    shared_key="hull-divisor",
)


def solve(context: CalculationContext) -> Result:
    hull = shot.read_hull(context, context[BURST])
    blast = nuclear.compute_blast(
        context.rules, context[WARHEAD], context[BURST], hull.tons, hull.major_hit
    )
    kill = kinetic.NO_KILL
    if blast.physical:
        kill = kinetic.get_direct_kill(context.rules, blast.physical, hull.tons)
    minor = Value("minor_hit", "Only a minor hit", blast.is_minor)
    inputs = {"warhead": context[WARHEAD], "burst": context[BURST], "target": SHIP}
    links = [
        context.create_link(
            "Attack with this warhead", "tne-attack", inputs | {"missile": carrier.key}
        )
        for carrier in context.rules.filter_rows("traits", effect=NUCLEAR)[:1]
    ]
    return Result(
        [
            values.create_xray_value(context.rules, blast),
            values.create_areas_value(blast),
            values.create_physical_value(blast),
        ],
        [values.create_direct_kill_value(kill), minor, *_list_dose_values(context)],
        values.list_blast_notes(blast),
        links=links,
    )


def _read_shielding(context: CalculationContext) -> Exact:
    if context[HULL] == "none":
        return 1
    if context[HULL] == "other":
        return context[DIVISOR]
    return context.rules.get_row("hull-shielding", context[HULL]).get_number("divisor")


def _list_dose_values(context: CalculationContext) -> list[Value]:
    shielding = _read_shielding(context)
    dose = nuclear.compute_dose(context.rules, context[WARHEAD], context[BURST], shielding)
    thresholds = [row.numeric_key for row in context.rules.list_rows("dose-effects")]
    text = format_number_near_threshold(
        dose.rem, min(thresholds, key=lambda rem: abs(rem - dose.rem))
    )
    formula = f"{format_number(dose.outside)} ÷ {format_number(shielding)}"
    if dose.collapse:
        effect, effect_text = f"helpless within {dose.collapse}, dead within {dose.death}", ""
    else:
        effect, effect_text = None, f"not stated under {format_number(thresholds[0])} rem"
    return [
        Value("dose_rem", "Crew's dose", dose.rem, "rem", formula, text),
        Value("dose_effect", "Effect on crew", effect, text=effect_text),
    ]


CALCULATOR = Calculator(
    title="Nuclear burst",
    question="What does this nuclear burst do to that ship and its crew?",
    summary="X-ray concussion, physical damage and crew dose from a contact, close or far burst.",
    rule="nuclear#proximity-burst",
    fields=(WARHEAD, BURST, TONS, HULL, DIVISOR, MAJOR_HIT, TONNAGE_ROW, KILL_LIMIT),
    solve=solve,
)
