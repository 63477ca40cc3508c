"""Converts a ship or fleet file of the Full Thrust Ship Builder (ftLibShip) to a force."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from calc.combat.force import Force, UnitInputs, check_unit_count, parse_force_name
from calc.games.fullthrust import fields
from calc.games.fullthrust.forces.fields import LATER_RACKS, POINTS, UNTRACKED
from calc.games.fullthrust.rules.design import DEFAULT_HULL_ROW_COUNT, Armament, MissileLoad
from calc.games.fullthrust.rules.fitting import compute_cost
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError, quote_text
from calc.text.parsing import normalize_key, normalize_text

type JsonObject = dict[str, Any]

SYSTEM_LISTS = ("systems", "weapons", "ordnance")
CRAFT_LISTS = {"fighters": "fighter group", "gunboatSquadrons": "gunboat squadron"}
MAPPED_KEYS = ("name", "class", "points", "hull", "armour", *SYSTEM_LISTS, *CRAFT_LISTS)
BOOKKEEPING_KEYS = ("cpv", "orientation", "uuid", "silhouette", "hashseed")
INPUTS_BY_SYSTEM = {"pds": "pds", "scattergun": "scatterguns", "salvolauncher": "sml"}
INPUTS_BY_CLASS_1_WEAPON = {"beam": "beams", "kgun": "k-guns"}
ACRONYMS = ("adfc", "ads", "amt", "ecm", "emp", "ftl", "mkp", "pbl")


def import_ship_builder_file(data: object, rules: RuleSet) -> Force:
    if not isinstance(data, dict) or not any(key in data for key in ("ships", *MAPPED_KEYS[1:])):
        raise ValidationError("That file is neither a force nor a Ship Builder ship or fleet.")
    ships = _get_objects(data, "ships") if "ships" in data else [data]
    check_unit_count(len(ships))
    units = []
    for number, ship in enumerate(ships, 1):
        try:
            units.append(_convert_ship(ship, rules))
        except ValidationError as error:
            name = f" ({quote_text(_get_name(ship))})" if _get_name(ship) else ""
            raise ValidationError(f"Ship {number}{name}: {error}") from None
    return Force(rules.game["id"], parse_force_name(_get_name(data)), "", tuple(units))


def _convert_ship(ship: JsonObject, rules: RuleSet) -> UnitInputs:
    hull = ship.get("hull")
    if not isinstance(hull, dict):
        raise ValidationError("It has no hull. Give it one in the Ship Builder.")
    counts, untracked = Counter[str](), Counter[str]()
    for system in (system for key in SYSTEM_LISTS for system in _get_objects(ship, key)):
        if name := _find_input_name(system):
            is_screen = name == fields.SCREEN.name
            counts[name] += _parse_count(system.get("level", 1), "level") if is_screen else 1
        untracked.update(_describe_untracked_parts(system, name))
    layers = _read_armour(ship)
    untracked.update(_describe_untracked_properties(ship, hull))
    if any(regenerative for _, regenerative in layers):
        untracked["regeneration of armour"] = 1
    texts = {
        "name": _get_name(ship),
        "hull": str(_parse_count(hull.get("points"), "hull.points")),
        "hull-rows": str(_parse_count(hull.get("rows", DEFAULT_HULL_ROW_COUNT), "hull.rows")),
        "armour": fields.format_layers([sum(layer) for layer in reversed(layers)]),
        **{name: str(count) for name, count in counts.items()},
        UNTRACKED.name: ", ".join(f"{s} ({n})" if n > 1 else s for s, n in untracked.items()),
    }
    if ship.get("points") is not None:
        points = _parse_count(ship["points"], "points")
        texts[POINTS.name] = str(points - _compute_ordnance_points(rules, counts, points))
    return {name: text for name, text in texts.items() if text}


def _compute_ordnance_points(rules: RuleSet, counts: Counter[str], ship_points: int) -> int:
    """The ship's points include these, and a force charges for them again."""
    racks = MissileLoad("", counts[fields.RACKS.name] + counts[LATER_RACKS.name], 0)
    points = compute_cost(rules, Armament((racks,), 0, counts["sml"])).points
    if points > ship_points:
        raise ValidationError(f"“points” is {ship_points}, but its ordnance alone costs {points}.")
    return points


def _find_input_name(system: JsonObject) -> str | None:
    name = normalize_key(normalize_text(str(system.get("name"))))
    if name == "screen":
        return fields.SCREEN.name
    if name == "missile":
        return LATER_RACKS.name if system.get("modifier") else fields.RACKS.name
    if name in INPUTS_BY_CLASS_1_WEAPON and _parse_count(system.get("class"), "class") == 1:
        return INPUTS_BY_CLASS_1_WEAPON[name]
    return INPUTS_BY_SYSTEM.get(name)


def _describe_untracked_parts(system: JsonObject, input_name: str | None) -> Iterator[str]:
    name = _format_system_name(str(system.get("name", "unnamed system")))
    if input_name is not None:
        yield from (f"{key} {name} effect" for key in ("advanced", "area") if system.get(key))
    elif name == "magazine":
        yield "salvo missile magazine"
    elif "class" in system:
        yield f"class-{system['class']} {name}"
    elif "thrust" in system:
        yield f"thrust-{system['thrust']} {name}"
    else:
        yield f"{system.get('type', '')} {name}".lstrip()


def _describe_untracked_properties(ship: JsonObject, hull: JsonObject) -> Iterator[str]:
    for key, label in CRAFT_LISTS.items():
        yield from (label for _ in _get_objects(ship, key))
    if str(hull.get("stealth", "0")) != "0":
        yield f"level-{hull['stealth']} stealth hull"
    if hull.get("streamlining", "none") != "none":
        yield f"{hull['streamlining']} streamlining"
    for key, value in ship.items():
        if value and key not in (*MAPPED_KEYS, *BOOKKEEPING_KEYS):
            yield f"{key} {value}" if key == "mass" else _format_system_name(key)


def _format_system_name(name: str) -> str:
    return name.upper() if name in ACRONYMS else re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower()


def _read_armour(ship: JsonObject) -> list[list[int]]:
    """A pair of standard and regenerative boxes for each layer, innermost first."""
    layers = ship.get("armour") or []
    if not isinstance(layers, list) or not all(
        isinstance(layer, list) and len(layer) == 2 for layer in layers
    ):
        raise ValidationError("“armour” must be a list of [standard, regenerative] pairs.")
    return [[_parse_count(boxes, "armour") for boxes in layer] for layer in layers]


def _get_name(data: JsonObject) -> str:
    return str(data.get("name") or "").strip() or str(data.get("class") or "").strip()


def _get_objects(data: JsonObject, key: str) -> list[JsonObject]:
    items = data.get(key) or []
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise ValidationError(f"“{key}” must be a list of objects.")
    return items


def _parse_count(value: object, path: str) -> int:
    if match := re.fullmatch(r"([0-9]{1,9})(\.0+)?", str(value).strip()):
        return int(match[1])
    shown = "nothing" if value is None else quote_text(str(value))
    raise ValidationError(f"“{path}” must be a whole number of 0 or more, got {shown}.")
