"""How far a missile flies under power, and an estimate of how long it takes."""

from fractions import Fraction
from math import ceil
from typing import Annotated, Literal, NamedTuple

from calc.rules.bounds import Bounds
from calc.rules.rule_set import RuleSet
from calc.text.arithmetic import round_root
from calc.text.errors import ValidationError
from calc.text.formatting import format_number

SECONDS_PER_HOUR = 3600
FEET_PER_MILE = 5280
DISTANCE_BOUNDS = Bounds(0, 10**12)  # miles
MICRO = "micro"  # a class of missile that has no row in `performance`
MACH_BOUNDS = Bounds(0, 100)
AIR_RANGE_BOUNDS = Bounds(0, 900)  # miles
NO_AIR_DRIVE_MESSAGE = "An FTL missile has no drive for air."

type Environment = Literal["space", "air", "ground"]  # ground is a launch from there into space


class MicroMissile(NamedTuple):
    """A micro-missile's figures, from its own entry."""

    mach: Annotated[Fraction, MACH_BOUNDS]
    air_range: Annotated[Fraction, AIR_RANGE_BOUNDS]


type Propulsion = str | MicroMissile  # a string is a row of `performance`


class Drive(NamedTuple):
    """In space: miles under power, and miles a second gained each second."""

    powered_range: Fraction
    acceleration: Fraction


class Throttle(NamedTuple):
    """The faster missile, the fraction of its thrust that it uses, and the flight time of both."""

    missile: str
    thrust_fraction: Fraction
    seconds: Fraction


def get_light_speed(rules: RuleSet) -> int:
    return int(rules.get_ruling_constant("R8", "light-speed"))


def can_climb(rules: RuleSet, missile: Propulsion) -> bool:
    return isinstance(missile, str) and rules.has_row("ground-launch", missile)


def get_drive(rules: RuleSet, missile: str, *, from_ground: bool = False) -> Drive:
    table = "ground-launch" if from_ground else "performance"
    powered_range = rules.get_row(table, missile).get_number("space")
    thrust = rules.get_row("performance", missile).get_number("thrust")
    return Drive(powered_range, thrust / 100 * get_light_speed(rules) / rules.get_constant("turn"))


def compute_micro_g(rules: RuleSet, micro: MicroMissile) -> Fraction:
    return micro.mach * rules.get_constant("micro-thrust")


def compute_micro_drive(rules: RuleSet, micro: MicroMissile) -> Drive:
    rules.cite_ruling("R7")
    acceleration = (
        compute_micro_g(rules, micro)
        * Fraction(rules.get_ruling_constant("R8", "feet-per-second-per-g"))
        / FEET_PER_MILE
    )
    return Drive(micro.air_range * rules.get_constant("micro-range"), acceleration)


def compute_micro_speed(rules: RuleSet, micro: MicroMissile) -> Fraction:
    return micro.mach * int(rules.get_ruling_constant("R8", "mph-per-mach"))


def compute_air_seconds(mph: Fraction, miles: Fraction) -> Fraction:
    return miles / mph * SECONDS_PER_HOUR


def compute_space_seconds(rules: RuleSet, drive: Drive, miles: Fraction) -> Fraction:
    rules.cite_ruling("R8")
    return round_root(_compute_seconds_squared(drive, miles), 2, decimal_places=2)


def get_powered_range(rules: RuleSet, missile: Propulsion, environment: Environment) -> Fraction:
    if isinstance(missile, MicroMissile):
        if environment == "air":
            return missile.air_range
        return compute_micro_drive(rules, missile).powered_range
    if environment == "air":
        return rules.get_row("performance", missile).get_number("air")
    return get_drive(rules, missile, from_ground=environment == "ground").powered_range


