"""Car Wars' diagrams."""

from fractions import Fraction
from math import atan2, cos, degrees, radians, sin

from build_tools.diagrams.canvas import (
    CLEAR,
    DASHED,
    FAINT,
    MISSILE,
    PALE,
    SOLID,
    STRONG,
    WIDTH,
    Canvas,
    Diagram,
    Point,
)
from calc.dice.rollers import OddsRoller
from calc.games.carwars.presenters.blast import SPREAD_SUFFIXES
from calc.games.carwars.rules.blast import Blast, Ring, Target, assign_dice, find_blast
from calc.games.carwars.rules.decoys import roll_warhead_strike
from calc.games.carwars.rules.interception import compute_shot_score, get_penalty, get_target_kind
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError
from calc.text.formatting import format_count, format_number, format_percent, format_signed

EXAMPLE_TO_HIT = 6
GROUND_Y = 132
CONE = "M7 0L-5-4V4Z"
RADIUS = 150
CENTER_X = WIDTH / 2


def draw_interception(rules: RuleSet) -> Diagram:
    stages = [
        row for row in rules.list_rows("shoot-down") if get_target_kind(rules, row.key) != "cruise"
    ]
    stages.sort(key=lambda row: get_target_kind(rules, row.key))
    canvas, descriptions = Canvas(), []
    canvas.draw_line((0, GROUND_Y), (WIDTH, GROUND_Y))
    canvas.draw_line(*(_get_arc_point(step / 40) for step in range(33)), style=DASHED)
    canvas.y = GROUND_Y + 10
    for index, row in enumerate(stages):
        progress = 0.08 + 0.72 * index / max(len(stages) - 1, 1)
        (x, y), (next_x, next_y) = _get_arc_point(progress), _get_arc_point(progress + 0.01)
        if get_target_kind(rules, row.key) == "warhead":
            _draw_warheads(canvas, x, y, rules.get_integer("decoys"))
        else:
            canvas.draw_symbol(MISSILE, x, y, degrees(atan2(next_y - y, next_x - x)), scale=1.5)
        penalty = format_signed(get_penalty(rules, row.key))
        _draw_callout(canvas, x, y, str(index + 1), penalty)
        required_roll = compute_shot_score(rules, row.key, EXAMPLE_TO_HIT, 0)
        descriptions.append(f"{row.label}: {penalty}, so it needs {required_roll}.")
        _draw_badge(canvas, 11, canvas.y + 8, str(index + 1))
        canvas.append_paragraph(descriptions[-1], 28)
        canvas.y += 6
    caption = (
        "Where a ballistic missile can be shot at, and what a weapon that usually hits on "
        f"{EXAMPLE_TO_HIT} then needs. Each warhead (solid) falls among "
        f"{format_count(rules.get_integer('decoys'), 'decoy')} (hollow)."
    )
    return Diagram("When a ballistic missile can be intercepted", caption, canvas, descriptions)


def _get_arc_point(progress: float) -> Point:
    return 12 + 290 * progress, GROUND_Y - 4 * 112 * progress * (1 - progress)


def _draw_warheads(canvas: Canvas, x: float, y: float, decoy_count: int) -> None:
    canvas.draw_symbol(CONE, x + 18, y + 24, 60, SOLID)
    for decoy in range(decoy_count):
        angle = radians(15 + 360 * decoy / decoy_count)
        canvas.draw_symbol(CONE, x + 18 + 19 * cos(angle), y + 24 + 19 * sin(angle), 60, CLEAR)


def _draw_callout(canvas: Canvas, x: float, y: float, number: str, penalty: str) -> None:
    """Just inside the arc."""
    angle = atan2(GROUND_Y - y, CENTER_X - 20 - x)
    x, y = x + 36 * cos(angle), y + 36 * sin(angle)
    _draw_badge(canvas, x, y, number)
    if x < CENTER_X:
        canvas.draw_text(x + 14, y, penalty, bold=True)
    else:
        canvas.draw_text(x - 14, y, penalty, "end", bold=True)


