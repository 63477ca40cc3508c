"""A blast as an answer."""

from collections.abc import Sequence

from calc.forms.context import label_numbered_value
from calc.forms.dice import AT_LEAST, DicePresenter
from calc.games.carwars.rules.blast import NO_SIDE, Blast, BlastOutcome, TargetOutcome
from calc.results import Grid, Result, RingChart, Value

FIRE_LABELS = {"fm": "Fire modifier (FM)", "bd": "Burn duration (BD)"}
SPREAD_SUFFIXES = {"whole": "", "each": " to each side", "shared": " shared among the sides"}


def present_blast(dice: DicePresenter, outcome: BlastOutcome, names: Sequence[str]) -> Result:
    """`names` label the targets in the chart, which numbers them itself."""
    blast, targets = outcome
    if len(targets) == 1:
        result = _present_single_target(dice, blast, targets[0])
    else:
        result = _present_several_targets(dice, blast, targets)
    grids = [*result.visualizations, *_create_side_grids(targets)]
    chart = _create_ring_chart(outcome, names)
    return result._replace(visualizations=[*grids, chart, *dice.visualizations])


def _present_single_target(dice: DicePresenter, blast: Blast, outcome: TargetOutcome) -> Result:
    damage = dice.create_amount_value("damage", "Damage", outcome.damage)
    headline, details = [damage, _create_dice_value(outcome)], _list_stun_values(blast, outcome)
    if not outcome.dice_count:
        return Result([*headline, *details], notes=["Out of reach of the damage."])
    facing_count, *other_counts = outcome.dice_by_side.values()
    if other_counts:
        side_count = other_counts[0]
        headline.append(Value("dice_per_side", "Each side", side_count, text=f"{side_count}D"))
        if facing_count != side_count:
            text = f"{facing_count}D"
            details.append(Value("facing_dice", "Facing side", facing_count, text=text))
    range_values = dice.create_range_values("damage", "Damage", outcome.damage)
    return Result(headline, [*details, *_list_fire_values(blast), *range_values])


def _present_several_targets(
    dice: DicePresenter, blast: Blast, outcomes: Sequence[TargetOutcome]
) -> Result:
    damaged_count = sum(1 for outcome in outcomes if outcome.dice_count)
    total_damage = sum(outcome.damage.mean for outcome in outcomes)
    headline = [
        Value("harmed", "Targets damaged", damaged_count, f"of {len(outcomes)}"),
        dice.create_mean_value("total_damage", "Damage to all targets", total_damage),
    ]
    threshold = None
    if not dice.is_rolled and AT_LEAST.name in dice.context.inputs.slots:
        threshold = dice.context.get_optional(AT_LEAST)
    grid_values, rows = [], []
    for number, outcome in enumerate(outcomes, 1):
        name, damage = outcome.target.name, outcome.damage
        values = [_create_dice_value(outcome), dice.create_amount_value("damage", "Damage", damage)]
        if threshold is not None:
            chance = damage.get_chance_at_least(threshold)
            values.append(dice.create_event_value("at_least", f"{threshold:,} or more", chance))
        values += _list_stun_values(blast, outcome)
        grid_values += [label_numbered_value(value, name, number) for value in values]
        rows.append({"Target": name} | {value.label: value.shown for value in values})
    head = list(dict.fromkeys(label for row in rows for label in row))
    grid = Grid("Each target", head, [[row.get(label, "—") for label in head] for row in rows])
    details = _list_fire_values(blast) if damaged_count else []
    return Result(headline, details, visualizations=[grid], grid_values=grid_values)


def _create_dice_value(outcome: TargetOutcome) -> Value:
    count = outcome.dice_count
    return Value("dice", "Damage dice", count, text=f"{count:,}D" if count else "none")


def _list_stun_values(blast: Blast, outcome: TargetOutcome) -> list[Value]:
    is_stunned = blast.stuns_target(outcome.target)
    return [] if is_stunned is None else [Value("stunned", "Stunned", is_stunned)]


def _list_fire_values(blast: Blast) -> list[Value]:
    return [Value(name, FIRE_LABELS[name], amount) for name, amount in blast.fire.items()]


def _create_side_grids(outcomes: Sequence[TargetOutcome]) -> list[Grid]:
    """Vehicles with the same sides share a grid."""
    rows_by_sides: dict[tuple[str, ...], list[Sequence[str | int]]] = {}
    for outcome in outcomes:
        damage = outcome.damage_by_side
        if damage and NO_SIDE not in damage:
            row: list[str | int] = [outcome.target.name, *damage.values()]
            rows_by_sides.setdefault(tuple(damage), []).append(row)
    return [
        Grid("Damage to each side", ("Target", *map(str.capitalize, sides)), rows)
        for sides, rows in rows_by_sides.items()
    ]


def _create_ring_chart(outcome: BlastOutcome, names: Sequence[str]) -> RingChart:
    blast, rings = outcome.blast, []
    for ring in blast.rings:
        suffix = " to pedestrians" if ring.is_pedestrian_only else SPREAD_SUFFIXES[blast.spread]
        if not ring.radius:
            suffix = " to the target struck"
        rings.append((ring.radius, f"{ring.dice_count}D{suffix}"))
    if blast.stun_radius:
        rings.append((blast.stun_radius, "pedestrians stunned"))
    distances = [target_outcome.target.inches for target_outcome in outcome.targets]
    markers = list(zip(distances, names, strict=True))
    return RingChart("Blast rings", "″", sorted(rings, key=lambda ring: ring[0]), markers)