def compute_flight_seconds(
    rules: RuleSet,
    missile: Propulsion,
    environment: Environment,
    miles: Fraction,
    powered_range: Fraction,
) -> Fraction:
    """From the ground, it flies at its air speed until the climb is over."""
    if isinstance(missile, MicroMissile):
        return _compute_micro_seconds(rules, missile, environment, miles, powered_range)
    climb_seconds = Fraction(0)
    if environment != "space":
        mph = rules.get_row("performance", missile).get_number("speed")
        air_seconds = compute_air_seconds(mph, miles)
        if environment == "air":
            return air_seconds
        climb_seconds = rules.get_row("ground-launch", missile).get_number("seconds")
        if air_seconds <= climb_seconds:
            return air_seconds
        miles -= mph * climb_seconds / SECONDS_PER_HOUR
    drive = get_drive(rules, missile, from_ground=environment == "ground")
    drive = drive._replace(powered_range=powered_range)
    return climb_seconds + compute_space_seconds(rules, drive, miles)


def count_powered_turns(
    rules: RuleSet,
    missile: Propulsion,
    environment: Environment,
    powered_range: Fraction | None = None,
) -> int:
    """`powered_range` overrides the table's."""
    miles = powered_range or get_powered_range(rules, missile, environment)
    seconds = compute_flight_seconds(rules, missile, environment, miles, miles)
    return count_flight_turns(rules, seconds)


def check_environment(
    rules: RuleSet, missile: Propulsion, environment: Environment, *, is_ftl: bool
) -> None:
    if is_ftl and environment != "space":
        raise ValidationError(f"{NO_AIR_DRIVE_MESSAGE} Choose space, or another missile.")
    if environment == "ground" and not can_climb(rules, missile):
        raise ValidationError("These cannot climb to space. Choose air, or another missile.")


def check_distance(
    rules: RuleSet, environment: Environment, miles: Fraction, powered_range: Fraction
) -> None:
    if powered_range <= 0:
        raise ValidationError(
            f"Its powered range is {format_number(powered_range)} miles. Give it a range above 0."
        )
    if environment == "air" and miles > powered_range:
        raise ValidationError(
            f"In air these cannot coast, and {format_number(miles)} miles is beyond their range. "
            f"The distance must be {format_number(powered_range)} or less."
        )
    if environment == "ground" and miles < rules.get_constant("edge-of-space"):
        raise ValidationError("That target is still in the air. Fire at it in air.")


def count_flight_turns(rules: RuleSet, seconds: Fraction) -> int:
    """The turn of flight in which this time ends. The turn of launch is 1."""
    rules.cite_ruling("R23")
    return max(1, ceil(seconds / rules.get_constant("turn")))


def compute_throttle(rules: RuleSet, missiles: tuple[str, str], miles: Fraction) -> Throttle:
    """For two classes fired together in space, to arrive together."""
    squared_seconds = {
        missile: _compute_seconds_squared(get_drive(rules, missile), miles) for missile in missiles
    }
    faster, slower = sorted(missiles, key=squared_seconds.__getitem__)
    thrust_fraction = squared_seconds[faster] / squared_seconds[slower] if miles else Fraction(1)
    return Throttle(
        faster, thrust_fraction, compute_space_seconds(rules, get_drive(rules, slower), miles)
    )


def _compute_micro_seconds(
    rules: RuleSet,
    micro: MicroMissile,
    environment: Environment,
    miles: Fraction,
    powered_range: Fraction,
) -> Fraction:
    if micro.mach <= 0 or powered_range <= 0:
        raise ValidationError("A micro-missile's Mach and range must be above 0.")
    if environment == "air":
        return compute_air_seconds(compute_micro_speed(rules, micro), miles)
    drive = compute_micro_drive(rules, micro)._replace(powered_range=powered_range)
    return compute_space_seconds(rules, drive, miles)


def _compute_seconds_squared(drive: Drive, miles: Fraction) -> Fraction:
    if miles <= drive.powered_range:
        return 2 * miles / drive.acceleration
    return (miles + drive.powered_range) ** 2 / (2 * drive.acceleration * drive.powered_range)
