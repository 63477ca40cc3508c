"""A surface strike as values, for the calculator and the fight alike."""

from calc.games.tne.presenters import values
from calc.games.tne.rules import kinetic, surface
from calc.games.tne.rules.missiles import BOMBS, get_effect
from calc.games.tne.rules.surface import SurfaceStrike
from calc.results import Result, Value
from calc.rules.rule_set import RuleSet


def present_surface_strike(rules: RuleSet, strike: SurfaceStrike) -> Result:
    missile = strike.missile
    if get_effect(rules, missile.kind) == BOMBS:
        return _present_bombs(rules, strike)
    price = values.create_price_value(rules, missile)
    if not surface.can_reach_ground(rules, missile.kind, strike.atmosphere):
        note = "It breaks up in any atmosphere."
        return Result([Value("may_strike", "May strike", False)], [price], [note])
    may_strike = Value("may_strike", "May strike", True)
    surface_value = Value(
        "surface_damage", "Surface damage", surface.get_surface_damage(rules, missile)
    )
    if missile.warhead:
        rules.cite_ruling("T22")
        note = "The article leaves a nuclear burst on the ground to the referee."
        return Result([may_strike, surface_value], [price], [note])
    if not strike.is_kinetic:
        return Result([may_strike, surface_value], [price])
    damage = kinetic.compute_damage_per_hit(rules, missile.kind, strike.speed)
    headline = [may_strike, Value("damage", "Kinetic damage", damage)]
    notes = values.list_speed_notes(rules, strike.speed)
    if surface_value.datum:
        headline.append(surface_value)
        notes.append("Pick kinetic or surface damage, not both.")
    if rules.get_row("traits", missile.kind).get_flag("barrage"):
        notes.append(
            f"Once altered for this, it fires a {rules.get_integer('burst-rounds')}-round "
            "burst at each "
            f"{rules.get_integer('burst-square')} m square within "
            f"{rules.get_integer('burst-radius')} m."
        )
    return Result(headline, [*values.list_crater_values(rules, missile.kind, damage), price], notes)


def _present_bombs(rules: RuleSet, strike: SurfaceStrike) -> Result:
    missile = strike.missile
    from_orbit = surface.can_drop_from_orbit(missile, strike.atmosphere)
    can_designate = surface.can_self_designate(
        rules, strike.altitude, is_bad_weather=strike.is_bad_weather
    )
    notes = []
    if not from_orbit:
        notes.append("The ship must launch from inside the atmosphere.")
    if not can_designate:
        notes.append("A unit nearer the ground must mark the target.")
    return Result(
        [
            Value("surface_damage", "Each bomb", surface.get_surface_damage(rules, missile)),
            Value("from_orbit", "May drop from orbit", from_orbit),
            Value("self_designates", "Can mark its own target", can_designate),
        ],
        [
            Value("bombs", "Bombs", rules.get_integer("bombs")),
            values.create_price_value(rules, missile),
        ],
        notes,
    )
