"""Summarizes distributions, comparisons and dice logs as grids."""

from collections.abc import Sequence
from itertools import islice

from calc.dice.distributions import Distribution
from calc.dice.rollers import RollRecord
from calc.forms.evaluation import Answer
from calc.results import Comparison, ComparisonCase, Grid, OddsChart, Value
from calc.text.formatting import format_percent

MAX_ROW_COUNT = 21  # every total of 1D20 or 4D6
# For a long distribution, the rows are the highest totals with these chances, in hundredths.
PERCENTILES = (99, 95, 90, 75, 50, 25, 10, 5, 1)
MAX_COLUMN_COUNT = 4


def list_totals(totals: Distribution, max_count: int) -> list[int] | None:
    """The possible totals, or None if there are more than `max_count`."""
    first_totals = list(islice(totals.iterate_totals(), max_count + 1))
    return first_totals if len(first_totals) <= max_count else None


def create_odds_grid(odds: OddsChart) -> Grid:
    totals, title = odds.distribution, f"{odds.title}: the odds"
    listed_totals = list_totals(totals, MAX_ROW_COUNT)
    if listed_totals is None:
        listed_totals, total = [], totals.minimum
        for percentile in PERCENTILES:
            total = totals.get_upper_quantile(percentile, 100, start=total)
            if total not in listed_totals:
                listed_totals.append(total)
        title += " of selected totals"
    rows = [
        (
            total,
            format_percent(totals.get_weight(total), totals.total_weight),
            format_percent(
                totals.total_weight - totals.get_weight_below(total), totals.total_weight
            ),
        )
        for total in listed_totals
    ]
    return Grid(title, ("Total", "Exactly", "At least"), rows)


def group_rolls(rolls: Sequence[RollRecord]) -> dict[str, list[RollRecord]]:
    groups: dict[str, list[RollRecord]] = {}
    for record in rolls:
        groups.setdefault(record.group, []).append(record)
    return groups


def create_dice_grid(rolls: Sequence[RollRecord]) -> Grid:
    rows = [
        (record.purpose, record.roll, record.faces, record.result, record.verdict)
        for group in group_rolls(rolls).values()
        for record in group
    ]
    return Grid("The dice", ("For", "Roll", "Faces", "Result", "Outcome"), rows)


def select_columns(comparison: Comparison) -> list[Value]:
    """One sample value for each column. Skips one-value headlines, which are often a “no”."""
    cases = [case for case in comparison.cases if len(case.headline) > 1] or comparison.cases
    columns: dict[str, Value] = {}
    for case in cases:
        for value in case.headline:
            columns.setdefault(value.identity, value)
    if len(columns) <= MAX_COLUMN_COUNT:
        return list(columns.values())
    return [value for key, value in columns.items() if has_varying_value(cases, key)] or [
        *columns.values()
    ]


def has_varying_value(cases: Sequence[ComparisonCase], identity: str) -> bool:
    values = [case.values.get(identity) for case in cases if case.headline]
    return len({value and value.shown for value in values}) > 1


def format_case_cells(case: ComparisonCase, columns: Sequence[Value]) -> list[str] | str:
    """The text of each column, or an explanation if `case` has a value for none of them."""
    values = case.values
    column_values = [values.get(column.identity) for column in columns]
    if not any(column_values):
        return " ".join(
            [*(f"{v.label}: {v.shown}." for v in case.headline), case.explanation]
        ).strip()
    return [_format_cell(value) if value else "—" for value in column_values]


def _format_cell(value: Value) -> str:
    words = [value.shown, "" if value.is_chance else value.display_unit]
    if value.caveat:
        words.append(f"({value.caveat})")
    return " ".join(filter(None, words))


def create_comparison_grid(comparison: Comparison) -> Grid:
    columns, rows = select_columns(comparison), []
    for case in comparison.cases:
        cells = format_case_cells(case, columns)
        if isinstance(cells, str):
            rows.append([case.label, *(["—"] * len(columns)), cells])
        else:
            rows.append([case.label, *cells, ""])
    headers = [comparison.label, *(column.label for column in columns), ""]
    return Grid(f"Compared across {comparison.label}", headers, rows)


def list_grids(answer: Answer) -> list[Grid]:
    """The dice log and each visualization that has a tabular form."""
    grids = [create_dice_grid(answer.rolls)] if answer.rolls else []
    for visualization in answer.result.visualizations:
        if isinstance(visualization, Grid):
            grids.append(visualization)
        elif isinstance(visualization, OddsChart):
            grids.append(create_odds_grid(visualization))
        elif isinstance(visualization, Comparison):
            grids.append(create_comparison_grid(visualization))
    return grids