def _draw_badge(canvas: Canvas, x: float, y: float, label: str) -> None:
    canvas.draw_circle(x, y, 10, STRONG)
    canvas.draw_text(x, y, label, "middle", bold=True)


def draw_decoys(rules: RuleSet) -> Diagram:
    count = rules.get_integer("decoys")
    canvas, descriptions, step = Canvas(), [], min(17, 110 / (count + 1))
    for lost_count in range(count + 1):
        chance, y = roll_warhead_strike(rules, OddsRoller(), lost_count), canvas.y + 9
        canvas.draw_text(0, y, f"Hit {lost_count + 1}")
        canvas.draw_symbol(CONE, 52, y, 90, SOLID)
        for decoy in range(count):
            x = 52 + step * (decoy + 1)
            if decoy < count - lost_count:
                canvas.draw_symbol(CONE, x, y, 90, CLEAR)
            else:
                canvas.draw_cross(x, y, 3)
        canvas.draw_stacked_bar(
            160, 116, [(float(chance), STRONG, ""), (float(1 - chance), FAINT, "")]
        )
        canvas.draw_text(WIDTH, y, format_percent(chance), "end", bold=True)
        canvas.y += 23
        descriptions.append(
            f"With {format_count(lost_count, 'decoy')} destroyed: {format_percent(chance)}."
        )
    caption = (
        "The chance that a hit strikes the warhead (solid) and not a decoy (hollow). "
        "A hit on a decoy destroys it, which improves the chance for the next hit."
    )
    return Diagram("Chance of hitting the warhead among its decoys", caption, canvas, descriptions)


def draw_blast_rings(rules: RuleSet) -> Diagram:
    label, blast = _find_first_ring_blast(rules)
    max_radius = max(ring.radius for ring in blast.rings)
    canvas, scale, base = Canvas(), RADIUS / float(max_radius), RADIUS + 2
    descriptions = [f"{_format_dice(ring, blast)}, {_format_extent(ring)}." for ring in blast.rings]
    inner_radius = labelled_radius = 0.0
    for ring in blast.rings:
        radius = scale * float(ring.radius)
        if radius and radius <= inner_radius:
            continue
        _draw_half_ring(canvas, base, inner_radius, radius, ring, blast)
        if not labelled_radius or radius - labelled_radius > 28:
            canvas.draw_text(
                CENTER_X + radius, base + 11, f"{format_number(ring.radius)}″", "middle"
            )
            labelled_radius = radius or 0.1
        inner_radius = radius
    canvas.y = base + 26
    for target, bearing in _list_example_targets(blast):
        distance, angle = scale * float(target.inches), radians(bearing)
        x, y = CENTER_X + distance * cos(angle), base - distance * sin(angle)
        dice = sum(assign_dice(rules, blast, target).values())
        subject = "A pedestrian" if target.is_pedestrian else "A car"
        effect = f"takes {dice}D" if dice else "is unharmed"
        descriptions.append(f"{subject} at {format_number(target.inches)}″ {effect}.")
        for at_x, at_y in ((x, y), (11, canvas.y + 8)):
            canvas.draw_rectangle(at_x - 9, at_y - 9, 18, 18, CLEAR)
            canvas.draw_text(at_x, at_y, target.name, "middle", bold=True)
        canvas.append_paragraph(descriptions[-1], 28)
        canvas.y += 4
    caption = (
        f"{label}, to scale in game inches (″). "
        "A target takes the dice of the smallest ring that reaches it, and no others."
    )
    return Diagram("Blast rings", caption, canvas, descriptions)


def _find_first_ring_blast(rules: RuleSet) -> tuple[str, Blast]:
    for row in rules.list_rows("he-rings"):
        blast = find_blast(rules, row.get_text("missile"), row.get_text("load"))
        if blast and blast.spread == "whole" and any(ring.radius for ring in blast.rings):
            return row.label, blast
    raise ValidationError("No warhead has blast rings.")


