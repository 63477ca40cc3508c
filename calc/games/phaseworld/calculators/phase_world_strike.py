from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.dice import DICE_FIELDS, use_dice
from calc.forms.fields import Flag
from calc.games.phaseworld import fields
from calc.games.phaseworld.calculators import _attack
from calc.games.phaseworld.calculators._attack import DODGE, FTL_CHANGE, POWERED, TARGET, TONS
from calc.games.phaseworld.fields import GUIDANCE, MISSILE, OTHER_MODIFIER, STRIKE_NUMBER, WHERE
from calc.games.phaseworld.presenters.attack import list_dodge_notes
from calc.games.phaseworld.presenters.values import create_required_roll_value
from calc.games.phaseworld.rules import missiles, striking, warheads
from calc.games.phaseworld.rules.flight import NO_AIR_DRIVE_MESSAGE
from calc.games.phaseworld.rules.striking import Aim
from calc.games.phaseworld.rules.warheads import Warhead
from calc.results import (
    CalculatorLink,
    Result,
    Value,
    create_chance_value,
    create_modifier_total,
    create_modifier_value,
)
from calc.text.errors import ValidationError

BEAM = Flag("beam", "Beam warhead", "no")


def solve(context: CalculationContext) -> Result:
    rules, guidance = context.rules, fields.read_guidance(context)
    aim, is_beam = _attack.read_aim(context), context[BEAM]
    if reason := _explain_impossibility(context, guidance, aim):
        return Result([Value("allowed", "Shot is possible", False)], notes=[reason])
    modifiers = striking.get_strike_modifiers(rules, aim, guidance, is_beam=is_beam)
    modifier_total = create_modifier_total("modifier", "To strike", modifiers)
    if _attack.read_dodge_mode(context) == "always":
        return Result([Value("auto_dodge", "Always dodged", True), modifier_total])
    details = _create_guidance_values(context, guidance, aim)
    strike_number = context.get_optional(STRIKE_NUMBER)
    if strike_number is None:
        notes = ["Enter your rulebook's number to strike, to get the odds."]
        chance = create_chance_value("strike_chance", "Strikes", None)
        headline = [modifier_total, chance._replace(canonical_name="strike")]
        return Result(headline, details, notes, links=_create_volley_links(context, aim, None))
    required_roll, target = strike_number - sum(modifiers.values()), _attack.read_dodge(context)
    label = "a beam" if is_beam else "the missile"
    with use_dice(context) as dice:
        hit = striking.roll_strike(rules, dice.roller, required_roll, label, "Strike")
        headline = [
            create_required_roll_value(rules, required_roll),
            dice.create_event_value("strike", "Strikes", hit),
            modifier_total,
        ]
        if target.dodges_on is not None:
            if hit:
                hit *= 1 - striking.roll_dodge(rules, dice.roller, target.dodges_on, label, "Dodge")
            headline.append(dice.create_event_value("hit", "Hits, after the dodge", hit))
    notes = list_dodge_notes(target, is_powered=context[POWERED])
    links = _create_volley_links(context, aim, target.dodges_on)
    return Result(headline, details, notes, dice.visualizations, links)


def _explain_impossibility(context: CalculationContext, guidance: str | None, aim: Aim) -> str:
    """Empty if the shot is possible."""
    rules, missile = context.rules, context[MISSILE]
    try:
        missiles.check_guidance(rules, guidance, missile)
    except ValidationError as error:
        return str(error)
    if context[BEAM] and not _attack.find_warhead(context, lambda w: _matches_missile(context, w)):
        return f"No beam warhead fits a {missiles.get_class_name(rules, missile)} missile."
    if aim.ftl_speed_change and not missiles.has_ftl_variant(rules, missile):
        return f"A {missiles.get_class_name(rules, missile)} missile cannot fly at FTL speed."
    if aim.ftl_speed_change and fields.is_in_air(context):
        return NO_AIR_DRIVE_MESSAGE
    return ""


def _create_guidance_values(
    context: CalculationContext, guidance: str | None, aim: Aim
) -> list[Value]:
    if not guidance or aim.unpowered_target:
        return []
    row = context.rules.get_row("guidance", guidance)
    dodge = create_modifier_value("dodge", "Missile's own dodge", row.get_integer("dodge"))
    attack_count = 1 if context[BEAM] else row.get_integer(context[WHERE])
    return [dodge, Value("attacks", "Attacks per round", attack_count)]


def _matches_missile(context: CalculationContext, warhead: Warhead) -> bool:
    if bool(warhead.beams) != context[BEAM]:
        return False
    return warheads.can_carry(context.rules, warhead, context[MISSILE])


def _create_volley_links(
    context: CalculationContext, aim: Aim, dodges_on: int | None
) -> list[CalculatorLink]:
    def has_same_odds(warhead: Warhead) -> bool:
        if aim.ftl_speed_change and not warhead.fits_ftl:
            return False
        if dodges_on is not None and warhead.is_multiple:
            return False  # under power it cannot be dodged
        return _matches_missile(context, warhead)

    warhead = _attack.find_warhead(context, has_same_odds)
    if warhead is None and context[BEAM]:
        return []  # a warhead from another table has no beams
    inputs = {"warhead": warhead or fields.OTHER_WARHEAD}
    if aim.ftl_speed_change:
        inputs |= {"facing": "front", "ftl-change": str(aim.ftl_speed_change)}
        return [context.create_link("Fire a volley, at the front", "phase-world-volley", inputs)]
    inputs["missile"] = context[MISSILE]
    return [context.create_link("Fire a volley", "phase-world-volley", inputs)]


CALCULATOR = Calculator(
    title="Phase World strike",
    question="What do I need to roll to strike?",
    summary="The modifier and the odds to strike, for guided, beam and unpowered missiles.",
    rule="guidance#rolling-to-strike",
    fields=(
        *(MISSILE, GUIDANCE, BEAM, POWERED, WHERE, TARGET, TONS, STRIKE_NUMBER),
        *(*DICE_FIELDS, OTHER_MODIFIER, DODGE, FTL_CHANGE),
    ),
    solve=solve,
    example={"powered": "no", "beam": "yes", "target": "building"},
)
