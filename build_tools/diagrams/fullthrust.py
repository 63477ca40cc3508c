"""Full Thrust's diagrams."""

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
)
from calc.games.fullthrust.rules.armour import Armour, Protection
from calc.games.fullthrust.rules.defence import AUTOMATIC_KILL_SCORE, Defences, assign_defences
from calc.games.fullthrust.rules.flight import FlightProfile, TurnReach, can_launch, compute_flight
from calc.rules.rule_set import RuleSet

EXAMPLE_DAMAGE = 7
EXAMPLE_SHIPS = {
    "Armour to spare": Protection(9, [6]),
    "Too little armour: the excess goes inward": Protection(9, [2]),
    "Layered shells: the rest meets the next layer": Protection(9, [6, 2]),
}
EXAMPLE_MISSILE_COUNT = 4


def draw_reach(rules: RuleSet) -> Diagram:
    labels_by_flight: dict[FlightProfile, list[str]] = {}
    for row in rules.list_rows("missiles"):
        flight = FlightProfile((), 0, 0)
        if can_launch(rules, row.key):
            flight = compute_flight(rules, row.key, "cinematic")
        labels_by_flight.setdefault(flight._replace(turns=tuple(flight.turns)), []).append(
            row.label
        )
    max_reach = max(
        (turn.max_reach for flight in labels_by_flight for turn in flight.turns), default=0
    )
    canvas, text_alternative = Canvas(), []
    canvas.append_legend((PALE, "Primary move"), (STRONG, "Secondary"), (DASHED, "Attack radius"))
    for flight, names in labels_by_flight.items():
        canvas.append_paragraph(" or ".join(names), bold=True)
        for turn in flight.turns:
            _draw_turn(canvas, flight, turn, 218 / max(max_reach, 1))
        canvas.y += 5
        turns = ", ".join(f"{turn.max_reach} mu on turn {turn.number}" for turn in flight.turns)
        text_alternative.append(
            f"{' or '.join(names)}: {turns or 'too little endurance to launch'}."
        )
    caption = (
        "The furthest target that each missile can attack on each turn, in cinematic movement. "
        "Endurance that is not needed for primary moves can buy secondary ones."
    )
    return Diagram("Reach by turn", caption, canvas, text_alternative)


def _draw_turn(canvas: Canvas, flight: FlightProfile, turn: TurnReach, scale: float) -> None:
    sizes = [(flight.primary_move, PALE)] * turn.number
    sizes += [(turn.max_reach - turn.reach, STRONG), (flight.attack_radius, DASHED)]
    end = canvas.draw_stacked_bar(50, scale, [(size, tone, str(size)) for size, tone in sizes])
    canvas.draw_text(0, canvas.y + 9, f"Turn {turn.number}")
    canvas.draw_text(end + 5, canvas.y + 9, f"{turn.max_reach} mu", bold=True)
    canvas.y += 22


