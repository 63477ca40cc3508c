"""The diagrams of Traveller: The New Era."""

from math import cos, sin, tau

from build_tools.diagrams.canvas import (
    CLEAR,
    DASHED,
    FAINT,
    MISSILE,
    PALE,
    SHIP,
    STRONG,
    WIDTH,
    Canvas,
    Diagram,
)
from calc.games.tne.rules.approach import Approach, FailedApproach, Launch, compute_approach
from calc.games.tne.rules.flight import (
    Range,
    compute_max_burn,
    compute_reserve,
    create_flight,
    get_phase_count,
)
from calc.games.tne.rules.missiles import (
    KINETIC,
    Missile,
    format_missile_name,
    get_g_turns,
    get_trait_row,
)
from calc.games.tne.rules.nuclear import Blast, compute_blast, get_xray_penetration
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError
from calc.text.formatting import format_count, format_number, format_signed

EXAMPLE_BANDS, EXAMPLE_G, EXAMPLE_TONS = 2, 2, 200
MAX_RANGE_BANDS = 10
TRACK_X, TEXT_X = 32, 74


def draw_flight(rules: RuleSet) -> Diagram:
    missile, name = _create_example_missile(rules)
    approach = compute_approach(rules, missile, Launch(Range(EXAMPLE_BANDS), EXAMPLE_G))
    if isinstance(approach, FailedApproach):
        raise ValidationError(approach.reason)
    stages = _describe_stages(rules, approach)
    canvas, tops = Canvas(), []
    for number, (title, description) in enumerate(stages.items(), 1):
        tops.append(canvas.y)
        canvas.append_paragraph(f"{number}. {title}", TEXT_X, bold=True)
        canvas.y -= 3
        canvas.append_paragraph(description, TEXT_X)
        if number <= 2:
            _draw_fuel_gauge(canvas, approach.flight.fuel, int(approach.burn) if number == 2 else 0)
        canvas.y += 10
    _draw_course(canvas, tops, get_phase_count(rules, approach.speed))
    caption = (
        f"A {name} is fired at a stationary ship of {EXAMPLE_G} G, {EXAMPLE_BANDS} bands away. "
        "The range limits its speed, and its speed decides how often the defender may fire."
    )
    text_alternative = [f"{title}. {description}" for title, description in stages.items()]
    return Diagram("One missile's flight", caption, canvas, text_alternative)


def _create_example_missile(rules: RuleSet) -> tuple[Missile, str]:
    """The earliest model of the first kinetic missile, and what to call it."""
    for row in rules.filter_rows("traits", effect=KINETIC):
        tl = int(
            rules.list_rows(get_trait_row(rules, row.key, "models").get_text("models"))[
                0
            ].numeric_key
        )
        missile = Missile(row.key, tl)
        return missile, f"TL {tl} {format_missile_name(rules, missile)} missile"
    raise ValidationError("There is no kinetic missile.")


def _describe_stages(rules: RuleSet, approach: Approach) -> dict[str, str]:
    flight, speed = approach.flight, format_number(approach.speed)
    burn = f"It burns {format_number(approach.burn)}, for a closing speed of {speed}."
    cap = f"There is room to burn only {format_count(flight.usable, 'G-turn')}."
    fuel_left = format_count(flight.fuel - approach.burn, "G-turn")
    phases = format_count(get_phase_count(rules, approach.speed), "phase")
    causes = (
        f"{format_signed(levels)} for {cause}" for cause, levels in approach.shift.items() if levels
    )
    stages = {"Launch": f"It has {format_count(flight.fuel, 'G-turn')} of fuel."}
    if flight.is_short:
        stages["At short range"] = f"{cap} {burn}"
    else:
        stages["Beyond short range"] = burn
    return stages | {
        "Intercept": f"It enters the target's band with {fuel_left} left. "
        f"That is more than the target's {EXAMPLE_G} G, so it intercepts.",
        "Defence": f"At speed {speed} the approach lasts {phases}. "
        "Every beam that is ready may fire in each.",
        "Roll to hit": f"Difficulty is {format_signed(sum(approach.shift.values()))}: "
        f"{', '.join(causes) or 'as for a stock missile'}.",
    }


def _draw_fuel_gauge(canvas: Canvas, fuel: int, burnt: int) -> None:
    size = min(16, (WIDTH - TEXT_X - 1) / max(fuel, 1))
    for cell in range(fuel):
        canvas.draw_rectangle(
            TEXT_X + cell * size, canvas.y, size, 12, FAINT if cell < burnt else STRONG
        )
    canvas.y += 15


def _draw_course(canvas: Canvas, tops: list[float], phases: int) -> None:
    """Down the left side, level with the stages that start at `tops`."""
    _, burning, band, defence, roll = tops
    target = roll + 22
    canvas.draw_rectangle(1, band - 4, 62, canvas.y - band + 2, PALE)
    canvas.draw_wrapped_text(TRACK_X, band - 1, 60, "Target's band", "middle")
    canvas.draw_symbol(SHIP, TRACK_X, 20, 90, CLEAR)
    canvas.draw_arrow((TRACK_X, 42), (TRACK_X, band - 6), style=DASHED)
    canvas.draw_symbol(MISSILE, TRACK_X, burning + 26, 90, scale=1.3)
    for phase in range(phases):
        y = defence - 8 + (roll - defence + 8) * phase / phases
        canvas.draw_symbol(MISSILE, TRACK_X, y, 90)
        canvas.draw_line((TRACK_X + 20, target), (TRACK_X + 7, y), style=DASHED)
    canvas.draw_symbol(SHIP, TRACK_X, target, 0, STRONG)


