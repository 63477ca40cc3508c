"""A warhead, which missiles can carry it, and what one hit from it does."""

from fractions import Fraction
from typing import NamedTuple

from calc.dice.notation import Roll
from calc.dice.odds import Pool
from calc.dice.rollers import Roller
from calc.games.phaseworld.rules import ftl
from calc.games.phaseworld.rules.missiles import get_class_name, get_size
from calc.games.phaseworld.rules.variants import ENERGY
from calc.rules.rule_set import Row, RuleSet
from calc.rules.tables import Game
from calc.text.errors import UnknownReferenceError, ValidationError, quote_text

TABLES = ("anti-matter", "fusion", "gravity", "k-hex")  # one warhead per row
# Each row of beams is a warhead. The printed one goes by its table's id, and has the label here.
BEAM_TABLES = {"x-ray": "X-ray laser", "tachyon": "Tachyon beam"}
PRINTED_BEAMS_KEY = "beams"


class Charge(NamedTuple):
    """One roll of damage. `family` is a row of `ftl-facing`, and matters only at FTL speed."""

    roll: Roll
    family: str = ""
    impervious: str = "full"  # its effect on an impervious target: full, minimal or unclear


class Warhead(NamedTuple):
    """With `beams`, `charge` is each beam's, and `blast` is the explosion that fires them."""

    label: str
    charge: Charge
    key: str | None = None  # None for a warhead from another table
    missile: str | None = None  # the class that carries it, if that is known
    fits_ftl: bool = True
    is_multiple: bool = False
    beams: int = 0
    blast: Charge | None = None


class Exposure(NamedTuple):
    """How the target meets a hit. `minimal_damage` is the referee's figure, if it is impervious."""

    facing: str | None = None  # at FTL speed
    in_blast: bool = False
    minimal_damage: int | None = None


class WarheadStatistics(NamedTuple):
    """A value is None if the table does not state it."""

    radius: Fraction | None
    mdc: Fraction | None


def list_keys(rules: RuleSet) -> list[str]:
    """Without the rows that do no damage."""
    rows = [row for table in TABLES for row in rules.list_rows(table)]
    keys = [row.key for row in rows if row.has_value("damage")]
    return [*keys, *BEAM_TABLES, *list_added_beams(rules.game)]


def get_listed_warhead(rules: RuleSet, key: str) -> Warhead:
    if row := find_beams_row(rules, key):
        blast = _read_charge(_get_blast_row(row))
        return _read_warhead(row)._replace(
            label=BEAM_TABLES.get(key, row.label),
            key=key,
            beams=row.get_integer("count"),
            blast=blast,
        )
    return _read_warhead(find_row(rules, key))


def list_added_beams(game: Game) -> dict[str, str]:
    """The id of the table of each beam warhead that house rules add, by key."""
    return {
        key: table_id
        for table_id in BEAM_TABLES
        for key, cells in game["tables"][table_id]["rows"].items()
        # `get` records no read, so a link carries only the warhead that its answer uses.
        if key != PRINTED_BEAMS_KEY and cells.get("role") == "beams"
    }


def find_beams_row(rules: RuleSet, key: str) -> Row | None:
    """Returns None unless `key` is a beam warhead."""
    if key in BEAM_TABLES:
        return rules.get_row(key, PRINTED_BEAMS_KEY)
    table_id = list_added_beams(rules.game).get(key)
    return rules.get_row(table_id, key) if table_id else None


def create_custom_warhead(
    rules: RuleSet, roll: Roll, family: str | None, *, is_energy: bool
) -> Warhead:
    rules.cite_ruling("R18")
    return Warhead(str(roll), Charge(roll, family or "", "minimal" if is_energy else "full"))


def get_statistics(rules: RuleSet, key: str, *, in_air: bool) -> WarheadStatistics:
    row = find_row(rules, key)
    radius = row.get_optional_number("radius")
    if radius and in_air and row.table_id == "anti-matter":
        rules.cite_ruling("R12")
        radius *= rules.get_constant("air-radius")
    return WarheadStatistics(radius, row.get_optional_number("mdc"))


