from fractions import Fraction

from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.fields import MORE_OPTIONS_GROUP, Flag
from calc.games.tne.fields import shot
from calc.games.tne.fields.chances import CHANCE_FIELDS, read_hit_chances, read_shot_down_chances
from calc.games.tne.fields.shot import TL
from calc.games.tne.rules import missiles, nuclear
from calc.games.tne.rules.missiles import Missile, format_missile_name, get_hits_roll
from calc.games.tne.rules.ranking import (
    CREDIT_UNIT,
    Candidate,
    Exclusion,
    Rating,
    create_candidate,
    rate_candidate,
)
from calc.games.tne.rules.variants import HIGH_SPEED
from calc.results import CalculatorLink, Grid, Result, Value
from calc.rules.rule_set import RuleSet
from calc.text.formatting import format_number, format_percent, format_signed

NUCLEAR = Flag("nuclear", "Nuclear allowed", "yes")
STOCK = shot.create_stock_fields(MORE_OPTIONS_GROUP)
UNIT = f"per Cr{CREDIT_UNIT:,}"


def solve(context: CalculationContext) -> Result:
    launch, alternatives = shot.read_launch(context), _list_alternatives(context)
    hull = shot.read_target_hull(context, *(options[0].burst for options in alternatives))
    untraced_rules, candidates, exclusions = context.rules.without_trace(), [], []
    for options in alternatives:
        results = [create_candidate(untraced_rules, missile, launch, hull) for missile in options]
        if usable := [result for result in results if isinstance(result, Candidate)]:
            # The options differ only in warhead, so they have the same chances.
            candidates.append(max(usable, key=lambda c: Fraction(c.hit.damage or 0, c.price)))
        elif isinstance(results[0], Exclusion):
            exclusions.append(results[0])
    exclusion_grids = _list_exclusion_grids(context, exclusions)
    if not candidates:
        note = "No missile can hit and damage this target. Each has its reason below."
        return Result([Value("best", "Best value", "none")], [], [note], exclusion_grids)

    to_hit = read_hit_chances(context, [candidate.approach for candidate in candidates])
    shot_down = read_shot_down_chances(context, [c.approach.speed for c in candidates])
    cases = list(zip(candidates, shot_down.percents, to_hit.percents, strict=True))
    ratings = [rate_candidate(untraced_rules, *case) for case in cases]
    best = max(ratings, key=lambda rating: rating.worth)
    # Repeated with the trace on, so that the working explains the best one alone.
    create_candidate(context.rules, best.candidate.missile, launch, hull)
    rate_candidate(context.rules, *cases[ratings.index(best)])
    ratings.sort(key=lambda rating: rating.worth, reverse=True)

    name = format_missile_name(context.rules, best.candidate.missile)
    label, note = _describe_ranking(best, has_hit_chances=None not in to_hit.percents)
    caveat = "with no defensive fire" if None in shot_down.percents else "after defensive fire"
    formula = _format_formula(context.rules, best)
    return Result(
        [
            Value("best", label, name),
            Value("worth", f"Damage {UNIT}", best.worth, "", formula, caveat=caveat),
        ],
        notes=[note, *to_hit.notes, *shot_down.notes, *_list_damage_notes(context, candidates)],
        visualizations=[_create_ranking_grid(context, ratings), *exclusion_grids],
        links=[_create_attack_link(context, f"Attack with {name}", best.candidate.missile)],
    )


def _list_alternatives(context: CalculationContext) -> list[list[Missile]]:
    """One list for each row of the ranking: a nuclear burst may have any warhead."""
    alternatives = []
    for row in context.rules.list_rows("traits"):
        effect = missiles.get_effect(context.rules.without_trace(), row.key)
        if effect == missiles.LASER:
            alternatives.append(
                [Missile(row.key, stock=shot.read_stock_statistics(context, STOCK))]
            )
        elif effect == missiles.KINETIC:
            alternatives.append([shot.check_tech_level(context, Missile(row.key, context[TL]))])
        elif effect == missiles.NUCLEAR and context[NUCLEAR]:
            body = shot.check_tech_level(context, Missile(row.key, context[TL]))
            warheads = context.rules.list_rows("warhead-prices")
            for burst in context.rules.list_rows("bursts"):
                alternatives.append(
                    [body._replace(warhead=w.key, burst=burst.key) for w in warheads]
                )
    return alternatives


