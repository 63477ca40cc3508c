"""The labels of missile types, and the public keys of a ship's pools and stores."""

from calc.combat.row_labels import RowLabels
from calc.games.phaseworld.combat.state import CARRIER_LABELS, WARHEAD_LABELS
from calc.games.phaseworld.rules import warheads
from calc.games.phaseworld.rules.design import CustomWarhead, Emitter, MissileType
from calc.rules.tables import get_row_label
from calc.text.formatting import format_number


def format_pool_key(pool_index: int | None) -> str:
    return "hull" if pool_index is None else f"pool {pool_index + 1}"


def format_store_key(store_index: int) -> str:
    return f"stock {store_index + 1}"


def format_store_label(missile_type: MissileType, labels: RowLabels) -> str:
    title = format_type_title(missile_type, labels)
    if micro := missile_type.micro:
        title += f" (Mach {format_number(micro.mach)}, {format_number(micro.air_range)} mi)"
    if missile_type.guidance:
        return f"{title}, {labels.get_label('guidance', missile_type.guidance).lower()}"
    return title


def format_salvo_name(missile_type: MissileType, labels: RowLabels) -> str:
    title = format_type_title(missile_type, labels)
    return title if isinstance(missile_type.payload, Emitter) else f"{title} volley"


def format_type_title(missile_type: MissileType, labels: RowLabels) -> str:
    payload = missile_type.payload
    if isinstance(payload, Emitter) and payload.carrier:
        title = f"{get_carrier_label(payload.carrier, labels)} {payload.kind}"
    elif isinstance(payload, Emitter):
        title = f"{labels.get_label('performance', missile_type.missile)} {payload.kind}"
    elif isinstance(payload, CustomWarhead) and missile_type.micro:
        title = f"Micro {payload.dice}"
    elif isinstance(payload, CustomWarhead):
        title = f"{labels.get_label('performance', missile_type.missile)} {payload.dice}"
    else:
        title = _get_warhead_label(payload.key, labels).removesuffix(", setting 1")
    return f"FTL {title}" if missile_type.is_ftl else title


def get_carrier_label(key: str, labels: RowLabels) -> str:
    """Such as “Cruise with 16 mini”."""
    table = labels.tables.get("carriers")
    if table and key in table["rows"]:
        row = table["rows"][key]
        part_class = get_row_label(labels.tables["performance"], row["load"]).lower()
        label = f"{get_row_label(table, key)} with {row['count']} {part_class}"
        labels.set_label(CARRIER_LABELS, key, label)
    return labels.get_label(CARRIER_LABELS, key)


def _get_warhead_label(key: str, labels: RowLabels) -> str:
    if key in warheads.BEAM_TABLES:
        return warheads.BEAM_TABLES[key]
    for table_id in (*warheads.TABLES, *warheads.BEAM_TABLES):
        table = labels.tables.get(table_id)
        if table and key in table["rows"]:
            labels.set_label(WARHEAD_LABELS, key, get_row_label(table, key))
            break
    return labels.get_label(WARHEAD_LABELS, key)
