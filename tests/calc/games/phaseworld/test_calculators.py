"""Phase World volleys against a brute force, their order of play, and the links between them."""

import json
from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest
from icepool import Die, d

from calc import InputError, calculate, with_house_rules
from calc.dice import mixtures
from calc.dice.rollers import OddsRoller
from calc.games.phaseworld.rules import attack, striking, warheads
from calc.results import OddsChart
from calc.rules.rule_set import RuleSet
from tests.support import RULES, calculate_values

VOLLEY, PLANNER = "phase-world-volley", "phase-world-planner"
DAMAGE = {
    "anti-matter-medium": (2 @ d(6)) * 100,
    "anti-matter-multi": (5 @ d(6)) * 100,
    "k-hex-ap-long": (5 @ d(6)) * 10,
    "tachyon": d(4) * 100,
}


def create_conditional_die(passes, die):
    return passes.if_else(die, 0)


def enumerate_damage(warheads, decoys, shot_down, *, is_shared_roll, failures):
    """Smart missiles, with 12 to strike, at a target that dodges on 16."""
    strikes, beam_strikes, undodged = d(20) + 5 >= 12, d(20) >= 12, d(20) < 16

    def create_missile_die(warhead):
        damage = DAMAGE[warhead]
        if warhead == "tachyon":
            damage = 8 @ create_conditional_die(
                beam_strikes, create_conditional_die(undodged, damage)
            )
        elif not is_shared_roll:
            damage = create_conditional_die(
                strikes, damage if "multi" in warhead else create_conditional_die(undodged, damage)
            )
        return create_conditional_die(d(100) > 1, damage) if failures else damage

    def create_volley_die(survivors):
        def sum_damage(*kinds):
            return sum(
                (create_missile_die(warhead) for warhead in survivors if warhead in kinds), Die([0])
            )

        plain, multi = (
            sum_damage("anti-matter-medium", "k-hex-ap-long"),
            sum_damage("anti-matter-multi"),
        )
        shared = (
            create_conditional_die(strikes, multi + create_conditional_die(undodged, plain))
            if is_shared_roll
            else plain + multi
        )
        return shared + sum_damage("tachyon")

    flying = [*warheads, *["decoy"] * decoys]
    survivor_counts = Counter(combinations(flying, len(flying) - shot_down))
    return Die(
        [create_volley_die(survivors) for survivors in survivor_counts],
        times=list(survivor_counts.values()),
    )


@pytest.mark.parametrize("seed", range(16))
def test_a_mixed_volley_equals_a_brute_force(seed):
    random = Random(seed)
    rows = [(warhead, random.randint(1, 2)) for warhead in random.sample(list(DAMAGE), 2)]
    decoys, shot_down, is_shared_roll, failures = (
        random.randint(0, 2),
        random.randint(0, 2),
        seed % 2,
        seed % 3,
    )
    inputs = {"strike-number": 12, "dodges-on": 16, "decoys": decoys, "shot-down": shot_down}
    inputs |= {
        "strike-rolls": "once" if is_shared_roll else "each",
        "failures": bool(failures),
        "mdc": 900,
    }
    for suffix, (warhead, count) in zip(("", "-2"), rows, strict=True):
        inputs |= {f"warhead{suffix}": warhead, f"count{suffix}": count}
    warheads = [warhead for warhead, count in rows for _ in range(count)]
    expected = enumerate_damage(
        warheads, decoys, shot_down, is_shared_roll=is_shared_roll, failures=failures
    )
    [odds] = calculate(RULES, VOLLEY, inputs).result.visualizations
    actual = {
        t: Fraction(odds.distribution.get_weight(t), odds.distribution.total_weight)
        for t in odds.distribution.iterate_totals()
    }
    assert actual == {total: expected.probability(total) for total in expected}
    assert calculate_values(VOLLEY, inputs)["mean_damage"] == expected.mean()
    assert calculate_values(VOLLEY, inputs)["kill_chance"] == expected.probability(">=", 900)


