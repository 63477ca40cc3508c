"""Car Wars pieces of fight format 1."""

from collections.abc import Mapping
from fractions import Fraction

from calc.combat.codec import decode_value
from calc.combat.migration import FightMigration, LegacyFigure, LegacyPiece
from calc.combat.row_labels import RowLabels
from calc.dice.notation import parse_roll
from calc.games.carwars.combat.flights import (
    BallisticFlight,
    BallisticStage,
    CruiseFlight,
    CruiseStage,
    FallingWarhead,
    Flight,
)
from calc.games.carwars.combat.state import LaunchOrder, UnitState, WarheadHits, WeaponSettings
from calc.games.carwars.rules.design import (
    SIDES,
    Armour,
    BallisticMissile,
    CruiseMissile,
    Missile,
    MissileLoad,
    PedestrianDesign,
    UnitDesign,
    VehicleDesign,
    WarheadKind,
)
from calc.games.carwars.rules.flight import MAX_RANGE_MILES, Airframe
from calc.text.formatting import format_signed
from calc.text.parsing import normalize_text
from calc.text.units import parse_quantity

# Format 1 stored inputs as they were typed, and these words could accompany a number.
UNIT_NAMES = ("miles", "range", "+", "weapon's", "to-hit", "other", "modifiers", "shots")


class CarWarsMigration(FightMigration[UnitDesign, UnitState, Flight]):
    def convert_unit(self, piece: LegacyPiece, labels: RowLabels) -> tuple[UnitDesign, UnitState]:
        kind, size = piece.get_fact("kind"), piece.get_figure("size").value
        stores = piece.list_figures("store")
        design: UnitDesign
        if kind == "pedestrian":
            design, armour = PedestrianDesign(piece.get_figure("dp").capacity, size), {}
        else:
            pools = {side: piece.get_figure(f"armour {side}") for side in SIDES}
            armour = {side: int(pool.value) for side, pool in pools.items()}
            loads = tuple(_convert_load(piece, store, labels) for store in stores)
            capacities = Armour(*(pool.capacity for pool in pools.values()))
            design = VehicleDesign(capacities, size, kind == "large", loads)
        hits = []
        for name, quantity in _collect_figures(piece, "hits ").items():
            warhead, landing = name.split()
            record = {"warhead": warhead, "landing": landing, "quantity": quantity}
            hits.append(decode_value(WarheadHits, record, "hits"))
        return design, UnitState(
            dp=piece.get_integer("dp", 0),
            armour=armour,
            stock=tuple(int(store.value) for store in stores),
            penetration=_collect_figures(piece, "through "),
            stun=piece.get_integer("stun", 0),
            fire=_collect_figures(piece, "fire "),
            warhead_hits=tuple(hits),
            launch_order=_convert_launch_order(piece.facts),
            weapon=_convert_weapon(piece.facts),
            speed_modifier=int(piece.facts.get("speed-modifier", 0)),
        )

    def convert_flight(self, piece: LegacyPiece, labels: RowLabels) -> Flight:
        missile, stage = _convert_missile(piece, ""), piece.get_fact("stage")
        minutes, airframe, capacity = Fraction(0), Airframe(0, 0), Airframe(0, 0)
        if stage not in ("missed", "warhead"):
            minutes, dp = piece.get_figure("minutes").value, piece.get_figure("dp")
            airframe = Airframe(piece.get_integer("armour", 0), int(dp.value))
            armour = piece.get_figure("armour").capacity if missile.kind == "cruise" else 0
            capacity = Airframe(armour, dp.capacity)
        common = (_convert_target(piece.get_fact("target")), minutes, airframe, capacity)
        if missile.kind == "ballistic":
            pools = (pool for pool in piece.figures if pool.key.startswith("decoys "))
            warheads = tuple(map(_convert_warhead, pools))
            return BallisticFlight(
                *common, missile, decode_value(BallisticStage, stage, "stage"), warheads
            )
        return CruiseFlight(
            *common,
            missile,
            decode_value(CruiseStage, stage, "stage"),
            is_radar_jammed=piece.facts.get("jamming") == "radar",
            climb_turn_count=piece.get_integer("climbing", 0),
            jamming_roll_count=piece.get_integer("jammed", 0),
        )


def _collect_figures(piece: LegacyPiece, prefix: str) -> dict[str, int]:
    figures = (figure for figure in piece.figures if figure.key.startswith(prefix))
    return {figure.key.removeprefix(prefix): int(figure.value) for figure in figures}


def _convert_missile(piece: LegacyPiece, prefix: str) -> Missile:
    def get_fact(name: str) -> str:
        return piece.get_fact(prefix + name)

    if get_fact("kind") == "cruise":
        return CruiseMissile(get_fact("missile"), get_fact("warhead"), int(get_fact("targeting")))
    return BallisticMissile(get_fact("missile"), int(get_fact("hicap")), int(get_fact("nuclear")))


def _convert_load(piece: LegacyPiece, store: LegacyFigure, labels: RowLabels) -> MissileLoad:
    missile = _convert_missile(piece, f"{store.key} ")
    if missile.kind == "cruise":
        model, _, warhead = store.label.removesuffix(")").partition(" cruise (")
        if missile.targeting:
            warhead = warhead.removesuffix(f", {format_signed(missile.targeting)}")
        labels.set_label("warheads", missile.warhead, warhead)
    else:
        model = store.label.rpartition(" (")[0]
    labels.set_label(missile.kind, missile.model, model)
    return MissileLoad(missile, store.capacity)


def _convert_warhead(pool: LegacyFigure) -> FallingWarhead:
    _, kind, number = pool.key.split()
    return FallingWarhead(
        decode_value(WarheadKind, kind, "warhead"), int(number), int(pool.value), pool.capacity
    )


def _convert_target(target: str) -> str | None:
    return None if target == "coordinates" else target


def _convert_launch_order(facts: Mapping[str, str]) -> LaunchOrder | None:
    if "range" not in facts:
        return None
    return LaunchOrder(_convert_target(facts["target"]), _parse_input(facts["range"]))


def _convert_weapon(facts: Mapping[str, str]) -> WeaponSettings | None:
    if "weapon to-hit" not in facts:
        return None
    names = ("to-hit", "modifier", "shots")
    to_hit, modifier, shot_count = (int(_parse_input(facts[f"weapon {name}"])) for name in names)
    damage, proximity = facts.get("weapon damage"), facts.get("weapon proximity")
    if damage is not None:
        damage = str(parse_roll(normalize_text(damage)))
    has_fuze = None if proximity is None else proximity == "yes"
    return WeaponSettings(to_hit, modifier, shot_count, damage, has_fuze)


def _parse_input(text: str) -> Fraction:
    return parse_quantity(normalize_text(text), MAX_RANGE_MILES, UNIT_NAMES)
