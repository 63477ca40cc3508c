"""Phase World pieces of fight format 1, in which a key's presence encoded a phase."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from calc.combat.migration import FightMigration, LegacyPiece
from calc.combat.row_labels import RowLabels
from calc.games.phaseworld.combat.state import (
    CARRIER_LABELS,
    WARHEAD_LABELS,
    Course,
    Emission,
    FtlDrive,
    MissileFlight,
    ShipState,
    SublightDrive,
    Targeting,
)
from calc.games.phaseworld.rules.design import (
    CustomWarhead,
    DamagePool,
    Emitter,
    ListedWarhead,
    MissileStore,
    MissileType,
    ShipDesign,
)


class PhaseWorldMigration(FightMigration[ShipDesign, ShipState, MissileFlight]):
    def convert_unit(self, piece: LegacyPiece, labels: RowLabels) -> tuple[ShipDesign, ShipState]:
        hull = piece.get_figure("hull")
        facts: Mapping[str, Any] = piece.facts  # decoding the result checks the literals
        pools = [pool for pool in piece.list_figures("pool") if pool.key != "hull"]
        stores = []
        for store in piece.list_figures("store"):
            missile_type = _convert_missile_type(facts, f"{store.key} ")
            _extract_labels(missile_type, store.label, labels)
            stores.append(MissileStore(missile_type, store.capacity))
        design = ShipDesign(
            hull=hull.capacity,
            pools=tuple(DamagePool(pool.label, pool.capacity) for pool in pools),
            stores=tuple(stores),
            tons=piece.get_integer("tons"),
            launcher_count=piece.get_integer("launchers"),
            strike_number=piece.get_integer("strike-number"),
            target_kind=piece.get_fact("kind"),
            is_impervious=piece.get_fact("impervious") == "yes",
        )
        pool_indexes = {pool.key: index for index, pool in enumerate(pools)}
        distance = facts.get("distance")
        state = ShipState(
            hull=int(hull.value),
            pools=tuple(int(pool.value) for pool in pools),
            stock=tuple(int(store.value) for store in piece.list_figures("store")),
            ftl_speed=piece.get_integer("speed"),
            held_turns=piece.get_integer("held"),
            reset_turns=piece.get_integer("reset"),
            launched_count=piece.get_integer("fired"),
            well_hit_count=piece.get_integer("wells"),
            well_damage=piece.get_integer("well-damage"),
            last_target_id=facts.get("target"),
            last_distance=_parse_decimal(distance) if distance else None,
            last_environment=facts.get("where"),
            last_pool_index=pool_indexes.get(facts.get("struck", "")),
            powered_dodge=_find_integer_fact(piece, "dodges powered"),
            unpowered_dodge=_find_integer_fact(piece, "dodges coasting"),
            minimal_damage=_find_integer_fact(piece, "minimal"),
        )
        return design, state

    def convert_flight(self, piece: LegacyPiece, labels: RowLabels) -> MissileFlight:
        environment: Any = piece.get_fact("where")
        return MissileFlight(
            missile_type=_convert_missile_type(piece.facts, ""),
            environment=environment,
            drive=_convert_drive(piece),
            targeting=_convert_targeting(piece) if "target" in piece.facts else None,
            emission=_convert_emission(piece) if "switch" in piece.facts else None,
        )


def _convert_missile_type(all_facts: Mapping[str, Any], prefix: str) -> MissileType:
    """A store's facts have its key as their `prefix`."""
    facts = {k.removeprefix(prefix): fact for k, fact in all_facts.items() if k.startswith(prefix)}
    payload: Emitter | CustomWarhead | ListedWarhead
    if "emitter" in facts:
        payload = Emitter(facts["emitter"], facts.get("carrier"))
    elif "dice" in facts:
        is_energy = facts["impervious"] == "minimal"
        payload = CustomWarhead(facts["dice"], is_energy, facts.get("family"))
    else:
        payload = ListedWarhead(facts["warhead"])
    return MissileType(facts["missile"], payload, "ftl" in facts, facts.get("guidance"))


def _extract_labels(missile_type: MissileType, store_label: str, labels: RowLabels) -> None:
    """The inverse of `format_store_label`."""
    payload = missile_type.payload
    title = store_label.removeprefix("FTL ") if missile_type.is_ftl else store_label
    if missile_type.guidance:
        title, _, guidance_label = title.rpartition(", ")
        labels.set_label("guidance", missile_type.guidance, guidance_label)
    if isinstance(payload, ListedWarhead):
        labels.set_label(WARHEAD_LABELS, payload.key, title)
    elif isinstance(payload, CustomWarhead):
        labels.set_label(
            "performance", missile_type.missile, title.removesuffix(f" {payload.dice}")
        )
    elif payload.carrier:
        labels.set_label(CARRIER_LABELS, payload.carrier, title.removesuffix(f" {payload.kind}"))
    else:
        labels.set_label(
            "performance", missile_type.missile, title.removesuffix(f" {payload.kind}")
        )


def _convert_drive(piece: LegacyPiece) -> SublightDrive | FtlDrive | None:
    if piece.has_figure("fuel"):
        return FtlDrive(
            fuel=piece.get_integer("fuel"),
            speed=piece.get_integer("speed"),
            fuel_per_turn=int(piece.get_fact("burn")),
            launcher_speed=int(piece.get_fact("launcher-speed")),
        )
    return SublightDrive(piece.get_integer("power")) if piece.has_figure("power") else None


def _convert_targeting(piece: LegacyPiece) -> Targeting:
    course = None
    if piece.has_figure("arrival"):
        distance, powered_range = piece.get_figure("distance"), piece.get_figure("range")
        course = Course(distance.value, powered_range.value, piece.get_integer("arrival"))
    return Targeting(
        target_id=piece.get_fact("target"),
        launch_turn=int(piece.get_fact("launched")),
        strike_number=int(piece.get_fact("strike-number")),
        course=course,
        attacks_per_turn=_find_integer_figure(piece, "attacks"),
        attack_count=piece.get_integer("attacked", 0),
    )


def _convert_emission(piece: LegacyPiece) -> Emission:
    return Emission(
        linger_turns=int(piece.get_fact("linger")),
        is_on=piece.get_fact("switch") == "on",
        turns_left=_find_integer_figure(piece, "linger"),
        part_count=_find_integer_figure(piece, "parts"),
    )


def _find_integer_figure(piece: LegacyPiece, key: str) -> int | None:
    return piece.get_integer(key) if piece.has_figure(key) else None


def _find_integer_fact(piece: LegacyPiece, name: str) -> int | None:
    return int(piece.facts[name]) if piece.facts.get(name) else None


def _parse_decimal(text: str) -> Fraction:
    """Such as 1,000.5. `Fraction` alone would also accept an exponent of any size."""
    whole, _, decimals = text.replace(",", "").partition(".")
    return Fraction(int(whole + decimals), 10 ** len(decimals))
