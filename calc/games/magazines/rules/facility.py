"""A Fire, Fusion & Steel launch facility: its parts, and the sockets that it fits."""

from fractions import Fraction
from typing import NamedTuple

from calc.rules.rule_set import Row, RuleSet
from calc.text.errors import ValidationError

CREDITS_PER_MCR = 1_000_000


class Facility(NamedTuple):
    launchers: int
    reloaders: int = 0
    cradles: int = 0

    @property
    def missile_count(self) -> int:
        return self.launchers + self.cradles

    @property
    def has_automatic_reload(self) -> bool:
        return bool(self.reloaders and self.cradles)

    @property
    def has_manual_reload(self) -> bool:
        return self.launchers > (self.reloaders if self.cradles else 0)


class FacilityTotals(NamedTuple):
    volume: Fraction
    mass: Fraction
    price: Fraction
    parts_without_mass: list[str]


class Socket(NamedTuple):
    row: Row
    volume: Fraction
    spare_volume: Fraction
    fits: bool


def check_reloaders(reloaders: int, launchers: int) -> None:
    if reloaders > launchers:
        raise ValidationError(
            f"A launcher takes one reloader at most, so {reloaders:,} is too many. "
            f"Enter 0 to {launchers:,}."
        )


def check_tech_levels(workstation: int, communicator: int) -> None:
    if communicator > workstation:
        raise ValidationError(
            f"TL {communicator} is above the workstation's TL. Enter {workstation} or less."
        )


def describe_reloader_time(rules: RuleSet) -> str:
    # A house rule may change either figure alone, and so reverse their order.
    fastest, slowest = sorted(
        map(rules.get_integer, ("ffs-reloader-fastest", "ffs-reloader-slowest"))
    )
    return f"{fastest} to {slowest} minutes by reloader"


def compute_totals(rules: RuleSet, facility: Facility, missile_volume: Fraction) -> FacilityTotals:
    volume = mass = price = Fraction(0)
    parts_without_mass = []
    for part, count in facility._asdict().items():
        if count:
            row = rules.get_row("ffs-components", part)
            size = count * missile_volume * row.get_number("volume")
            volume += size
            mass += size * (row.get_optional_number("mass") or 0)
            price += size * row.get_number("price") * CREDITS_PER_MCR
            if not row.has_value("mass"):
                parts_without_mass.append(part)
    rules.cite_ruling("M10")
    return FacilityTotals(volume, mass, price, parts_without_mass)


def list_sockets(rules: RuleSet, volume: Fraction, *, has_controls: bool) -> list[Socket]:
    """Smallest first. A volume without the workstation and communicator must leave them room."""
    sockets = []
    for row in rules.list_rows("ffs-sockets"):
        size = row.get_number("volume")
        fits = volume <= size if has_controls else volume < size
        sockets.append(Socket(row, size, size - volume, fits))
    return sorted(sockets, key=lambda socket: socket.volume)
