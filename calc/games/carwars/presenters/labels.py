"""The keys and labels of what a fight refers to."""

from calc.combat.row_labels import RowLabels
from calc.games.carwars.combat.flights import FallingWarhead
from calc.games.carwars.combat.state import Fight, WarheadHits
from calc.games.carwars.rules.design import Missile, WarheadKind
from calc.text.formatting import format_signed

WARHEAD_KIND_LABELS: dict[WarheadKind, str] = {"hicap": "HICAP", "nuclear": "Nuclear"}


def format_target_name(fight: Fight, target_id: str | None) -> str:
    if target_id is None:
        return "map coordinates"
    unit = fight.units.get(target_id)
    return unit.name if unit else "a unit that has gone"


def format_stock_key(load_index: int) -> str:
    return f"stock {load_index + 1}"


def format_missile_label(missile: Missile, labels: RowLabels) -> str:
    model = labels.get_label(missile.kind, missile.model)
    if missile.kind == "ballistic":
        counts = {"HICAP": missile.hicap_count, "nuclear": missile.nuclear_count}
        return f"{model} ({', '.join(f'{n} {kind}' for kind, n in counts.items() if n)})"
    warhead = labels.get_label("warheads", missile.warhead)
    if warhead == missile.warhead:
        warhead = labels.get_label("chemicals", missile.warhead)
    upgrade = f", {format_signed(missile.targeting)}" if missile.targeting else ""
    return f"{model} cruise ({warhead}{upgrade})"


def format_warhead_key(warhead: FallingWarhead) -> str:
    return f"decoys {warhead.kind} {warhead.number}"


def format_warhead_name(warhead: FallingWarhead) -> str:
    return f"{WARHEAD_KIND_LABELS[warhead.kind]} {warhead.number}"


def format_armour_label(side: str) -> str:
    return f"{side.capitalize()} armour"


def format_penetration_label(side: str) -> str:
    return f"Through the {side}"


def format_hits_label(hits: WarheadHits) -> str:
    return f"{WARHEAD_KIND_LABELS[hits.warhead]} {hits.landing} hits"
