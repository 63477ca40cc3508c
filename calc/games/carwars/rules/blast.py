"""What a cruise missile's warhead does to each vehicle and pedestrian near it."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from calc.dice.distributions import Distribution, ExplicitDistribution
from calc.dice.notation import create_roll
from calc.dice.odds import sum_pool
from calc.dice.rollers import Roller
from calc.games.carwars.rules.design import SIDES
from calc.games.carwars.rules.warheads import get_effect
from calc.rules.rule_set import Row, RuleSet
from calc.text.errors import ValidationError

NO_SIDE = ""  # for damage that is not assigned to a side
RING_COLUMNS = (("centre", "centre-dice"), ("inner", "inner-dice"), ("outer", "outer-dice"))
FIRE_COLUMNS = ("fm", "bd")


class Target(NamedTuple):
    name: str
    inches: Fraction
    is_pedestrian: bool = False
    side_count: int | None = None  # exposed sides, or None for the number in ruling C5
    facing: str = NO_SIDE  # the side toward the burst


class Ring(NamedTuple):
    radius: Fraction
    dice_count: int
    is_pedestrian_only: bool = False


class Blast(NamedTuple):
    """`spread` is how the dice apply to a vehicle: to one side, to each, or shared by all."""

    rings: list[Ring]
    spread: Literal["whole", "each", "shared"] = "whole"
    stun_radius: Fraction | None = None
    fire: Mapping[str, int] = {}  # by `FIRE_COLUMNS`

    def strikes_target(self, target: Target) -> bool:
        """Whether `target` is the single target that an impact warhead hits."""
        return self.spread == "whole" and target.inches == self.rings[0].radius == 0

    def stuns_target(self, target: Target) -> bool | None:
        """None if stun does not apply to this warhead or target."""
        if self.stun_radius is None or not target.is_pedestrian:
            return None
        return target.inches <= self.stun_radius


class TargetOutcome(NamedTuple):
    target: Target
    dice_by_side: Mapping[str, int]
    damage: Distribution
    damage_by_side: Mapping[str, int]  # empty unless the dice were rolled

    @property
    def dice_count(self) -> int:
        return sum(self.dice_by_side.values())


class BlastOutcome(NamedTuple):
    blast: Blast
    targets: Sequence[TargetOutcome]


def find_blast(
    rules: RuleSet, missile: str, warhead: str, *, has_pedestrians: bool = True
) -> Blast | None:
    """None if the tables give it no dice. `has_pedestrians` adds the rings for pedestrians."""
    effect = get_effect(rules, warhead)
    if effect == "rings":
        for row in rules.filter_rows("he-rings", missile=missile, load=warhead):
            return _create_ring_blast(row, has_pedestrians=has_pedestrians)
    if effect == "area":
        for row in rules.filter_rows("area-warheads", missile=missile, load=warhead):
            return _create_area_blast(row, has_pedestrians=has_pedestrians)
    return None


def find_vehicle_blast(rules: RuleSet, missile: str, warhead: str) -> Blast | None:
    """Records no steps. It decides which inputs apply, before the targets are known."""
    return find_blast(rules.without_trace(), missile, warhead, has_pedestrians=False)


def check_single_impact(blast: Blast, targets: Sequence[Target]) -> None:
    if sum(map(blast.strikes_target, targets)) > 1:
        raise ValidationError(
            "The missile strikes only one target, at 0. Enter a distance above 0."
        )


def assign_dice(rules: RuleSet, blast: Blast, target: Target) -> dict[str, int]:
    """The dice count by side. If the counts differ, the facing side is first."""
    rules.cite_ruling("C5")
    rings = (ring for ring in blast.rings if target.is_pedestrian or not ring.is_pedestrian_only)
    dice_count = next((ring.dice_count for ring in rings if target.inches <= ring.radius), 0)
    if not dice_count or target.is_pedestrian:
        return {NO_SIDE: dice_count}
    if blast.spread == "whole":
        return {target.facing: dice_count}
    side_count = target.side_count or int(rules.get_ruling_constant("C5", "sides"))
    dice_per_side, remainder = dice_count, 0
    if blast.spread == "shared":
        dice_per_side, remainder = divmod(dice_count, side_count)
    if side_count == len(SIDES) and not remainder:
        return dict.fromkeys(SIDES, dice_per_side)
    if target.facing:
        facing, other_sides = target.facing, [side for side in SIDES if side != target.facing]
    else:
        facing, other_sides = "facing side", [f"side {n}" for n in range(2, side_count + 1)]
    return {facing: dice_per_side + remainder} | dict.fromkeys(other_sides, dice_per_side)


def depends_on_facing(rules: RuleSet, blast: Blast, target: Target) -> bool:
    first, second = (assign_dice(rules, blast, target._replace(facing=s)) for s in SIDES[:2])
    return first != second


def find_blast_for_targets(
    rules: RuleSet, missile: str, warhead: str, targets: Sequence[Target]
) -> Blast | None:
    has_pedestrians = any(target.is_pedestrian for target in targets)
    return find_blast(rules, missile, warhead, has_pedestrians=has_pedestrians)


def resolve_blast(
    rules: RuleSet, roller: Roller, missile: str, warhead: str, targets: Sequence[Target]
) -> BlastOutcome | None:
    """None if the warhead has no damage dice."""
    blast = find_blast_for_targets(rules, missile, warhead, targets)
    if blast is None:
        return None
    check_single_impact(blast, targets)
    outcomes = [_roll_damage(roller, t, assign_dice(rules, blast, t)) for t in targets]
    return BlastOutcome(blast, outcomes)


def _roll_damage(roller: Roller, target: Target, dice_by_side: Mapping[str, int]) -> TargetOutcome:
    if not roller.is_rolled:  # one sum of plain dice is far quicker than a sum of sums
        total = sum_pool(create_roll(sum(dice_by_side.values())).pool)
        return TargetOutcome(target, dice_by_side, total, {})
    damage_by_side = {}
    for side, count in dice_by_side.items():
        if count:
            purpose = f"Damage to {target.name}, {side}" if side else f"Damage to {target.name}"
            [damage_by_side[side]] = roller.roll_damage(create_roll(count), purpose, target.name)
    total = ExplicitDistribution({sum(damage_by_side.values()): 1})
    return TargetOutcome(target, dice_by_side, total, damage_by_side)


def _create_ring_blast(row: Row, *, has_pedestrians: bool) -> Blast:
    rings = [Ring(row.get_number(radius), row.get_integer(dice)) for radius, dice in RING_COLUMNS]
    if has_pedestrians:
        dice_count = row.get_integer("pedestrian-dice")
        rings.append(Ring(row.get_number("pedestrian"), dice_count, is_pedestrian_only=True))
    return Blast(rings)


def _create_area_blast(row: Row, *, has_pedestrians: bool) -> Blast:
    return Blast(
        [Ring(row.get_number("radius"), row.get_integer("dice"))],
        "shared" if row.get_flag("divided") else "each",
        row.get_number("stun") if has_pedestrians and row.has_value("stun") else None,
        {column: row.get_integer(column) for column in FIRE_COLUMNS if row.has_value(column)},
    )
