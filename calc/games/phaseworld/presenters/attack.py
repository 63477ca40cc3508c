"""A volley's outcome as an answer, for the calculator and the fight alike."""

from calc.forms.dice import DicePresenter
from calc.games.phaseworld.presenters.values import (
    create_distance_value,
    create_required_roll_value,
    present_damage_range,
)
from calc.games.phaseworld.rules import warheads
from calc.games.phaseworld.rules.attack import (
    Attack,
    Outcome,
    Target,
    VolleyRow,
    compute_required_roll,
)
from calc.results import Result, Value
from calc.rules.rule_set import RuleSet
from calc.text.formatting import METRIC_CONVERSIONS


def present_attack(
    dice: DicePresenter, attack: Attack, outcome: Outcome, mdc: int | None, caveat: str = ""
) -> Result:
    """`mdc` is the damage that destroys the target. `caveat` qualifies the damage and the kill."""
    headline, details = [], []
    notes = list_dodge_notes(attack.target, is_powered=attack.approach.is_powered)
    if attack.approach.decoy_count:
        details += [
            dice.create_mean_value(
                "missiles_lost", "Missiles shot down", outcome.lost_missile_count
            ),
            dice.create_mean_value("decoys_lost", "Decoys shot down", outcome.lost_decoy_count),
        ]
    if attack.target.exposure:
        totals, range_values, range_notes = present_damage_range(dice, outcome.damage, mdc)
        item_count = attack.rows[0].missile_count if len(attack.rows) == 1 else 1
        headline.append(dice.create_amount_value("damage", "Damage", outcome.damage, item_count))
        if mdc:
            kill_chance = totals.get_chance_at_least(mdc)
            headline.append(dice.create_event_value("kill", "Kill", kill_chance))
        details += range_values
        notes += range_notes
    headline = [value._replace(caveat=caveat) for value in headline]
    headline.append(dice.create_mean_value("hits", "Hits", outcome.hit_count))
    for context, row in zip(dice.context.list_row_contexts(), attack.rows, strict=True):
        values = _create_row_values(context.rules, attack, row)
        title = format_row_title(context.rules, attack, row)
        details += [context.label_row_value(value, title) for value in values]
    return Result(headline, details, notes, dice.visualizations)


def format_row_title(rules: RuleSet, attack: Attack, row: VolleyRow) -> str:
    """Names the guidance only if the rows differ in it."""
    if all(other.guidance == row.guidance for other in attack.rows):
        return row.warhead.label
    guidance = rules.get_row("guidance", row.guidance).label.lower() if row.guidance else "plain"
    return f"{row.warhead.label}, {guidance}"


def list_dodge_notes(target: Target, *, is_powered: bool) -> list[str]:
    if target.dodge_mode == "always":
        return ["A ship this small always dodges an unpowered missile."]
    if target.dodges_on is not None and is_powered:
        return ["A large starship cannot dodge a powered missile outright: give it no dodge."]
    if target.dodges_on is None and not is_powered and target.dodge_mode == "roll":
        return ["The pilot may still roll to dodge. Enter the number in “Target dodges on”."]
    return []


def _create_row_values(rules: RuleSet, attack: Attack, row: VolleyRow) -> list[Value]:
    warhead, in_air, values = row.warhead, attack.approach.in_air, []
    if attack.aim:
        values.append(create_required_roll_value(rules, compute_required_roll(rules, attack, row)))
    if not attack.target.exposure:
        return values
    label = "Each beam" if warhead.beams else "Each hit"
    values.insert(0, Value("dice", label, str(warhead.charge.roll)))
    if warhead.beams:
        beam_range = rules.get_constant("beam-air" if in_air else "beam-space")
        values += [
            Value("beams", "Beams fired", warhead.beams * row.missile_count),
            create_distance_value("beam_range", "Beam range", beam_range, "miles"),
        ]
    if warhead.key:
        radius, mdc = warheads.get_statistics(rules, warhead.key, in_air=in_air)
        metres = radius and radius * METRIC_CONVERSIONS["ft"][1]
        values += [
            Value("missile_mdc", "Missile's M.D.C.", mdc),
            Value("radius", "Blast radius", radius, "ft"),
            Value("radius_metric", "Blast radius, metric", metres, "m"),
        ]
    return values