@pytest.mark.parametrize("by_hits", [False, True])
@pytest.mark.parametrize("seed", range(12))
def test_both_ways_of_summing_rolls_that_may_miss_are_exact(seed, by_hits, monkeypatch):
    monkeypatch.setattr(
        mixtures._Scenario, "choose_strategy", lambda *_: mixtures._Strategy(0, by_hits)
    )
    random, groups, expected = Random(seed), [], Die([0])
    for _ in range(1 + seed % 2):
        dice, sides, multiplier, bonus, missile_count = (
            random.randint(1, maximum) for maximum in (4, 6, 3, 5, 4)
        )
        die = {face * multiplier: 1 for face in range(1, sides + 1)}
        groups.append(
            mixtures.MissileGroup([({bonus: 1}, 1), (die, dice)], Fraction(1, 3), missile_count)
        )
        expected += missile_count @ create_conditional_die(d(3) == 1, dice @ Die(die) + bonus)
    lazy = mixtures.LazyDistribution([(Fraction(1), groups)])
    expanded = lazy.try_expand()
    assert list(expanded.iterate_totals()) == list(expected)
    for total in range(-1, expected.max_outcome() + 2):
        chance = expected.probability(">=", total)
        assert lazy.get_chance_at_least(total) == expanded.get_chance_at_least(total) == chance


def test_every_phase_is_rolled_before_the_next():
    inputs = {"count": 3, "needs": 10, "failures": "yes", "dodges-on": 15, "resolve": "typed"}
    answer = calculate(RULES, VOLLEY, inputs | {"rolled": "50 1 50  10 20  15 14  1 2 3"})
    assert [roll.purpose.split(",")[0] for roll in answer.rolls] == [
        *(f"Failure of missile {number}" for number in (1, 2, 3)),
        *(f"Strike by missile {number}" for number in (1, 3)),
        *(f"Dodge against missile {number}" for number in (1, 3)),
        "Damage from missile 3",
    ]
    assert [value.datum for value in answer.result.headline] == [600, 1]


def test_each_row_of_a_volley_has_its_own_guidance():
    rules = RuleSet(RULES["phaseworld"])
    warhead = warheads.get_listed_warhead(rules, "anti-matter-heavy")
    counts = {None: 1, "smart": 2, "brilliant": 4}
    rows = [attack.VolleyRow(warhead, count, guidance) for guidance, count in counts.items()]
    volley = attack.Attack(rows, 15, striking.Aim(), attack.Approach(), attack.Target())
    # With +0, +5 and +7 they need 15, 10 and 8, which 6, 11 and 13 faces give.
    hit_count = attack.resolve_attack(rules, OddsRoller(), volley).hit_count
    assert hit_count == Fraction(6 + 2 * 11 + 4 * 13, 20)


def test_typed_dice_say_which_beam_is_next():
    inputs = {"warhead": "x-ray", "needs": 8, "resolve": "typed", "rolled": "20 " * 8}
    with pytest.raises(InputError, match="beam 9 of 40"):
        calculate(RULES, VOLLEY, inputs)


def test_a_kill_picks_along_the_missiles_and_then_the_decoys():
    inputs = {"count": 2, "decoys": 4, "shot-down": 2, "resolve": "typed", "rolled": "3 2 =10"}
    actual = calculate_values(VOLLEY, inputs)
    assert (actual["decoys_lost"], actual["missiles_lost"], actual["damage"]) == (1, 1, 1000)


@pytest.mark.parametrize(
    "inputs",
    [
        {"warhead": "other", "dice": "300d6", "mdc": 1300, "needs": 20},
        {"warhead": "other", "dice": "30d6", "mdc": "5000 MDC", "needs": "8+"},
        {"warhead": "tachyon", "facing": "side", "in-blast": "yes", "failures": "yes"},
        {"strike-number": 14, "facing": "side", "ftl-change": 2, "shot-down": 3, "dodges-on": 18},
        {"impervious": "yes", "minimal": 100, "strike-rolls": "once", "needs": 2},
    ],
)
def test_the_volley_takes_the_planners_count_and_agrees(inputs):
    plan = calculate(RULES, PLANNER, inputs).result
    required_count, kill = (value.datum for value in plan.headline)
    [link] = plan.links
    assert calculate_values(VOLLEY, link.inputs)["kill_chance"] == kill >= Fraction(9, 10)
    assert calculate_values(VOLLEY, {**link.inputs, "count": required_count - 1})[
        "kill_chance"
    ] < Fraction(9, 10)