def can_carry(rules: RuleSet, warhead: Warhead, missile: str) -> bool:
    return warhead.missile is None or get_size(rules, warhead.missile) == get_size(rules, missile)


def check_carrier(rules: RuleSet, warhead: Warhead, missile: str) -> None:
    if warhead.missile and not can_carry(rules, warhead, missile):
        raise ValidationError(
            f"A {get_class_name(rules, missile)} missile cannot carry this. "
            f"Choose another warhead, or a {get_class_name(rules, warhead.missile)} missile."
        )


def check_ftl(rules: RuleSet, warhead: Warhead) -> None:
    if not warhead.fits_ftl:
        raise ValidationError(
            "An FTL missile cannot carry this. Choose a warhead that its table marks "
            "“Fits FTL”, or one from another table."
        )
    if warhead.missile is None:
        rules.cite_ruling("R14")
        _check_ftl_size(rules.without_trace(), warhead.charge)


def is_minimal(rules: RuleSet, charge: Charge) -> bool:
    """Against a target that is impervious to energy."""
    rules.cite_ruling("R12")
    effect = rules.get_variant(ENERGY) if charge.impervious == "unclear" else charge.impervious
    return effect == "minimal"


def has_minimal_charge(rules: RuleSet, warhead: Warhead) -> bool:
    """Whether any part of it does only minimal damage to a target that is impervious to energy."""
    return any(is_minimal(rules, charge) for charge in (warhead.charge, warhead.blast) if charge)


def roll_damage(
    rules: RuleSet, roller: Roller, charge: Charge, exposure: Exposure, purpose: str, group: str
) -> Pool:
    """The damage of one hit."""
    fraction = Fraction(1)
    if exposure.facing:
        fraction = ftl.get_damage_fraction(rules, charge.family, exposure.facing)
    if exposure.minimal_damage is not None and is_minimal(rules, charge):
        return [({int(exposure.minimal_damage * fraction): 1}, 1)]
    if not roller.is_rolled and fraction == 1 and charge.roll.minimum >= 0:
        return charge.roll.pool  # plain dice are the quickest to sum
    return [(roller.roll_damage(charge.roll, purpose, group, fraction), 1)]


def _get_blast_row(beams_row: Row) -> Row:
    return beams_row.rules.get_row(beams_row.table_id, beams_row.get_text("blast"))


def find_row(rules: RuleSet, key: str) -> Row:
    if beams_row := find_beams_row(rules, key):
        return _get_blast_row(beams_row)
    for table in TABLES:
        if rules.has_row(table, key) and (row := rules.get_row(table, key)).has_value("damage"):
            return row
    raise UnknownReferenceError(f"unknown warhead {quote_text(key)}")


def _read_charge(row: Row) -> Charge:
    return Charge(row.get_roll("damage"), row.get_text("family"), row.get_text("impervious"))


def _read_warhead(row: Row) -> Warhead:
    fits_ftl = row.cells["ftl"] == "yes"  # kept out of the working, as few volleys are FTL
    charge, missile = _read_charge(row), row.get_text("missile")
    return Warhead(row.label, charge, row.key, missile, fits_ftl, row.get_flag("multi"))


def _check_ftl_size(rules: RuleSet, charge: Charge) -> None:
    rows = [row for table in TABLES for row in rules.filter_rows(table, ftl="yes")]
    ftl_charges = [_read_charge(row) for row in rows if row.has_value("damage")]
    same_family = [other for other in ftl_charges if other.family == charge.family] or ftl_charges
    if same_family:
        largest = max((other.roll for other in same_family), key=lambda roll: roll.maximum)
        if charge.roll.maximum > largest.maximum or charge.roll.mean > largest.mean:
            raise ValidationError(f"That is too large for an FTL missile. Enter {largest} or less.")
