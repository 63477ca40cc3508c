import json
from fractions import Fraction
from math import ceil
from random import Random

import pytest

from calc import calculate, with_house_rules
from calc.results import Grid
from calc.text.errors import InputError
from tests.calc import brute_force as brute
from tests.support import RULES, calculate_distribution, calculate_values

DICE_COUNTS = {"long-lance": 1, "standard": 2, "misericorde": 3, "emp": 1}
SALVO_CALCULATOR_ID = "heavy-missile-salvo"


def create_row_inputs(rows):
    inputs = {}
    for number, (missile, count) in enumerate(rows, 1):
        suffix = f"-{number}" if number > 1 else ""
        inputs |= {f"missile{suffix}": missile, f"count{suffix}": count}
    return inputs


def apply_house_rules(**tables):
    file = {"salvo": "house-rules", "version": 1, "game": "fullthrust", "rows": tables}
    return with_house_rules(RULES, json.dumps(file))


def enumerate_rolls(rows, pds, beams, scatterguns):
    """The missiles that no scattergun takes, and each one's roll or None."""
    missiles = [missile for missile, count in rows for _ in range(count)][scatterguns:]
    rolls = [brute.enumerate_dice(DICE_COUNTS[missile]) for missile in missiles]
    for shot, score in enumerate([4] * pds + [5] * beams if missiles else []):
        index = shot % len(missiles)
        rolls[index] = brute.combine_distributions(
            lambda roll, face, score=score: None if face >= score else roll,
            rolls[index],
            brute.enumerate_dice(1),
        )
    return missiles, rolls


def compute_hull_damage(hits, layers, share=Fraction(1, 2)):
    standing, hull = [layer for layer in layers if layer], 0
    for hit in hits:
        for first, points in ((0, ceil(hit * share)), (1, hit - ceil(hit * share))):
            for _ in range(points):
                layer = next((i for i in range(first, len(standing)) if standing[i]), None)
                if layer is None:
                    hull += 1
                else:
                    standing[layer] -= 1
    return hull


