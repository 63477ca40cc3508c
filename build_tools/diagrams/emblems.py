"""The picture for each game on the home page, drawn from its rules."""

from collections.abc import Callable, Iterator
from math import cos, log10, radians, sin
from string.templatelib import Template
from typing import NamedTuple

from calc.dice.notation import create_roll
from calc.dice.odds import sum_pool
from calc.games.carwars.rules.blast import find_blast
from calc.games.carwars.rules.warheads import list_warheads
from calc.games.fullthrust.rules.flight import can_launch, compute_flight
from calc.games.phaseworld.rules.flight import get_powered_range
from calc.games.tne.rules import kinetic
from calc.rules.rule_set import RuleSet
from calc.rules.tables import Game
from calc.views.html import Html, render_html

WIDTH, HEIGHT, MARGIN = 360, 112, 14
CENTER_X, CENTER_Y = WIDTH // 2, HEIGHT // 2
MAX_MISSILE_COUNT = 12


class Emblem(NamedTuple):
    caption: str
    draw_shapes: Callable[[RuleSet], Iterator[Template]]
    alignment: str = "xMid"  # the part that a phone shows


def render_emblem(game: Game) -> Html:
    """Empty for a game that has none."""
    emblem = EMBLEMS.get(game["id"])
    if emblem is None:
        return Html()
    return render_html(
        t'<div class="emblem"><svg viewBox="0 0 {WIDTH} {HEIGHT}" aria-hidden="true" '
        t'preserveAspectRatio="{emblem.alignment}YMid slice" fill="currentColor">'
        t"{emblem.draw_shapes(RuleSet(game).without_trace())}</svg>"
        t"<span>{emblem.caption}</span></div>"
    )


def _draw_missile(x: float, y: float, degrees: float = 0, scale: float = 1) -> Template:
    return (
        t'<path transform="translate({x:.1f} {y:.1f}) rotate({degrees:.0f}) scale({scale})" '
        t'd="M8 0Q5-2.2 2-2.2H-4L-8-5V5L-4 2.2H2Q5 2.2 8 0z"/>'
    )


def _draw_ring(x: float, y: float, radius: float, fill_opacity: float) -> Template:
    return (
        t'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}" fill-opacity="{fill_opacity}" '
        t'stroke="currentColor" stroke-opacity=".6"/>'
    )


def _draw_track(points: list[tuple[float, float]], opacity: float = 0.8) -> Iterator[Template]:
    coordinates = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    yield (
        t'<polyline points="{coordinates}" fill="none" stroke="currentColor" stroke-width="1.5" '
        t'opacity="{opacity}"/>'
    )
    yield from (t'<circle cx="{x:.1f}" cy="{y:.1f}" r="2.2"/>' for x, y in points[:-1])


def _draw_kinetic_damage(rules: RuleSet) -> Iterator[Template]:
    rows = rules.list_rows(kinetic.TABLE)
    curves = []
    for traits in rules.filter_rows("traits", effect="kinetic"):
        if traits.has_value("damage") and traits.has_value("hits"):
            hit_count, column = traits.get_roll("hits").mean, traits.get_text("damage")
            curves.append([(r.numeric_key, r.get_integer(column) * hit_count) for r in rows])
    max_damage = max((damage for curve in curves for _, damage in curve), default=0) or 1
    for curve in curves:
        points = [
            (
                float(MARGIN + (WIDTH - 3 * MARGIN) * speed / rows[-1].numeric_key),
                float(HEIGHT - 6 - (HEIGHT - 6 - MARGIN) * damage / max_damage),
            )
            for speed, damage in curve
        ]
        yield from _draw_track(points)
        yield _draw_missile(*points[-1], degrees=-5)


def _draw_mounts(rules: RuleSet) -> Iterator[Template]:
    rows = rules.list_rows("lances-mounts")
    counts = [min(row.get_integer("missiles"), MAX_MISSILE_COUNT) for row in rows]
    pitch = min(34, (WIDTH - 2 * MARGIN) / (sum(counts) + len(counts)))
    left = CENTER_X - pitch * (sum(counts) + len(counts) - 1) / 2
    for count in counts:
        yield (
            t'<rect x="{left - 6:.1f}" y="22" width="{count * pitch + 12:.1f}" height="68" rx="10" '
            t'fill-opacity=".15" stroke="currentColor" stroke-opacity=".6"/>'
        )
        for index in range(count):
            yield _draw_missile(left + pitch * (index + 0.5), CENTER_Y, degrees=-90, scale=2.6)
        left += pitch * (count + 1)