def _describe_ranking(best: Rating, *, has_hit_chances: bool) -> tuple[str, str]:
    """The headline's label, and a note."""
    if has_hit_chances:
        return "Most expected damage per credit", "The ranking divides expected damage by price."
    if best.asset:
        return (
            "Most damage per credit, weighted by difficulty",
            "The ranking is mean damage × the final difficulty's asset multiplier ÷ price. "
            "Enter your chances to hit, under More options, to rank by expected damage.",
        )
    return (
        "Most damage per credit, if every missile hits",
        "The ranking divides mean damage by price, and ignores that a harder shot misses more. "
        "Enter the stock missile's "
        "difficulty and then your chances to hit, under More options, to rank by expected damage.",
    )


def _list_damage_notes(context: CalculationContext, candidates: list[Candidate]) -> list[str]:
    notes = ["Armour is not counted."]
    if any(candidate.missile.warhead for candidate in candidates):
        rating = nuclear.get_xray_penetration(context.rules)
        notes.append(f"Nuclear damage adds up every area hit. X-rays are at penetration {rating}.")
    return notes


def _format_formula(rules: RuleSet, rating: Rating) -> str:
    missile, _, hit, price = rating.candidate
    factors = [f"{hit.damage:,} damage"]
    if (mean_hits := get_hits_roll(rules.without_trace(), missile.kind).mean) != 1:
        factors.append(f"{format_number(mean_hits)} hits")
    if rating.landing_chance != 1:
        factors.append(f"{format_percent(rating.landing_chance)} chance")
    if rating.asset:
        factors.append(f"{rating.asset} for difficulty")
    thousands = format_number(Fraction(price, CREDIT_UNIT), decimal_places=3)
    return f"{' × '.join(factors)} ÷ {thousands} thousand credits"


def _create_ranking_grid(context: CalculationContext, ratings: list[Rating]) -> Grid:
    rows, links = [], []
    for rating in ratings:
        missile, approach, *_ = rating.candidate
        name = format_missile_name(context.rules, missile)
        difficulty = format_signed(sum(approach.shift.values()))
        if approach.level:
            difficulty += f", {context.rules.get_row('ladder', approach.level).label}"
        rows.append((name, rating.worth, difficulty, _format_formula(context.rules, rating)))
        links.append(_create_attack_link(context, name, missile))
    headings = ("Missile", f"Damage {UNIT}", "Difficulty", "Calculation")
    return Grid("The best version of each type", headings, rows, links)


def _list_exclusion_grids(context: CalculationContext, exclusions: list[Exclusion]) -> list[Grid]:
    rows, links = [], []
    for missile, reason in exclusions:
        name = context.rules.get_row("traits", missile.kind).label
        if missile.burst:
            name += f", {context.rules.get_row('bursts', missile.burst).label.lower()}"
        rows.append((name, reason))
        links.append(_create_attack_link(context, name, missile))
    return [Grid("Missiles left out, and why", ("Missile", "Why"), rows, links)] if rows else []


def _create_attack_link(
    context: CalculationContext, label: str, missile: Missile
) -> CalculatorLink:
    inputs = {"missile": missile.kind, "count": "1"} | shot.get_unshared_inputs(context)
    if missile.warhead:
        inputs |= {"warhead": missile.warhead, "burst": missile.burst}
    return context.create_link(label, "tne-attack", inputs)


CALCULATOR = Calculator(
    title="TNE best value",
    question="Which missile does most for the money against that ship?",
    summary="Which missile does most per credit against this ship at this range.",
    rule="missiles#best-value",
    fields=(
        *(TL, shot.RANGE, shot.RANGE_UNIT, shot.TARGET_G, shot.TONS, NUCLEAR, shot.APPROACH),
        *(shot.SPEED, shot.BURN, shot.BASE, shot.DIRECTOR, *CHANCE_FIELDS, shot.TARGET),
        *(HIGH_SPEED, shot.MAJOR_HIT, *STOCK, *shot.ALL_VARIANTS),
    ),
    solve=solve,
    example={"base-difficulty": "easy"},
)
