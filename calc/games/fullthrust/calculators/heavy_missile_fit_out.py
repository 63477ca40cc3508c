from fractions import Fraction
from math import ceil

from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.fields import Count, Rows
from calc.forms.inputs import format_rows
from calc.games.fullthrust.fields import LOAD_FIELDS, read_loads
from calc.games.fullthrust.rules.attack import MAX_MISSILE_COUNT
from calc.games.fullthrust.rules.defence import MissileCounts
from calc.games.fullthrust.rules.design import FITTING_BOUNDS, Armament, MissileLoad
from calc.games.fullthrust.rules.fitting import compute_cost, count_turns_to_fire, list_first_salvo
from calc.results import CalculatorLink, Datum, Grid, Result, Value
from calc.rules.rule_set import RuleSet

HML_TUBES = Count("tubes", "HML tubes", "0", maximum=FITTING_BOUNDS.maximum, shared_key="tubes")
SML_TUBES = Count("sml", "SML tubes", "0", maximum=FITTING_BOUNDS.maximum, shared_key="sml")
ROOM = Count("room", "Room aboard", maximum=10**6, unit="mass")
MAX_COMPARED_TUBES = 3


def solve(context: CalculationContext) -> Result:
    rules = context.rules
    armament = Armament(read_loads(context), context[HML_TUBES], context[SML_TUBES])
    missile_count = sum(load.racks + load.magazine for load in armament.loads)
    cost, salvo = compute_cost(rules, armament), list_first_salvo(rules, armament)
    caveat = f"without {', '.join(cost.unstated_labels)}" if cost.unstated_labels else ""
    headline = [
        Value("mass", "Mass", cost.mass, caveat=caveat),
        Value("points", "Points", cost.points, caveat=caveat),
        Value("missiles", "Missiles", missile_count),
    ]
    block_mass = rules.get_integer("block-mass")
    block_count = ceil(Fraction(cost.mass, block_mass))
    block_formula = f"{cost.mass:,} ÷ {block_mass}, rounded up"
    spare_mass = block_count * block_mass - cost.mass
    details = [
        Value("first_salvo", "First salvo", sum(count for _, count in salvo)),
        Value("blocks", "Blocks", block_count, formula=block_formula, caveat=caveat),
        Value("spare_mass", "Spare mass in those blocks", spare_mass, caveat=caveat),
    ]
    if (room := context.get_optional(ROOM)) is not None:
        fits, formula = cost.mass <= room, f"{room:,} - {cost.mass:,}"
        headline.append(Value("fits", "Fits", fits, caveat=caveat if fits else ""))
        details.append(
            Value("room_left", "Room left", room - cost.mass, "mass", formula, caveat=caveat)
        )
    notes = []
    if armament.count_missiles("magazine") and not armament.tube_count:
        notes.append("A magazine needs a tube to fire from.")
    grids = [_compare_mountings(rules, armament, missile_count)] if missile_count else []
    return Result(
        headline, details, notes, grids, _list_salvo_links(context, salvo), is_unit_design=True
    )


def _list_salvo_links(context: CalculationContext, salvo: MissileCounts) -> list[CalculatorLink]:
    if not 0 < sum(count for _, count in salvo) <= MAX_MISSILE_COUNT:
        return []
    inputs = format_rows({"missile": missile, "count": count} for missile, count in salvo)
    return [context.create_link("Fire the first salvo", "heavy-missile-salvo", inputs)]


def _compare_mountings(rules: RuleSet, armament: Armament, missile_count: int) -> Grid:
    totals = [(load.missile, load.racks + load.magazine) for load in armament.loads]
    on_racks = tuple(MissileLoad(missile, count, 0) for missile, count in totals)
    in_magazine = tuple(MissileLoad(missile, 0, count) for missile, count in totals)
    alternatives = {"All on racks": Armament(on_racks, 0, 0)}
    for tube_count in range(1, min(missile_count, MAX_COMPARED_TUBES) + 1):
        alternatives[f"{tube_count} HML"] = Armament(in_magazine, tube_count, 0)
    rows: list[tuple[Datum, ...]] = []
    for label, alternative in alternatives.items():
        cost = compute_cost(rules, alternative)
        if cost.unstated_labels:
            label += f", without {', '.join(cost.unstated_labels)}"
        rows.append((label, cost.mass, cost.points, count_turns_to_fire(rules, alternative)))
    headers = ("Fit", "Mass", "Points", "Turns to fire")
    return Grid("The same missiles, fitted other ways", headers, rows)


CALCULATOR = Calculator(
    title="Heavy missile fit-out",
    question="What does this loadout weigh and cost, and does it fit?",
    summary="Mass and points of missiles on racks or in magazines, against the room aboard.",
    rule="fitting#racks-or-tubes",
    fields=(*LOAD_FIELDS, HML_TUBES, SML_TUBES, ROOM),
    rows=Rows("missile type", LOAD_FIELDS, "Tubes load from the top row first."),
    solve=solve,
)