@pytest.mark.parametrize(
    ("start", "needs"),
    [({"missile": "long", "distance": 1000}, 7), ({"missile": "medium", "distance": "90k"}, 28)],
)
def test_range_leads_to_the_strike_and_the_volley(start, needs):
    [strike] = calculate(RULES, "phase-world-range", start).result.links
    answer = calculate(RULES, strike.calculator, {**strike.inputs, "strike-number": 12})
    [volley] = answer.result.links
    assert calculate_values(volley.calculator, volley.inputs)["needs"] == needs
    assert volley.inputs["warhead"].endswith(start["missile"])


def get_value(calculator, inputs, name):
    return next(v for v in calculate(RULES, calculator, inputs).result.values if v.name == name)


def test_a_total_says_what_it_leaves_out():
    price = get_value("phase-world-cost", {"price": 1000, "brilliant": "yes"}, "total_cost")
    assert "leaves out brilliant guidance" in price.caveat
    assert "minimal damage" in get_value(VOLLEY, {"impervious": "yes"}, "mean_damage").caveat


@pytest.mark.parametrize(
    ("number", "text"), [(4, "any roll"), (6, "any roll"), (7, "2+"), (25, "20+"), (26, "no roll")]
)
def test_the_number_needed_is_one_that_a_die_can_show(number, text):
    assert get_value("phase-world-strike", {"strike-number": number}, "needs").shown == text


def test_one_mile_is_singular():
    width = get_value("jamming-missile", {"missile": "medium", "where": "air"}, "diameter")
    assert width.display_unit == "mile (1.6 km)"


@pytest.mark.parametrize("speed", [0, 11, 1001])
def test_ftl_speed_has_one_limit(speed):
    with pytest.raises(InputError, match=r"from 1 to 10\."):
        calculate(RULES, "ftl-missile", {"speed": speed})


def test_a_few_huge_rolls_that_may_miss_get_a_chart():
    inputs = {"warhead": "other", "dice": "300d6", "count": 4, "needs": 11}
    [odds] = calculate(RULES, VOLLEY, inputs).result.visualizations
    assert isinstance(odds, OddsChart)
    assert odds.distribution.get_chance_at_least(1) == Fraction(15, 16)


@pytest.mark.parametrize(
    ("table", "original", "calculator", "field", "inputs"),
    [
        ("decoys", "medium", "decoy-missile", "missile", {}),
        ("k-hex", "k-hex-ap-long", VOLLEY, "warhead", {"missile": "long"}),
        ("anti-matter", "anti-matter-multi", VOLLEY, "warhead", {"dodges-on": 2, "where": "air"}),
        ("gravity", "gravity-heavy-wide", "gravity-well", "warhead", {}),
        ("performance", "cruise", VOLLEY, "missile", {}),
        ("performance", "cruise", "phase-world-strike", "missile", {"guidance": "brilliant"}),
        ("performance", "cruise", "phase-world-strike", "missile", {"beam": 1, "ftl-change": 1}),
        ("unpowered", "ship", "phase-world-strike", "target", {"powered": "no", "tons": 5}),
    ],
)
def test_a_copied_row_behaves_like_its_original(table, original, calculator, field, inputs):
    rows = {table: {"mine": {"copy": original}}}
    file = {"salvo": "house-rules", "version": 1, "game": "phaseworld", "rows": rows}
    rules = with_house_rules(RULES, json.dumps(file))
    copied = calculate(rules, calculator, inputs | {field: "mine"}).result
    assert {v.name: v.datum for v in copied.values} == calculate_values(
        calculator, inputs | {field: original}
    )
