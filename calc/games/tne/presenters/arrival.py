"""One missile type's approach and hit, before any dice, for the calculator and the fight."""

from calc.games.tne.presenters import values
from calc.games.tne.rules import flight as flight_rules
from calc.games.tne.rules.approach import (
    MISSILE,
    Approach,
    FailedApproach,
    Launch,
    Obstacle,
    can_aim_at,
)
from calc.games.tne.rules.damage import Hit
from calc.games.tne.rules.missiles import LASER, Missile, get_effect, get_g_turns
from calc.results import Result, Value, create_modifier_total, create_modifier_value
from calc.rules.rule_set import RuleSet
from calc.text.arithmetic import Exact, round_half_up
from calc.text.formatting import format_number, format_number_near_threshold, format_signed

OBSTACLE_VALUES = {
    Obstacle.CANNOT_FIRE: Value("may_fire", "May fire", False),
    Obstacle.FUEL_UNKNOWN: Value("intercepts", "Intercepts", None),
    Obstacle.NO_INTERCEPT: Value("intercepts", "Intercepts", False),
    Obstacle.OFF_THE_LADDER: Value("can_hit", "Can hit", False),
}
INTERCEPTS = Value("intercepts", "Intercepts", True)
SUMMARY_HEADINGS = ("Each missile", "Difficulty", "Closing speed", "Defence phases", "Direct kill")


def present_approach(
    rules: RuleSet,
    missile: Missile,
    launch: Launch,
    approach: Approach | FailedApproach,
    hit: Hit | None,
) -> Result:
    """`hit` is None only if the approach failed."""
    if isinstance(approach, FailedApproach):
        return _present_failure(rules, missile, launch, approach)
    assert hit
    return _present_arrival(rules, missile, launch, approach, hit)


def list_defence_shift_values(rules: RuleSet, speed: Exact) -> list[Value]:
    levels = flight_rules.get_defence_shift(rules, speed)
    if levels is None:
        return []
    return [create_modifier_value("defence_shift", "Defender's difficulty", levels)]


def _present_failure(
    rules: RuleSet, missile: Missile, launch: Launch, failure: FailedApproach
) -> Result:
    details, notes = _list_flight_values(rules, missile, launch, failure.flight), [failure.reason]
    if approach := failure.approach:
        level, speed = (
            _list_level_values(rules, launch, approach),
            _create_speed_value(rules, launch, approach),
        )
        details = [*level, _create_shift_value(approach), INTERCEPTS, speed, *details]
        notes.append("A fire director, short range or a missile that stands further off may help.")
    return Result([OBSTACLE_VALUES[failure.obstacle]], details, notes)


def _present_arrival(
    rules: RuleSet, missile: Missile, launch: Launch, approach: Approach, hit: Hit
) -> Result:
    hit_result = _present_hit(rules, missile, approach, hit)
    phases = Value("phases", "Defence phases", flight_rules.get_phase_count(rules, approach.speed))
    details = [
        *_list_level_values(rules, launch, approach),
        _create_speed_value(rules, launch, approach),
        *hit_result.details,
    ]
    details += list_defence_shift_values(rules, approach.speed)
    details += [INTERCEPTS, *_list_flight_values(rules, missile, launch, approach.flight)]
    notes = list(hit_result.notes)
    if launch.target == MISSILE and not hit.destroys_missile:
        notes.append("Direct kill is for ships. Apply this damage to a missile by the core rules.")
    if can_aim_at(rules, missile.kind, launch.target) is None:
        notes.append("Whether it can hit so small a target is not stated: see the core book.")
    return Result([*hit_result.headline, _create_shift_value(approach), phases], details, notes)


