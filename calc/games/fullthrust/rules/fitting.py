"""An armament's mass, points and rate of fire."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from calc.games.fullthrust.rules.design import Armament
from calc.rules.rule_set import RuleSet


class ArmamentCost(NamedTuple):
    """`unstated_labels` names the systems whose mass or points are not stated."""

    mass: int
    points: int
    unstated_labels: list[str]


def compute_cost(rules: RuleSet, armament: Armament) -> ArmamentCost:
    counts_by_row = {
        "racks": sum(load.racks for load in armament.loads),
        "tubes": armament.hml_tubes,
        "sml": armament.sml_tubes,
        "magazine": sum(load.magazine for load in armament.loads),
    }
    mass, points, unstated_labels = 0, 0, []
    for key, count in counts_by_row.items():
        if count:
            row = rules.get_row("launchers", key)
            mass += count * int(row.get_optional_number("mass") or 0)
            points += count * int(row.get_optional_number("points") or 0)
            if not (row.has_value("mass") and row.has_value("points")):
                unstated_labels.append(row.label)
    return ArmamentCost(mass, points, unstated_labels)


def count_shots_per_turn(rules: RuleSet, tube_count: int) -> int:
    rules.cite_ruling("F6")
    return tube_count * int(rules.get_ruling_constant("F6", "rate"))


def count_turns_to_fire(rules: RuleSet, armament: Armament) -> int:
    """An armament with missiles in a magazine must have a tube."""
    if magazine_count := sum(load.magazine for load in armament.loads):
        return ceil(Fraction(magazine_count, count_shots_per_turn(rules, armament.tube_count)))
    return 1


def list_first_salvo(rules: RuleSet, armament: Armament) -> list[tuple[str, int]]:
    """The type and count from each load: all its racks, and the tubes that it loads."""
    salvo, shots_left = [], count_shots_per_turn(rules, armament.tube_count)
    for load in armament.loads:
        tube_shots = min(shots_left, load.magazine)
        shots_left -= tube_shots
        if load.racks + tube_shots:
            salvo.append((load.missile, load.racks + tube_shots))
    return salvo