def _draw_blasts(rules: RuleSet) -> Iterator[Template]:
    model = rules.list_rows("cruise")[0].key
    blasts = [find_blast(rules, model, warhead) for warhead in list_warheads(rules)]
    radii = sorted({ring.radius for blast in blasts if blast for ring in blast.rings})
    scale = 78 / float(max(radii, default=0) or 1)
    yield from (_draw_ring(CENTER_X + 20, CENTER_Y, float(r) * scale, 0.1) for r in radii)
    yield t'<rect x="{CENTER_X + 12}" y="{CENTER_Y - 4}" width="16" height="8" rx="2"/>'
    yield from _draw_track([(0, 100), (60, 96), (110, 86), (CENTER_X - 24, CENTER_Y + 15)])
    yield _draw_missile(CENTER_X - 18, CENTER_Y + 13, degrees=-18, scale=1.5)


def _draw_ranges(rules: RuleSet) -> Iterator[Template]:
    ranges = [get_powered_range(rules, row.key, "space") for row in rules.list_rows("performance")]
    lengths = [log10(1 + miles) for miles in ranges]
    yield _draw_ring(MARGIN, CENTER_Y, 26, 0.9)
    for index, length in enumerate(lengths):
        radius = 30 + (WIDTH - 70) * length / max(lengths)
        degrees = (1 if index % 2 else -1) * min(index + 2, 8) * 2.4
        x, y = MARGIN + radius * cos(radians(degrees)), CENTER_Y + radius * sin(radians(degrees))
        yield _draw_ring(MARGIN, CENTER_Y, radius, 0.03)
        yield from _draw_track([(MARGIN, CENTER_Y), (x, y)], opacity=0.5)
        yield _draw_missile(x, y, degrees, scale=1.2)


def _draw_reach(rules: RuleSet) -> Iterator[Template]:
    missiles = [row.key for row in rules.list_rows("missiles") if can_launch(rules, row.key)]
    flights = [compute_flight(rules, missile, "cinematic") for missile in missiles]
    flights = list({flight.reach: flight for flight in flights}.values())
    scale = (WIDTH - 70) / max([1, *(flight.reach for flight in flights)])
    yield t'<path d="M48 {CENTER_Y}l-30-11 7 11-7 11z"/>'
    for index, flight in enumerate(flights):
        degrees = (-6, 9, -24)[index % 3]
        distances = [0, *(turn.reach - flight.attack_radius for turn in flight.turns)]
        dx, dy = scale * cos(radians(degrees)), scale * sin(radians(degrees))
        points = [(54 + dx * distance, CENTER_Y + dy * distance) for distance in distances]
        yield from _draw_track(points)
        yield _draw_ring(*points[-1], flight.attack_radius * scale, 0.15)
        yield _draw_missile(*points[-1], degrees, scale=1.2)


def _draw_odds(_: RuleSet) -> Iterator[Template]:
    odds = sum_pool(create_roll(3, 6).pool)
    weights = [odds.get_weight(total) for total in odds.iterate_totals()]
    pitch = (WIDTH - 4 * MARGIN) / len(weights)
    for index, weight in enumerate(weights):
        x, height = 2 * MARGIN + pitch * index, (HEIGHT - MARGIN) * weight / max(weights)
        yield (
            t'<rect x="{x:.1f}" y="{HEIGHT - height:.1f}" width="{pitch - 3:.1f}" '
            t'height="{height:.1f}" opacity="{0.9 if 2 * index >= len(weights) else 0.4}"/>'
        )


EMBLEMS = {
    "tne": Emblem("Kinetic damage by closing speed", _draw_kinetic_damage, "xMax"),
    "magazines": Emblem("A turret and a barbette in Brilliant Lances", _draw_mounts),
    "carwars": Emblem("The blast radii of a cruise missile's warheads", _draw_blasts),
    "phaseworld": Emblem("Each class's range in space, on a log scale", _draw_ranges, "xMax"),
    "fullthrust": Emblem("Each turn's move, and the attack radius", _draw_reach, "xMin"),
    "dice": Emblem("The odds of each total on 3D6", _draw_odds),
}
