"""Phase World's diagrams."""

from fractions import Fraction
from math import ceil, floor, log10

from build_tools.diagrams.canvas import (
    CLEAR,
    FAINT,
    PALE,
    SHIP,
    STRONG,
    WIDTH,
    Canvas,
    Diagram,
    wrap_text,
)
from calc.games.phaseworld.rules import ftl
from calc.games.phaseworld.rules.flight import get_drive
from calc.games.phaseworld.rules.missiles import get_size
from calc.rules.rule_set import RuleSet
from calc.text.formatting import format_count, format_number, format_with_unit

COLUMN_COUNT = 3
MAX_SPEED_COUNT = 10
QUADRANT_PATH = "M0 0L36-36A51 51 0 0 1 36 36Z"
# Each facing, its rotation in degrees, and the x and y offsets of its label.
FACINGS = (("front", -90, 0, -35), ("side", 0, 33, 0), ("side", 180, -33, 0), ("rear", 90, 0, 35))


def draw_ranges(rules: RuleSet) -> Diagram:
    rows = sorted(rules.list_rows("performance"), key=lambda row: get_size(rules, row.key))
    ranges_by_label = {
        row.label: (row.get_number("air"), get_drive(rules, row.key).powered_range) for row in rows
    }
    powers = [log10(miles) for pair in ranges_by_label.values() for miles in pair]
    min_power, max_power = ceil(min(powers)) - 1, floor(max(powers))
    scale = (WIDTH - 84) / (max(powers) - min_power)
    canvas, descriptions = Canvas(), []
    canvas.append_legend((PALE, "Miles in air"), (STRONG, "Miles in space"))
    for label, (air, space) in ranges_by_label.items():
        canvas.append_paragraph(label, bold=True)
        canvas.y -= 2
        for miles, tone in ((air, PALE), (space, STRONG)):
            end = canvas.draw_stacked_bar(1, scale, [(log10(miles) - min_power, tone, "")])
            for power in range(1, ceil(log10(miles)) - min_power):
                x = 1 + power * scale
                canvas.draw_line((x, canvas.y), (x, canvas.y + 18), style=FAINT)
            canvas.draw_text(end + 5, canvas.y + 9, format_number(miles))
            canvas.y += 18
        canvas.y += 5
        in_air, in_space = (
            format_with_unit(format_number(miles), "miles") for miles in (air, space)
        )
        descriptions.append(f"{label}: {in_air} in air, and {in_space} in space.")
    canvas.draw_line((1, canvas.y), (WIDTH - 83, canvas.y))
    for power in range(min_power, max_power + 1):
        x = 1 + (power - min_power) * scale
        canvas.draw_line((x, canvas.y), (x, canvas.y + 4))
        if power > min_power and (power - min_power) % ceil(66 / scale) == 0:
            canvas.draw_text(x, canvas.y + 13, format_number(Fraction(10) ** power), "middle")
    canvas.y += 22
    caption = (
        "How far each class flies under power. Each step along a bar is ten times the distance, "
        "so a bar that is a little longer reaches a great deal further."
    )
    return Diagram("Range by class", caption, canvas, descriptions)


def draw_ftl_fuel(rules: RuleSet) -> Diagram:
    fuel, top_speed = rules.get_integer("ftl-fuel"), rules.get_integer("ftl-top-speed")
    canvas, descriptions, scale = Canvas(), [], 214 / fuel
    canvas.append_legend((STRONG, "One turn's fuel"), (CLEAR, "Too little for another"))
    for speed in reversed(range(top_speed, 0, -ceil(top_speed / MAX_SPEED_COUNT))):
        endurance = ftl.compute_endurance(rules, speed, fuel)
        turns = [(endurance.fuel_per_turn, STRONG, "")] * endurance.turns
        if endurance.fuel_per_turn * scale < 3:  # too fine to draw one by one
            turns = [(endurance.fuel_per_turn * endurance.turns, STRONG, "")]
        canvas.draw_text(46, canvas.y + 9, f"{speed} ly/h", "end")
        canvas.draw_stacked_bar(52, scale, [*turns, (endurance.fuel_left, CLEAR, "")])
        canvas.draw_text(
            WIDTH, canvas.y + 9, format_count(endurance.turns, "turn"), "end", bold=True
        )
        canvas.y += 21
        turn_count = format_count(endurance.turns, "turn")
        descriptions.append(
            f"At {speed} ly/h it burns {endurance.fuel_per_turn} a turn, for {turn_count}."
        )
    caption = (
        f"The same {format_count(fuel, 'fuel point')} at each speed, in light years per hour "
        "(ly/h). "
        "A faster missile burns more each turn, so it has fewer turns to catch its target."
    )
    return Diagram("How long FTL fuel lasts at each speed", caption, canvas, descriptions)


def draw_ftl_facings(rules: RuleSet) -> Diagram:
    families, column_width = rules.list_rows("ftl-facing"), WIDTH / COLUMN_COUNT
    canvas, descriptions = Canvas(), []
    for first_index in range(0, len(families), COLUMN_COUNT):
        line_rows = families[first_index : first_index + COLUMN_COUNT]
        heading_height = 15 * max(
            len(wrap_text(row.label, column_width - 4, bold=True)) for row in line_rows
        )
        for index, row in enumerate(line_rows):
            x, y = column_width * (index + 0.5), canvas.y + heading_height + 74
            fractions = {
                facing: ftl.get_damage_fraction(rules, row.key, facing) for facing, *_ in FACINGS
            }
            canvas.draw_wrapped_text(x, canvas.y, column_width - 4, row.label, "middle", bold=True)
            _draw_quadrants(canvas, x, y, fractions)
            summary = ", ".join(
                f"{facing} {_format_fraction(fraction)}" for facing, fraction in fractions.items()
            )
            descriptions.append(f"{row.label}: {summary}.")
        canvas.y += heading_height + 146
    caption = (
        "The target is flying up the page, faster than light. The figures are the share of its "
        "damage that a warhead deals from each side, which is why missiles try to get ahead."
    )
    return Diagram("Damage by facing", caption, canvas, descriptions)


def _draw_quadrants(canvas: Canvas, x: float, y: float, fractions: dict[str, Fraction]) -> None:
    for facing, rotation, x_offset, y_offset in FACINGS:
        canvas.draw_symbol(
            QUADRANT_PATH, x, y, rotation, f'{STRONG} opacity="{float(fractions[facing]):.2f}"'
        )
        canvas.draw_symbol(QUADRANT_PATH, x, y, rotation, CLEAR)
        canvas.draw_text(
            x + x_offset, y + y_offset, _format_fraction(fractions[facing]), "middle", bold=True
        )
    canvas.draw_symbol(SHIP, x, y, -90, scale=0.9)
    canvas.draw_text(x, y - 61, "Front", "middle")
    canvas.draw_text(x, y + 61, "Rear", "middle")


def _format_fraction(fraction: Fraction) -> str:
    return {Fraction(0): "none", Fraction(1): "full"}.get(fraction, str(fraction))


DIAGRAMS = {"ranges": draw_ranges, "ftl-fuel": draw_ftl_fuel, "ftl-facings": draw_ftl_facings}
