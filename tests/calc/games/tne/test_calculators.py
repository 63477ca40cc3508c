"""TNE: salvos against a brute force, the order of the dice, reasons, next steps and copied rows."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod
from random import Random

import pytest

from calc import calculate, registry
from calc.house_rules.apply import apply_strictly
from calc.house_rules.serialization import HouseRules
from calc.results import Grid, OddsChart
from tests.support import RULES, calculate_values

# From the article, at TL 11 and 4 bands against a 2 G, 400-ton ship, with a stock shot Easy:
# final level, defence phases, the damage that a success may do, and whether it kills outright.
SHOTS = {
    "KE": ("formidable", 1, [3560], True),
    "KE(HE)": ("impossible", 5, [1960], True),
    "cannister": ("average", 1, [118 * hits for hits in range(1, 7)], False),
    "SFF": ("difficult", 1, [236 * hits for hits in range(1, 7)], False),
    "nuclear": ("difficult", 1, [106 * 9], False),
}


def list_outcomes(missile, to_hit, shot_down):
    """Each outcome of one missile's rolls, as (hits, kills, damage), with its chance."""
    level, phases, damages, kills = SHOTS[missile]
    chances = Counter()
    for *phase_results, hits in product((True, False), repeat=phases + 1):
        chance = prod(shot_down if is_stopped else 1 - shot_down for is_stopped in phase_results)
        chance *= to_hit[level] if hits else 1 - to_hit[level]
        is_landed = hits and not any(phase_results)
        for damage in damages:
            chances[(1, kills, damage) if is_landed else (0, False, 0)] += chance / len(damages)
    return chances.items()


@pytest.mark.parametrize("seed", range(12))
def test_a_mixed_salvo_matches_a_brute_force(seed):
    random = Random(seed)
    rows = [(random.choice(list(SHOTS)), count) for count in random.choice(((2, 1), (1, 1, 2)))]
    to_hit = {level: Fraction(random.randint(1, 99), 100) for level, *_ in SHOTS.values()}
    shot_down = Fraction(random.randint(0, 60), 100)
    inputs = {"base-difficulty": "easy", "shot-down": shot_down * 100}
    inputs |= {f"hit-{level}": chance * 100 for level, chance in to_hit.items()}
    for row, (missile, count) in enumerate(rows, 1):
        inputs |= {f"missile-{row}": missile, f"count-{row}": count}
    totals, expected = Counter(), Counter()
    missile_outcomes = [
        list_outcomes(missile, to_hit, shot_down) for missile, count in rows for _ in range(count)
    ]
    for combination in product(*missile_outcomes):
        chance = prod(chance for _, chance in combination)
        hits, kills, damage = map(sum, zip(*(outcome for outcome, _ in combination), strict=True))
        totals[damage] += chance
        expected["hit_chance"] += chance if hits else 0
        expected["kill_chance"] += chance if kills else 0
        expected["mean_missiles_hit"] += chance * hits
        expected["mean_total"] += chance * damage
    assert expected.items() <= calculate_values("tne-attack", inputs).items()
    _, odds = calculate(RULES, "tne-attack", inputs).result.visualizations
    assert isinstance(odds, OddsChart)
    assert {
        t: Fraction(odds.distribution.get_weight(t), odds.distribution.total_weight) for t in totals
    } == totals


def test_dice_go_phase_by_phase_then_to_hit_then_hits():
    inputs = {"missile": "cannister", "count": 2, "missile-2": "KE", "speed": 4, "shot-down": 30}
    inputs |= {"base-difficulty": "easy", "hit-average": 60, "hit-formidable": 20}
    inputs |= {"resolve": "typed", "rolled": "31 30 99  50 00  60 21  4"}
    assert [(t.purpose, t.verdict) for t in calculate(RULES, "tne-attack", inputs).rolls] == [
        ("Defensive fire at missile 1, phase 1 of 2, on 30 or less", "miss"),
        ("Defensive fire at missile 2, phase 1 of 2, on 30 or less", "shot down"),
        ("Defensive fire at missile 3, phase 1 of 2, on 30 or less", "miss"),
        ("Defensive fire at missile 1, phase 2 of 2, on 30 or less", "miss"),
        ("Defensive fire at missile 3, phase 2 of 2, on 30 or less", "miss"),
        ("Missile 1 to hit, on 60 or less", "hit"),
        ("Missile 3 to hit, on 20 or less", "miss"),
        ("Number of hits from missile 1", ""),
    ]
    expected = {"through": 2, "missiles_hit": 1, "hits_dealt": 4, "total": 4 * 78, "kill": False}
    assert expected.items() <= calculate_values("tne-attack", inputs).items()


def get_value(calculator, name, inputs):
    return next(v for v in calculate(RULES, calculator, inputs).result.values if v.name == name)


def get_grids(calculator, inputs):
    visualizations = calculate(RULES, calculator, inputs).result.visualizations
    return {grid.title: grid for grid in visualizations if isinstance(grid, Grid)}


def test_a_mixed_salvo_lists_each_type():
    inputs = {"count": 2, "missile-2": "nuclear", "burst-2": "contact", "missile-3": "KE(HE)"}
    ke, nuclear, slow = get_grids("tne-attack", inputs | {"target-g": 5})["Each type"].rows
    assert ke == ("2 × KE", "Damage per hit: 3,560", "+3", "8", "1", "destroyed")
    assert all(figure in nuclear[1] for figure in ("8,100", "16,000", "1/4"))
    assert slow[1] == "Intercepts: no"