def _draw_half_ring(
    canvas: Canvas, base: float, inner: float, outer: float, ring: Ring, blast: Blast
) -> None:
    if not outer:
        canvas.draw_circle(CENTER_X, base, 4, SOLID)
        canvas.draw_text(CENTER_X, base - 14, f"{ring.dice_count}D direct hit", "middle", bold=True)
        return
    path_data = (
        f"M{CENTER_X - outer:.1f} {base}a{outer:.1f} {outer:.1f} 0 0 1 {2 * outer:.1f} 0"
        f"h{inner - outer:.1f}a{inner:.1f} {inner:.1f} 0 0 0 {-2 * inner:.1f} 0z"
    )
    canvas.draw_path(path_data, _get_ring_tone(ring, inner))
    if outer - inner >= 15:
        y = base - (outer + max(inner, outer / 3)) / 2
        canvas.draw_text(CENTER_X, y, _format_dice(ring, blast), "middle", bold=True)


def _get_ring_tone(ring: Ring, inner_radius: float) -> str:
    if ring.is_pedestrian_only:
        return DASHED
    return PALE if inner_radius else STRONG


def _list_example_targets(blast: Blast) -> list[tuple[Target, int]]:
    """Each with its bearing: one in the inner ring, and two unlike ones in the last."""
    _, inner, outer, last = (ring.radius for ring in blast.rings)
    near, far = Fraction(round(inner * 4 / 5)), Fraction(round((outer + last) / 2))
    return [
        (Target("A", near), 135),
        (Target("B", far), 160),
        (Target("C", far, is_pedestrian=True), 20),
    ]


def _format_dice(ring: Ring, blast: Blast) -> str:
    suffix = " on foot" if ring.is_pedestrian_only else SPREAD_SUFFIXES[blast.spread]
    return f"{ring.dice_count}D{suffix}"


def _format_extent(ring: Ring) -> str:
    return f"out to {format_number(ring.radius)}″" if ring.radius else "to the target that is hit"


def draw_area_warheads(rules: RuleSet) -> Diagram:
    blasts = {
        row.label: blast
        for row in rules.list_rows("area-warheads")
        if (blast := find_blast(rules, row.get_text("missile"), row.get_text("load")))
        and blast.spread != "whole"
    }
    radii = [max(blast.rings[0].radius, blast.stun_radius or 0) for blast in blasts.values()]
    canvas, descriptions, scale = Canvas(), [], (WIDTH - 2) / float(max(radii, default=1))
    canvas.append_legend((STRONG, "Damage"), (DASHED, "Pedestrians are stunned"))
    for label, blast in blasts.items():
        [ring] = blast.rings
        parts = [(float(ring.radius), STRONG, f"to {format_number(ring.radius)}″")]
        heading = f"{label}: {_format_dice(ring, blast)}"
        stun_text = ""
        if blast.stun_radius:
            parts.append(
                (
                    float(blast.stun_radius - ring.radius),
                    DASHED,
                    f"to {format_number(blast.stun_radius)}″",
                )
            )
            stun_text = f", and stuns pedestrians out to {format_number(blast.stun_radius)}″"
        canvas.append_paragraph(heading)
        canvas.y -= 2
        canvas.draw_stacked_bar(1, scale, parts)
        canvas.y += 25
        descriptions.append(f"{heading}, {_format_extent(ring)}{stun_text}.")
    caption = (
        "Distances from the burst, to one scale. Unlike high explosive, these do as much at the "
        "edge as at the centre."
    )
    return Diagram("How far the area warheads reach", caption, canvas, descriptions)


DIAGRAMS = {
    "interception": draw_interception,
    "decoys": draw_decoys,
    "blast-rings": draw_blast_rings,
    "area-warheads": draw_area_warheads,
}
