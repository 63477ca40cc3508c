"""Values and notes that several TNE calculators show."""

from calc.games.tne.rules import kinetic, nuclear
from calc.games.tne.rules.missiles import Missile, compute_price, get_hits_roll
from calc.results import Value, create_money_value
from calc.rules.rule_set import RuleSet
from calc.text.arithmetic import Exact


def create_price_value(rules: RuleSet, missile: Missile) -> Value:
    cost, formula = compute_price(rules, missile), ""
    if cost and cost.warhead:
        formula = f"{cost.body:,} + {cost.warhead:,} for the warhead"
    elif cost and cost.factor > 1:
        formula = f"{cost.body:,} × {cost.factor} for heat shields"
    return create_money_value(
        "price", "Price of each missile", cost.total if cost else None, "Cr", formula
    )


def create_hits_value(rules: RuleSet, kind: str) -> Value:
    roll = get_hits_roll(rules, kind)
    return Value("hits", "Hits per missile", str(roll) if roll.terms else roll.bonus)


def create_direct_kill_value(effect: str) -> Value:
    return Value("direct_kill", "Direct kill (optional)", effect)


def list_crater_values(rules: RuleSet, kind: str, damage: int) -> list[Value]:
    if not kinetic.is_cratering(rules, kind):
        return []
    rules.cite_ruling("T10")
    formula = f"{damage:,} × {rules.get_constant('concussion-share')}, rounded down"
    return [
        Value("crater_cm", "Crater width", damage, "cm"),
        Value(
            "concussion",
            "Concussion, airless world",
            kinetic.compute_concussion(rules, damage),
            formula=formula,
        ),
    ]


def list_speed_notes(rules: RuleSet, speed: Exact) -> list[str]:
    if speed == 0:
        return ["With no closing speed there is no impact."]
    if kinetic.is_on_table(rules, speed):
        return []
    return ["This speed is beyond the damage table, so the damage follows ruling T3."]


def create_xray_value(rules: RuleSet, blast: nuclear.Blast) -> Value:
    formula = "" if blast.is_contact else f"{blast.full_xray:,} ÷ {blast.divisor:,}, rounded down"
    rating = f"at penetration {nuclear.get_xray_penetration(rules)}"
    return Value("xray_damage", "X-ray per area", blast.xray, rating, formula)


def create_areas_value(blast: nuclear.Blast) -> Value:
    return Value("areas", "Areas hit", blast.areas)


def create_physical_value(blast: nuclear.Blast) -> Value:
    return Value("physical_damage", "Physical damage", blast.physical)


def list_blast_notes(blast: nuclear.Blast) -> list[str]:
    if blast.is_minor:
        return ["Too weak for a major hit: deal one minor hit to one area, with radiation and EMP."]
    if blast.is_contact:
        return ["The location hit takes both the physical and the x-ray damage."]
    return ["Each area also takes radiation and EMP damage."]