def test_a_total_says_what_it_leaves_out():
    laser = {"missile-2": "laser", "laser-g-turns": 12}
    assert (
        get_value("tne-attack", "mean_total", laser).caveat
        == "if all hit; without Detonation laser"
    )
    assert get_value("tne-loadout", "price", {"missile-2": "laser"}).caveat.endswith(
        "Detonation laser"
    )
    aimed = {"base-difficulty": "easy", "hit-formidable": 50}
    assert get_value("tne-attack", "hit_chance", aimed).caveat == "with no defensive fire"
    assert not get_value("tne-attack", "hit_chance", aimed | {"shot-down": 0}).caveat


def test_a_large_mix_still_has_its_chances_and_mean():
    inputs = {"count": 30, "missile-2": "cannister", "count-2": 35, "speed": 3}
    inputs |= {"missile-3": "SFF", "count-3": 35, "base-difficulty": "easy"}
    inputs |= {"hit-average": 50, "hit-difficult": 50, "hit-formidable": 50}
    actual = calculate_values("tne-attack", inputs)
    assert actual["kill_chance"] == 1 - Fraction(1, 2**30)
    assert actual["mean_total"] == (30 * 2000 + 35 * (65 + 131) * Fraction(7, 2)) / 2


@pytest.mark.parametrize("burst", ["contact", "close"])
def test_x_rays_are_given_with_their_penetration(burst):
    assert "1/4" in get_value("xray-concussion", "xray_damage", {"burst": burst}).unit
    assert "1/4" in get_value("tne-attack", "xray_damage", {"missile": "nuke", "burst": burst}).unit


def test_a_figure_is_not_rounded_on_to_a_threshold():
    assert get_value("tne-attack", "speed", {"speed": "5.9999"}).shown == "5.9999"
    dose = {"hull": "other", "hull-divisor": "300.0003"}
    assert get_value("xray-concussion", "dose_rem", dose).shown == "999.999"


def test_best_value_shows_its_formulas_and_why_a_missile_is_left_out():
    actual = get_grids("tne-best-value", {"base-difficulty": "difficult", "target-g": 5})
    formulas = {row[0]: row[-1] for row in actual["The best version of each type"].rows}
    assert (
        formulas["Cannister"] == "100 damage × 3.5 hits × 1/2 for difficulty ÷ 45 thousand credits"
    )
    reasons = dict(actual["Missiles left out, and why"].rows)
    assert reasons["KE"] == "Difficult +3 is harder than Impossible, so it always misses."
    assert reasons["KE(HE)"] == "It has 5 G-turns left, and needs more than the target's 5 G."
    assert "core book" in reasons["Detonation laser"]


def test_each_row_of_best_value_opens_the_attack_that_it_describes():
    inputs = {"tl": 9, "range": 3, "target-g": 1, "tons": 5000, "approach": 4, "director": 1}
    inputs |= {"base-difficulty": "average", "laser-g-turns": 9}
    inputs |= {"laser-price": 70000, "laser-damage": 40}
    ranking = get_grids("tne-best-value", inputs)["The best version of each type"]
    assert len(ranking.rows) == 8
    for (_, worth, *_), link in zip(ranking.rows, ranking.links, strict=True):
        attack = calculate_values(link.calculator, link.inputs)
        damage = attack.get("mean_total") or attack.get("damage")
        damage = damage or attack["physical_damage"] + attack["xray_damage"] * attack["areas"]
        asset = Fraction(4, 2 ** (1 + attack["shift"]))
        assert worth == damage * asset * 1000 / attack["price"]


def test_a_loadout_reaches_its_damage_with_nothing_typed_twice():
    inputs = {"missile": "LGB", "missile-2": "nuclear", "warhead-2": "50kt", "count-2": 3, "tl": 8}
    [link] = calculate(RULES, "tne-loadout", inputs).result.links
    attack = calculate(RULES, link.calculator, {**link.inputs, "tons": 1000}).result
    assert {"price": 535_000, "total": 3 * 400 * 9}.items() <= {
        v.name: v.datum for v in attack.values
    }.items()
    assert (
        calculate_values(attack.links[0].calculator, attack.links[0].inputs)["xray_damage"] == 400
    )


def calculate_with_house_rules(rows, calculator, inputs):
    game = apply_strictly(RULES["tne"], HouseRules("tne", rows, {}), registry).game
    return {v.name: v.datum for v in calculate({"tne": game}, calculator, inputs).result.values}


@pytest.mark.parametrize(
    ("calculator", "table", "field", "row", "inputs"),
    [
        *(("tne-attack", "traits", "missile", kind, {}) for kind in SHOTS),
        ("tne-attack", "traits", "missile", "laser", {"laser-g-turns": 9}),
        ("kinetic-damage", "traits", "missile", "SFF", {}),
        ("tne-surface-strike", "traits", "missile", "LGB", {}),
        ("xray-concussion", "bursts", "burst", "contact", {}),
        ("xray-concussion", "bursts", "burst", "far", {}),
        ("tne-attack", "ladder", "base-difficulty", "easy", {}),
    ],
)
def test_a_copied_row_behaves_like_its_original(calculator, table, field, row, inputs):
    copied = calculate_with_house_rules(
        {table: {"mine": {"copy": row}}}, calculator, inputs | {field: "mine"}
    )
    assert copied == calculate_values(calculator, inputs | {field: row})


def test_a_missile_that_does_not_crater_makes_no_direct_kill():
    actual = calculate_with_house_rules(
        {"traits": {"KE": {"cratering": "no"}}}, "kinetic-damage", {}
    )
    assert actual["direct_kill"] == "none"
    assert "crater_cm" not in actual