def draw_defence_dice(rules: RuleSet) -> Diagram:
    rows = [
        row for row in rules.list_rows("defences") if row.get_optional_number("kills") is not None
    ]
    rows.sort(key=lambda row: row.get_integer("kills"))
    best_by_score = {row.get_integer("kills"): row for row in reversed(rows)}
    selected_rows = [best_by_score[score] for score in sorted(best_by_score)[:3]]
    counts = {
        row.key: 1 if row.get_integer("kills") == AUTOMATIC_KILL_SCORE else 2
        for row in selected_rows
    }
    salvo = [(rules.list_rows("missiles")[0].key, EXAMPLE_MISSILE_COUNT)]
    assignment = assign_defences(rules, salvo, Defences(counts, fighter_groups=2))
    killed = sum(count for _, count in assignment.automatic_kills)
    dice_by_missile = [
        missile.dice for missile, count in assignment.engagements for _ in range(count)
    ]
    canvas, text_alternative, column_bottoms = Canvas(), [], []
    for index, dice in enumerate([None] * killed + dice_by_missile):
        x, top = WIDTH * (index + 0.5) / EXAMPLE_MISSILE_COUNT, 52.0
        canvas.draw_text(x, 9, f"Missile {index + 1}", "middle", bold=True)
        canvas.draw_symbol(MISSILE, x, 33, 90, FAINT if dice is None else SOLID, 1.2)
        if dice is None:
            canvas.draw_cross(x, 33, 11)
            top = canvas.draw_wrapped_text(x, top + 4, 76, "Killed with no roll", "middle")
        for die in dice or ():
            canvas.draw_rectangle(x - 15, top, 30, 24, STRONG)
            canvas.draw_text(x, top + 12, f"{die.score}+", "middle", bold=True)
            top = canvas.draw_wrapped_text(x, top + 26, 76, die.label, "middle") + 5
        column_bottoms.append(top)
        rolls = ", ".join(f"{die.label} needing {die.score} or more" for die in dice or ())
        description = "is killed with no roll" if dice is None else f"faces {rolls or 'no dice'}"
        text_alternative.append(f"Missile {index + 1} {description}.")
    canvas.y = max(column_bottoms)
    defence_labels = (
        ", ".join(f"{row.label} ({counts[row.key]})" for row in selected_rows) or "nothing"
    )
    caption = (
        f"{EXAMPLE_MISSILE_COUNT} missiles meet these defences: {defence_labels}. Automatic kills "
        "go first. "
        "The other dice are assigned to the remaining missiles in turn, best first, then rolled."
    )
    return Diagram("Assigning point defence to missiles", caption, canvas, text_alternative)


def draw_armour_split(rules: RuleSet) -> Diagram:
    canvas, text_alternative = Canvas(), []
    for case, ship in EXAMPLE_SHIPS.items():
        allocation = Armour(rules, ship).allocate_damage([({EXAMPLE_DAMAGE: 1}, 1)])
        names = ["Armour"] if len(ship.layers) == 1 else ["Outer", "Inner"]
        losses = [int(points) for points in (*allocation.mean_absorbed, allocation.hull.mean)]
        tracks = list(zip([*names, "Hull"], [*ship.layers, ship.hull], losses, strict=True))
        canvas.append_paragraph(case, bold=True)
        middle = canvas.y + 11 * len(tracks)
        canvas.draw_circle(16, middle, 15, STRONG)
        canvas.draw_text(16, middle, str(EXAMPLE_DAMAGE), "middle", bold=True)
        for name, box_count, lost_count in tracks:
            _draw_damage_track(canvas, middle, name, box_count, lost_count)
        canvas.y += 8
        shares = "; ".join(
            f"{name} takes {lost_count} of its {box_count}"
            for name, box_count, lost_count in tracks
        )
        text_alternative.append(f"{case}. {shares}.")
    caption = (
        f"One missile rolls {EXAMPLE_DAMAGE} damage against three different ships. The outermost "
        f"armour takes {rules.get_constant('armour-share')} of it, rounded up, if it has the boxes."
    )
    return Diagram("How damage divides between armour and hull", caption, canvas, text_alternative)


def _draw_damage_track(
    canvas: Canvas, hit_y: float, name: str, box_count: int, lost_count: int
) -> None:
    y = canvas.y + 11
    canvas.draw_arrow((31, hit_y), (48, y), (64, y))
    canvas.draw_text(69, y, str(lost_count), bold=True)
    canvas.draw_text(86, y, name)
    for box in range(box_count):
        x, tone = 148 + 20 * box, STRONG if box < lost_count else CLEAR
        if name == "Hull":
            canvas.draw_rectangle(x - 8, y - 8, 16, 16, tone)
        else:
            canvas.draw_circle(x, y, 8, tone)
        if box < lost_count:
            canvas.draw_cross(x, y, 5)
    canvas.y += 22


DIAGRAMS = {
    "reach": draw_reach,
    "defence-dice": draw_defence_dice,
    "armour-split": draw_armour_split,
}