def format_summary_row(result: Result) -> list[str]:
    """As one row of a grid, under `SUMMARY_HEADINGS`."""
    by_name = {value.name: value for value in result.values}

    def format_cell(*names: str) -> str:
        return ", ".join(by_name[name].shown for name in names if name in by_name) or "—"

    def format_labelled_value(value: Value) -> str:
        return f"{value.label}: {value.shown} {value.display_unit}".strip()

    primary = format_labelled_value(result.headline[0])
    if result.headline[0].name == "physical_damage":
        primary += f". {format_labelled_value(by_name['xray_damage'])}"
    return [
        primary,
        format_cell("shift", "difficulty"),
        format_cell("speed"),
        format_cell("phases"),
        format_cell("direct_kill"),
    ]


def _present_hit(rules: RuleSet, missile: Missile, approach: Approach, hit: Hit) -> Result:
    """Its one headline value is compared as `damage`, whatever the type."""
    if hit.destroys_missile:
        return Result([Value("missile_destroyed", "A hit destroys it", True)])
    kill = values.create_direct_kill_value(hit.direct_kill)
    if blast := hit.blast:
        primary, other = values.create_xray_value(rules, blast), values.create_physical_value(blast)
        if blast.is_contact:
            primary, other = other._replace(unit="and x-rays"), primary
        elif blast.areas > 1:
            primary = primary._replace(unit=f"× {blast.areas}, {primary.unit}")
        details = [values.create_areas_value(blast), other, kill]
        return Result(
            [primary._replace(canonical_name="damage")], details, values.list_blast_notes(blast)
        )
    if get_effect(rules, missile.kind) == LASER:
        notes = ["Its damage, and how that meets armour, are in the core book."]
    else:
        notes = values.list_speed_notes(rules, approach.speed)
    hits = values.create_hits_value(rules, missile.kind)
    damage = Value(
        "damage", "Damage per hit", hit.damage, "" if hits.datum == 1 else f"× {hits.shown}"
    )
    return Result([damage], [hits, kill], notes)


def _create_shift_value(approach: Approach) -> Value:
    return create_modifier_total("shift", "Difficulty", approach.shift)


def _list_level_values(rules: RuleSet, launch: Launch, approach: Approach) -> list[Value]:
    if launch.base is None:
        return []
    name = rules.get_row("ladder", approach.level).label if approach.level else "off the ladder"
    levels = sum(approach.shift.values())
    formula = (
        f"{rules.get_row('ladder', launch.base).label} {format_signed(levels)}" if levels else ""
    )
    return [Value("difficulty", "Final difficulty", name, formula=formula)]


def _create_speed_value(rules: RuleSet, launch: Launch, approach: Approach) -> Value:
    flight, parts = approach.flight, []
    # A burn that was entered, with no other term, is the speed and needs no working.
    if launch.closing_speed is None and (launch.burn is None or launch.ships_closing):
        parts.append(f"{format_number(approach.burn)} G-turns burnt")
        if launch.burn is None:
            reserve = flight_rules.compute_reserve(rules, launch.target_g)
            spare = f"{flight.fuel} G-turns less {reserve} held back"
            parts.append(
                f"(the lesser of {format_number(flight.usable)} for this range and {spare})"
            )
        if launch.ships_closing:
            parts.append(f"{format_signed(launch.ships_closing)} for the ships' own motion")
    text = format_number_near_threshold(approach.speed, round_half_up(approach.speed))
    return Value("speed", "Closing speed", approach.speed, "bands a turn", " ".join(parts), text)


def _list_flight_values(
    rules: RuleSet, missile: Missile, launch: Launch, flight: flight_rules.Flight | None
) -> list[Value]:
    flight_values = [
        values.create_price_value(rules, missile),
        Value("g_turns", "G-turns", get_g_turns(rules, missile)),
    ]
    if flight:
        flight_values += [
            Value("short_range", "Short range", flight.is_short),
            Value("usable_g_turns", "Can burn up to", flight.usable, "G-turns"),
            Value(
                "reserve",
                "Fuel kept for the intercept",
                flight_rules.compute_reserve(rules, launch.target_g),
                "G-turns",
            ),
        ]
        if flight.formula_speed is not None:
            flight_values.append(
                Value("formula_speed", "Missile's speed by the formula", flight.formula_speed)
            )
    return flight_values
