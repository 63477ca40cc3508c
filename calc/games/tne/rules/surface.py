"""Which missiles can strike a surface target, and target designation."""

from typing import NamedTuple

from calc.games.tne.rules.missiles import Missile, find_model, get_trait_row
from calc.rules.rule_set import RuleSet
from calc.text.arithmetic import Exact

AIRLESS, VERY_THIN, DENSE, THICKER = "none", "very-thin", "dense", "thicker"


class SurfaceStrike(NamedTuple):
    missile: Missile
    atmosphere: str
    speed: Exact = 0  # bands per turn
    altitude: Exact = 0  # metres
    is_bad_weather: bool = False

    @property
    def is_kinetic(self) -> bool:
        """Whether a missile arrives fast enough to do kinetic damage (ruling T20)."""
        return self.atmosphere == AIRLESS and not self.missile.warhead


def can_reach_ground(rules: RuleSet, kind: str, atmosphere: str) -> bool:
    return (
        get_trait_row(rules, kind, "surface").get_text("surface") == "any world"
        or atmosphere == AIRLESS
    )


def get_surface_damage(rules: RuleSet, missile: Missile) -> str | None:
    """As a shell, if it has such a rating."""
    model = find_model(rules, missile)
    if model is None or "surface" not in model.cells or not model.has_value("surface"):
        return None
    return model.get_text("surface")


def can_drop_from_orbit(bombs: Missile, atmosphere: str) -> bool:
    return atmosphere in (AIRLESS, VERY_THIN) or (bombs.is_shielded and atmosphere == DENSE)


def can_self_designate(rules: RuleSet, altitude: Exact, *, is_bad_weather: bool) -> bool:
    return altitude <= rules.get_constant("designation-ceiling") and not is_bad_weather
