"""What a nuclear burst does to a ship and its crew."""

from fractions import Fraction
from typing import NamedTuple

from calc.games.tne.rules.variants import TONNAGE_ROW
from calc.rules.rule_set import Row, RuleSet
from calc.rules.tables import NOT_STATED
from calc.text.arithmetic import Exact
from calc.text.errors import ValidationError

TABLE = "nuclear-damage"


class Blast(NamedTuple):
    physical: int
    full_xray: int  # as on contact
    divisor: int = 1
    areas: int = 1
    is_contact: bool = True
    is_minor: bool = False

    @property
    def xray(self) -> int:
        return self.full_xray // self.divisor

    @property
    def total(self) -> int:
        return self.physical + self.xray * self.areas


class Dose(NamedTuple):
    outside: Fraction
    rem: Fraction
    collapse: str | None = None  # None under the lowest dose that has an effect stated
    death: str | None = None


def is_contact(rules: RuleSet, burst: str) -> bool:
    return not rules.get_row("bursts", burst).has_value("divisor")


def compute_contact_blast(rules: RuleSet, warhead: str) -> Blast:
    row = rules.get_row(TABLE, warhead)
    xray = row.get_integer("xray")
    return Blast(row.get_integer("physical"), xray)


def compute_blast(
    rules: RuleSet, warhead: str, burst: str, tons: Exact, major_hit: int | None = None
) -> Blast:
    if is_contact(rules, burst):
        return compute_contact_blast(rules, warhead)
    burst_row = rules.get_row("bursts", burst)
    xray = rules.get_row(TABLE, warhead).get_integer("xray")
    if not burst_row.has_value("areas"):
        raise ValidationError(
            f"The {burst_row.label} burst has a divisor but no areas. Fill those in."
        )
    row = _find_tonnage_row(rules, tons)
    hit = Blast(0, xray, row.get_integer(burst_row.get_text("divisor")), is_contact=False)
    if hit.xray == 0 or (major_hit and hit.xray < major_hit):
        return hit._replace(is_minor=True)
    return hit._replace(areas=row.get_integer(burst_row.get_text("areas")))


def _find_tonnage_row(rules: RuleSet, tons: Exact) -> Row:
    below, above = rules.find_adjacent_rows("xray-concussion", tons)
    if below and above and below.numeric_key != tons:
        return above if rules.get_variant(TONNAGE_ROW) == "above" else below
    rules.cite_ruling("T14")
    row = below or above
    assert row
    return row


def get_xray_penetration(rules: RuleSet) -> str:
    """The rating that the table prints before each x-ray figure."""
    column = rules.game["tables"][TABLE]["columns"]["xray"]
    return column.get("prefix", NOT_STATED).removesuffix("-")


def compute_dose(rules: RuleSet, warhead: str, burst: str, shielding: Exact) -> Dose:
    outside = rules.get_row(TABLE, warhead).get_number(
        rules.get_row("bursts", burst).get_text("dose")
    )
    rules.cite_ruling("T17")
    rem = outside / shielding
    if row := rules.find_row_at_or_below("dose-effects", rem):
        return Dose(outside, rem, row.get_text("collapse"), row.get_text("death"))
    return Dose(outside, rem)