def draw_speed_by_range(rules: RuleSet) -> Diagram:
    missile, name = _create_example_missile(rules)
    fuel = get_g_turns(rules, missile) or 0
    reserved_fuel = min(fuel, compute_reserve(rules, EXAMPLE_G))
    canvas, text_alternative = Canvas(), []
    canvas.append_legend((STRONG, "Burnt for speed"), (DASHED, "No room"), (PALE, "Held back"))
    for bands in range(1, MAX_RANGE_BANDS + 1):
        flight = create_flight(rules, fuel, Range(bands))
        burn = int(compute_max_burn(rules, flight, EXAMPLE_G))
        if bands == 1 or not flight.is_short:
            canvas.y += 3
            canvas.append_paragraph(
                "Short range" if flight.is_short else "Beyond short range", bold=True
            )
        label = format_count(bands, "band") if flight.is_short else f"{bands} or more"
        parts = [
            (burn, STRONG, str(burn)),
            (fuel - burn - reserved_fuel, DASHED, ""),
            (reserved_fuel, PALE, str(reserved_fuel)),
        ]
        canvas.draw_text(0, canvas.y + 9, label)
        canvas.draw_stacked_bar(TEXT_X, (WIDTH - TEXT_X - 1) / max(fuel, 1), parts)
        canvas.y += 22
        kind = "short range" if flight.is_short else "beyond short range"
        text_alternative.append(
            f"From {label} ({kind}): speed {burn}, with {reserved_fuel} held back."
        )
        if not flight.is_short:
            break
    caption = (
        f"How a {name} spends its {format_count(fuel, 'G-turn')} against a ship of {EXAMPLE_G} G. "
        "At short range it has no room to reach full speed. It always keeps fuel to intercept."
    )
    return Diagram("Speed by range", caption, canvas, text_alternative)


def draw_defence(rules: RuleSet) -> Diagram:
    canvas, text_alternative = Canvas(), []
    canvas.draw_text(0, 9, "Speed", bold=True)
    canvas.draw_text(WIDTH, 9, "Phases", "end", bold=True)
    canvas.y = 20
    for row in rules.list_rows("time-to-impact"):
        phases, y = get_phase_count(rules, row.numeric_key), canvas.y + 13
        canvas.draw_text(0, y, row.label)
        canvas.draw_line((50, y), (268, y), style=FAINT)
        for phase in range(phases):
            canvas.draw_symbol(MISSILE, 58 + 210 * phase / phases, y, scale=0.85)
        canvas.draw_symbol(SHIP, 282, y, 180, STRONG, 0.7)
        canvas.draw_text(WIDTH, y, str(phases), "end", bold=True)
        canvas.y += 26
        text_alternative.append(
            f"At speed {row.label}: {format_count(phases, 'phase')} of defensive fire."
        )
    caption = (
        "Each row is one missile, drawn once for each phase in which the defender may fire at it. "
        "A slow missile takes many steps to cover the same distance."
    )
    return Diagram("Phases of defensive fire at each speed", caption, canvas, text_alternative)


def draw_bursts(rules: RuleSet) -> Diagram:
    warheads = rules.list_rows("nuclear-damage")
    warhead = warheads[len(warheads) * 2 // 3]
    rows = sorted(rules.list_rows("bursts"), key=lambda row: row.get_number("distance"))
    canvas, text_alternative = Canvas(), []
    for index, row in enumerate(rows):
        hit, metres = (
            compute_blast(rules, warhead.key, row.key, EXAMPLE_TONS),
            row.get_number("distance"),
        )
        title = f"{row.label}, {format_number(metres)} m away" if metres else row.label
        sentences = [f"Difficulty {format_signed(row.get_integer('shift'))}.", _describe_blast(hit)]
        top = canvas.y
        if index:
            canvas.draw_line((0, top - 5), (WIDTH, top - 5), style=FAINT)
        canvas.append_paragraph(title, 134, bold=True)
        for sentence in sentences:
            canvas.y -= 3
            canvas.append_paragraph(sentence, 134)
        canvas.y = max(canvas.y, top + 66) + 10
        gap = 0 if hit.is_contact else 12 + 62 * index / max(len(rows) - 1, 1)
        _draw_burst(canvas, (top + canvas.y - 10) / 2, gap)
        text_alternative.append(f"{title}. {' '.join(sentences)}")
    caption = (
        f"A {warhead.label} warhead against a ship of {EXAMPLE_TONS} tons, not to scale. "
        "The gunner picks one before launch: nearer means more damage, but a harder roll. "
        f"X-ray damage is at penetration {get_xray_penetration(rules)}."
    )
    return Diagram("The nuclear bursts", caption, canvas, text_alternative)


def _describe_blast(hit: Blast) -> str:
    if hit.is_contact:
        return f"One location takes {hit.physical:,} physical and {hit.xray:,} x-ray damage."
    if hit.is_minor:
        return "One area takes a minor hit."
    share = f"{hit.full_xray:,} ÷ {hit.divisor:,} = {hit.xray:,}"
    return f"{share} x-ray damage to each of {format_count(hit.areas, 'area')}."


def _draw_burst(canvas: Canvas, y: float, gap: float) -> None:
    ship, x = 106, 90 - gap
    canvas.draw_symbol(SHIP, ship, y, -90, PALE, 1.3)
    if gap:
        for spread in (-22, -11, 0, 11, 22):
            canvas.draw_line((x + 12, y + spread / 6), (ship - 13, y + spread), style=DASHED)
    spikes = [(17 if point % 2 else 8, tau * point / 16) for point in range(17)]
    canvas.draw_line(
        *((x + r * cos(angle), y + r * sin(angle)) for r, angle in spikes), style=STRONG
    )


DIAGRAMS = {
    "flight": draw_flight,
    "speed-by-range": draw_speed_by_range,
    "defence": draw_defence,
    "bursts": draw_bursts,
}
