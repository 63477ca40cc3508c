from collections.abc import Sequence

from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.dice import AT_LEAST, DICE_FIELDS
from calc.forms.fields import Count, Rows
from calc.games.tne.calculators._salvo_odds import Arrival, solve_salvo
from calc.games.tne.fields import shot
from calc.games.tne.fields.chances import CHANCE_FIELDS
from calc.games.tne.fields.shot import APPROACH, BURN, BURST, SPEED, TARGET, WARHEAD
from calc.games.tne.presenters.arrival import SUMMARY_HEADINGS, format_summary_row, present_approach
from calc.games.tne.rules import approach
from calc.games.tne.rules.approach import Approach, compute_approach
from calc.games.tne.rules.attack import MAX_MISSILE_COUNT
from calc.games.tne.rules.damage import compute_hit
from calc.games.tne.rules.missiles import (
    KINETIC,
    LASER,
    NUCLEAR,
    Missile,
    format_missile_name,
    get_effect,
)
from calc.games.tne.rules.variants import HIGH_SPEED
from calc.results import CalculatorLink, Grid, Result, Value
from calc.text.formatting import format_input_number

MISSILE = shot.create_missile_field(KINETIC, NUCLEAR, LASER)
COUNT = Count(
    "count",
    "How many",
    "1",
    minimum=1,
    maximum=MAX_MISSILE_COUNT,
    unit_aliases=("missiles",),
    shared_key="count",
)
STOCK = shot.create_stock_fields()
ROW = (MISSILE, COUNT, WARHEAD, BURST, shot.ROW_TL, shot.ROW_DIRECTOR)

type SalvoRows = Sequence[tuple[CalculationContext, Missile]]


def solve(context: CalculationContext) -> Result:
    salvo, launch = _read_salvo(context), shot.read_launch(context)
    row_results, arrivals = [], []
    for row, missile in salvo:
        row_launch = launch
        if row.row_number > 1:
            row_launch = launch._replace(director=row.get(shot.ROW_DIRECTOR, launch.director))
        with row.attribute_errors_to(MISSILE if launch.burn is None else BURN):
            outcome, hit = compute_approach(row.rules, missile, row_launch), None
        if isinstance(outcome, Approach):
            hull = shot.read_target_hull(row, missile.burst)
            hit = compute_hit(row.rules, missile, outcome.speed, hull)
            arrivals.append(Arrival(missile, row[COUNT], outcome, hit))
        row_results.append(present_approach(row.rules, missile, row_launch, outcome, hit))
    salvo_result = solve_salvo(context, arrivals) if arrivals else Result([])
    if len(salvo) == 1:
        result = _combine_single_row(row_results[0], salvo_result)
    else:
        result = _combine_rows(salvo, row_results, arrivals, salvo_result)
    notes = [*result.notes, *salvo_result.notes]
    if launch.target == approach.MISSILE:
        notes.append("Target G stands for the G-turns that the target missile has left.")
    visualizations = [*result.visualizations, *salvo_result.visualizations]
    links = _list_links(context, arrivals)
    return result._replace(notes=notes, visualizations=visualizations, links=links)


def _read_salvo(context: CalculationContext) -> SalvoRows:
    salvo, total_count = [], 0
    for row in context.list_row_contexts():
        total_count += row[COUNT]
        if total_count > MAX_MISSILE_COUNT:
            limit = f"An attack has {MAX_MISSILE_COUNT} missiles at most, in all its rows."
            excess = total_count - MAX_MISSILE_COUNT
            raise row.create_input_error(COUNT, f"{limit} Take {excess} away.")
        has_own_tl = row.row_number > 1 and row.get_optional(shot.ROW_TL) is not None
        missile = shot.read_missile(row, row[MISSILE], shot.ROW_TL if has_own_tl else shot.TL)
        if missile.warhead:
            missile = missile._replace(burst=row[BURST])
        if get_effect(context.rules, missile.kind) == LASER:
            context.rules.cite_ruling("T25")
            missile = missile._replace(stock=shot.read_stock_statistics(context, STOCK))
        salvo.append((row, missile))
    return salvo


def _combine_single_row(row_result: Result, salvo_result: Result) -> Result:
    details = [*salvo_result.details, *row_result.details]
    if salvo_result.headline:
        return Result(salvo_result.headline, [*row_result.headline, *details], row_result.notes)
    return row_result._replace(details=details)


def _combine_rows(
    salvo: SalvoRows, row_results: list[Result], arrivals: list[Arrival], salvo_result: Result
) -> Result:
    total_count = sum(row[COUNT] for row, _ in salvo)
    able_count = sum(arrival.missile_count for arrival in arrivals)
    able = Value("able", "Missiles that can hit", able_count, f"of {total_count}")
    if salvo_result.headline:
        headline, details = list(salvo_result.headline), [able, *salvo_result.details]
    else:
        headline = [*(value for value in salvo_result.details if value.identity == "total"), able]
        details = [value for value in salvo_result.details if value.identity != "total"]
    notes, grid_values, grid_rows = [], [], []
    for (row, missile), result in zip(salvo, row_results, strict=True):
        name = format_missile_name(row.rules, missile)
        grid_values += [row.label_row_value(value, name) for value in result.values]
        notes += [f"{name}: {note}" for note in result.notes]
        grid_rows.append((f"{row[COUNT]} × {name}", *format_summary_row(result)))
    grid = Grid("Each type", ("Missiles", *SUMMARY_HEADINGS), grid_rows)
    return Result(headline, details, list(dict.fromkeys(notes)), [grid], grid_values=grid_values)


def _list_links(context: CalculationContext, arrivals: list[Arrival]) -> list[CalculatorLink]:
    links, has_tonnage = {}, context[TARGET] != approach.MISSILE
    for missile, _, outcome, hit in arrivals:
        name = format_missile_name(context.rules, missile)
        if hit.blast:
            inputs: dict[str, object] = {"warhead": missile.warhead, "burst": missile.burst}
            links[name] = context.create_link(f"Radiation from {name}", "xray-concussion", inputs)
        elif get_effect(context.rules, missile.kind) == KINETIC and has_tonnage:
            inputs = {"missile": missile.kind, "speed": format_input_number(outcome.speed)}
            links[name] = context.create_link(f"{name} damage by speed", "kinetic-damage", inputs)
    launch_inputs = shot.get_unshared_inputs(context)
    return [
        *links.values(),
        context.create_link("Best value for this shot", "tne-best-value", launch_inputs),
    ]


CALCULATOR = Calculator(
    title="TNE attack",
    question="Do these missiles catch that ship, and what do they do to it?",
    summary="One missile or a mixed salvo, from launch through intercept and defence to damage.",
    rule="index#the-whole-attack",
    fields=(
        *(*ROW, *STOCK, shot.TL, shot.RANGE, shot.RANGE_UNIT),
        *(shot.TARGET_G, shot.TONS, APPROACH, *DICE_FIELDS, AT_LEAST),
        *(SPEED, BURN, shot.BASE, shot.DIRECTOR, *CHANCE_FIELDS),
        *(TARGET, HIGH_SPEED, shot.MAJOR_HIT, *shot.ALL_VARIANTS),
    ),
    rows=Rows("missile type", ROW, "All are launched together, at one target."),
    solve=solve,
)