@pytest.mark.parametrize("seed", range(25))
def test_a_mixed_salvo_matches_brute_force(seed):
    random = Random(seed)
    kinds = [random.choice(["long-lance", "standard"]), *random.sample(sorted(DICE_COUNTS), 2)]
    rows = random.sample(list(zip(kinds, (random.randint(1, 2), 1, 1), strict=True)), 3)
    defences = {name: random.randint(0, maximum) for name, maximum in (("pds", 4), ("beams", 2))}
    defences["scatterguns"] = random.randint(0, 1)
    layers = random.choice([[0], [3], [7], [11], [4, 10], [6, 0, 2]])
    ship = {"armour": "/".join(map(str, layers)), "hull": 7, "screen": 1}
    missiles, rolls = enumerate_rolls(rows, **defences)

    def list_scores(results, *, emp):
        return [r for m, r in zip(missiles, results, strict=True) if r and (m == "emp") == emp]

    hull = brute.combine_distributions(
        lambda *results: compute_hull_damage(list_scores(results, emp=False), layers), *rolls
    )
    inputs = create_row_inputs(rows) | defences | ship
    assert calculate_distribution(SALVO_CALCULATOR_ID, inputs) == hull
    actual = calculate_values(SALVO_CALCULATOR_ID, inputs)
    assert actual["mean_hull"] == brute.compute_mean(hull)
    assert actual["kill_chance"] == sum(chance for total, chance in hull.items() if total >= 7)
    if "emp" in kinds:
        emp = brute.combine_distributions(
            lambda *results: min(
                3, sum((roll - 1) // 2 for roll in list_scores(results, emp=True))
            ),
            *rolls,
        )
        assert actual["mean_emp_hits"] == brute.compute_mean(emp)


@pytest.mark.parametrize("share", ["0", "1/3", "2/3", "3/4", "1"])
@pytest.mark.parametrize("damage", ["2D6", "1D3x3", "1D4+2"])
def test_any_armour_share_with_any_dice(share, damage):
    rules = apply_house_rules(
        figures={"armour-share": {"value": share}}, missiles={"standard": {"damage": damage}}
    )
    one = {"2D6": brute.enumerate_dice(2), "1D3x3": brute.enumerate_dice(1, 3, 3)}.get(damage)
    one = one or brute.add_distributions(brute.enumerate_dice(1, 4), {2: 1})
    shot_at = brute.combine_distributions(
        lambda roll, face: 0 if face >= 4 else roll, one, brute.enumerate_dice(1)
    )
    for armour in (2, 5, 8, 13):
        expected = brute.combine_distributions(
            lambda *hits, armour=armour: compute_hull_damage(hits, [armour], Fraction(share)),
            shot_at,
            one,
            one,
        )
        assert (
            calculate_distribution(
                SALVO_CALCULATOR_ID, {"count": 3, "pds": 1, "armour": armour}, rules
            )
            == expected
        )


def test_a_new_defence_is_offered_and_a_copied_fighter_rolls_by_group():
    rules = apply_house_rules(defences={"drones": {"copy": "fighters", "kills": "6"}})
    inputs = {"count": 1, "pds": 0, "drones": 2}
    assert calculate_values(SALVO_CALCULATOR_ID, inputs, rules)["stop_chance"] == Fraction(11, 36)
    assert calculate_values(SALVO_CALCULATOR_ID, inputs | {"fighter-dice": "group"}, rules)[
        "stop_chance"
    ] == Fraction(1, 6)


def find_grid(answer, title):
    [actual] = [e for e in answer.result.visualizations if isinstance(e, Grid) and e.title == title]
    return actual


def test_a_chance_just_below_the_target_is_not_rounded_up_to_it():
    answer = calculate(RULES, "heavy-missile-planner", {"missile": "long-lance", "pds": 3})
    assert (
        dict(find_grid(answer, "The chance with a few more or fewer missiles").rows)[11] == "89.99%"
    )


def test_the_planner_gives_each_type_with_its_reach_and_its_attack():
    ship = {"pds": 0, "armour": 0, "hull": 6, "wanted": 100}
    answer = calculate(RULES, "heavy-missile-planner", ship)
    types = find_grid(answer, "Each type")
    assert types.rows == [("Long Lance", 6, 96), ("Standard", 3, 60), ("Misericorde", 2, 24)]
    attack = calculate_values(SALVO_CALCULATOR_ID, types.links[2].inputs)
    assert (attack["mean_damage"], attack["kill_chance"]) == (21, 1)


def test_a_loadout_links_to_its_first_salvo():
    loadout = {"missile": "emp", "racks": 2, "missile-2": "misericorde", "racks-2": 0}
    loadout |= {"magazine-2": 5, "tubes": 3}
    [link] = calculate(RULES, "heavy-missile-fit-out", loadout).result.links
    assert link.inputs == {
        "missile": "emp",
        "count": "2",
        "missile-2": "misericorde",
        "count-2": "3",
    }


def test_a_total_says_that_it_leaves_out_salvo_launchers():
    mass = calculate(RULES, "heavy-missile-fit-out", {"sml": 1}).result.headline[0]
    assert (mass.datum, mass.caveat) == (8, "without Salvo launcher (SML)")


def test_the_planner_omits_another_type_that_cannot_launch():
    rules = apply_house_rules(figures={"move-cost": {"value": "2"}})
    answer = calculate(rules, "heavy-missile-planner", {"missile": "standard"})
    assert [row[0] for row in find_grid(answer, "Each type").rows] == ["Long Lance", "Standard"]
    with pytest.raises(InputError, match="it has 1, and the launch costs 2"):
        calculate(rules, "heavy-missile-planner", {"missile": "misericorde"})


def test_the_other_mountings_have_their_own_cost_and_name_an_unstated_one():
    title = "The same missiles, fitted other ways"
    loadout = {"racks": 1, "racks-2": 0, "magazine-2": 1}
    grid = find_grid(calculate(RULES, "heavy-missile-fit-out", loadout), title)
    assert grid.rows == [("All on racks", 4, 12, 1), ("1 HML", 4, 12, 2), ("2 HML", 6, 18, 1)]
    rules = apply_house_rules(launchers={"tubes": {"mass": "not stated"}})
    grid = find_grid(calculate(rules, "heavy-missile-fit-out", loadout), title)
    assert grid.rows[1] == ("1 HML, without Launcher (HML)", 2, 12, 2)


@pytest.mark.parametrize("seed", range(8))
def test_every_planner_link_opens_the_same_attack(seed):
    random = Random(seed)
    target = {name: random.randint(0, 3) for name in ("pds", "beams", "scatterguns", "fighters")}
    target |= {"hull": random.randint(1, 12), "armour": random.choice(["0", "4", "3/2"])}
    target |= {"fighter-dice": random.choice(["each", "group"]), "fighter-groups": 2}
    missile = random.choice(["long-lance", "standard", "misericorde"])
    answer = calculate(RULES, "heavy-missile-planner", target | {"missile": missile})
    nearby, types = (
        find_grid(answer, "The chance with a few more or fewer missiles"),
        find_grid(answer, "Each type"),
    )
    missiles = [missile] * len(nearby.rows) + ["long-lance", "standard", "misericorde"]
    counts = [row[0] for row in nearby.rows] + [row[1] for row in types.rows]
    for link, key, count in zip([*nearby.links, *types.links], missiles, counts, strict=True):
        expected = calculate_values(SALVO_CALCULATOR_ID, target | {"missile": key, "count": count})
        assert calculate_values(link.calculator, link.inputs) == expected


def test_the_reach_link_opens_an_attack_with_the_same_missile():
    [link] = calculate(RULES, "heavy-missile-reach", {"missile": "long-lance"}).result.links
    expected = calculate_values(SALVO_CALCULATOR_ID, {"missile": "long-lance"})
    assert calculate_values(link.calculator, link.inputs) == expected


@pytest.mark.parametrize("share", ["0", "1/3", "1/2", "3/4", "1"])
@pytest.mark.parametrize("hull", [3, 6, 8, 11])
def test_the_planner_matches_brute_force_on_each_side_of_every_kill_chance(share, hull):
    rules = apply_house_rules(figures={"armour-share": {"value": share}})
    for armour in (2, 5, 8):
        for count in (2, 3, 4):
            damage = brute.combine_distributions(
                lambda *hits, armour=armour: compute_hull_damage(hits, [armour], Fraction(share)),
                *[brute.enumerate_dice(1)] * count,
            )
            percent = 100 * sum(chance for total, chance in damage.items() if total >= hull)
            if not 1 <= percent <= 99:
                continue
            inputs = {"missile": "long-lance", "pds": 0, "armour": armour, "hull": hull}
            for target, expected in ((percent, count), (percent + Fraction(1, 1000), count + 1)):
                plan = calculate_values("heavy-missile-planner", inputs | {"wanted": target}, rules)
                assert plan["missiles"] == expected
