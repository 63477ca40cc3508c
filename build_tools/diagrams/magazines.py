"""The diagrams of Traveller's magazines."""

from build_tools.diagrams.canvas import (
    CLEAR,
    DASHED,
    MISSILE,
    PALE,
    STRONG,
    WIDTH,
    Canvas,
    Diagram,
)
from calc.games.magazines.rules.design import TURRETS, EditionId, Mount, UserFigures
from calc.games.magazines.rules.editions import EDITIONS
from calc.games.magazines.rules.fire import compute_firing_cycle
from calc.games.magazines.rules.mounts import MountProfile
from calc.rules.rule_set import RuleSet
from calc.text.formatting import format_count

MAX_DRAWN_MISSILES = 18
SHOWN_TURN_COUNT = 16
RELOADING_CASES: tuple[tuple[EditionId, str, bool], ...] = (
    ("book2", "the gunner reloads", False),
    ("ss3", "the gunner restocks", False),
    ("ss3", "other crew restock", True),
)
ARROW_X, ARROW_LABEL_X = 40, 54


def draw_turret_flow(rules: RuleSet) -> Diagram:
    launchers, profile = rules.get_integer("most-launchers"), _describe_full_turret(rules, "ss3")
    assert profile.restock
    restock = (
        f"Restocking takes one person {format_count(profile.restock.duration_turns, 'turn')}. "
        f"A gunner who does it loses {format_count(profile.restock.lost_turns, 'turn')} of fire."
    )
    feed = "The gunner moves these to the racks, and still fires."
    fire = f"It fires {format_count(profile.shots_per_turn or 0, 'missile')} a turn."
    canvas = Canvas()
    _draw_store(canvas, "Cargo: as many as the hold carries", 0, PALE)
    _draw_transfer(canvas, restock, bottom_margin=22)
    turret_top = canvas.y - 22
    canvas.draw_text(
        WIDTH - 10, turret_top + 11, f"The turret holds {profile.total_capacity}", "end", bold=True
    )
    _draw_store(canvas, f"Stored: {profile.stored_capacity}", profile.stored_capacity or 0, PALE)
    _draw_transfer(canvas, feed)
    _draw_store(
        canvas,
        f"Ready: {profile.ready_capacity}, in {format_count(launchers, 'rack')}",
        profile.ready_capacity or 0,
        STRONG,
    )
    canvas.draw_rectangle(1, turret_top, WIDTH - 2, canvas.y - turret_top + 7, DASHED)
    _draw_transfer(canvas, fire, top_margin=8)
    caption = (
        f"A turret of {format_count(launchers, 'rack')} under Special Supplement 3. "
        "Only fetching missiles from outside the turret can stop it firing."
    )
    text_alternative = [
        f"Missiles start as cargo. {restock}",
        f"The turret stores {profile.stored_capacity}. {feed}",
        f"The racks have {profile.ready_capacity} ready, "
        f"which makes {profile.total_capacity} in all. {fire}",
    ]
    return Diagram("Cargo, stored and ready", caption, canvas, text_alternative)


def _describe_full_turret(rules: RuleSet, edition: EditionId) -> MountProfile:
    turret = Mount(TURRETS, rules.get_integer("most-launchers"))
    return EDITIONS[edition].describe_mount(rules, turret, UserFigures())


def _draw_store(canvas: Canvas, label: str, missile_count: int, tone: str) -> None:
    height = 54 if missile_count else 26
    canvas.draw_rectangle(8, canvas.y, WIDTH - 16, height, tone)
    canvas.draw_text(16, canvas.y + 13, label, bold=True)
    for missile in range(min(missile_count, MAX_DRAWN_MISSILES)):
        canvas.draw_symbol(MISSILE, 22 + 16 * missile, canvas.y + 37, -90)
    if missile_count > MAX_DRAWN_MISSILES:
        canvas.draw_text(20 + 16 * MAX_DRAWN_MISSILES - 4, canvas.y + 40, "…")
    canvas.y += height


def _draw_transfer(
    canvas: Canvas, label: str, top_margin: float = 0, bottom_margin: float = 0
) -> None:
    """A downward arrow, lengthened by the margins above and below `label`."""
    top = canvas.y
    canvas.y = (
        canvas.draw_wrapped_text(
            ARROW_LABEL_X, top + 7 + top_margin, WIDTH - ARROW_LABEL_X - 8, label
        )
        + 8
        + bottom_margin
    )
    canvas.draw_arrow((ARROW_X, top), (ARROW_X, canvas.y - 1))


def draw_turns_of_fire(rules: RuleSet) -> Diagram:
    cycles = {
        f"{rules.get_row('editions', edition).label}: {description}": compute_firing_cycle(
            _describe_full_turret(rules, edition), crew_restocks=by_crew
        )
        for edition, description, by_crew in RELOADING_CASES
        if rules.has_row("editions", edition)
    }
    canvas, text_alternative, cell_width = Canvas(), [], (WIDTH - 2) / SHOWN_TURN_COUNT
    canvas.append_legend((STRONG, "Fires"), (CLEAR, "Loses the turn to reloading"))
    for label, cycle in cycles.items():
        if cycle is None:
            continue
        firing_turns = {
            n + cycle.count_gaps(n) * (cycle.gap_turns or 0) for n in range(1, SHOWN_TURN_COUNT + 1)
        }
        lost_turns = [turn for turn in range(1, SHOWN_TURN_COUNT + 1) if turn not in firing_turns]
        canvas.append_paragraph(label, bold=True)
        for turn in range(1, SHOWN_TURN_COUNT + 1):
            x = 1 + (turn - 1) * cell_width
            canvas.draw_rectangle(
                x, canvas.y, cell_width, 22, CLEAR if turn in lost_turns else STRONG
            )
            if turn in lost_turns:
                canvas.draw_cross(x + cell_width / 2, canvas.y + 11, 4)
            else:
                canvas.draw_text(x + cell_width / 2, canvas.y + 11, str(turn), "middle")
        canvas.y += 25
        fired_count = cycle.count_missiles_fired(SHOWN_TURN_COUNT - len(lost_turns))
        fired = f"{format_count(fired_count, 'missile')} fired"
        canvas.append_paragraph(fired)
        canvas.y += 6
        text_alternative.append(
            f"{label}. Turns lost: {', '.join(map(str, lost_turns)) or 'none'}; {fired}."
        )
    caption = (
        f"The same turret of {format_count(rules.get_integer('most-launchers'), 'launcher')} over "
        f"{SHOWN_TURN_COUNT} turns, with a full hold. The edition, and who fetches the missiles, "
        "decide how much of the time it fires."
    )
    return Diagram("Turns spent firing and reloading", caption, canvas, text_alternative)


DIAGRAMS = {"turret-flow": draw_turret_flow, "turns-of-fire": draw_turns_of_fire}
