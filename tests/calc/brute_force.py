"""An independent implementation of the dice rules, from the articles, by enumeration."""

from collections import Counter
from fractions import Fraction
from itertools import product


def enumerate_dice(count, sides=6, multiplier=1):
    outcomes = Counter(
        sum(faces) * multiplier for faces in product(range(1, sides + 1), repeat=count)
    )
    return {total: Fraction(weight, sides**count) for total, weight in outcomes.items()}


def combine_distributions(transform, *distributions):
    result = Counter()
    for outcomes in product(*(distribution.items() for distribution in distributions)):
        chance = Fraction(1)
        for _, outcome_chance in outcomes:
            chance *= outcome_chance
        result[transform(*(outcome for outcome, _ in outcomes))] += chance
    return {outcome: chance for outcome, chance in result.items() if chance}


def add_distributions(*distributions):
    result = {0: Fraction(1)}
    for distribution in distributions:
        result = combine_distributions(lambda a, b: a + b, result, distribution)
    return result


def compute_mean(distribution):
    return sum(outcome * chance for outcome, chance in distribution.items())


def compute_missile_rolls(inputs):
    """For each missile, its roll, or None if it is shot down."""
    remaining_count = max(0, inputs["count"] - inputs["scatterguns"] - inputs["pods"])
    fighters = (
        inputs["fighters"] if inputs["fighter-dice"] == "each" else min(inputs["fighters"], 1)
    )
    needs = [4] * inputs["pds"] + [5] * (fighters + inputs["beams"] + inputs["k-guns"])
    roll = enumerate_dice(
        {"long-lance": 1, "standard": 2, "misericorde": 3, "emp": 1}[inputs["missile"]]
    )
    missiles = [roll] * remaining_count
    for shot, target_roll in enumerate(needs if remaining_count else []):
        missiles[shot % remaining_count] = combine_distributions(
            lambda score, face, target_roll=target_roll: None if face >= target_roll else score,
            missiles[shot % remaining_count],
            enumerate_dice(1),
        )
    return missiles


def compute_hull_damage(inputs):
    def apply_hits(*rolls):
        layers = [int(layer) for layer in inputs["armour"].split("/") if int(layer)]
        hull = 0
        for roll in filter(None, rolls):
            for first, points in ((0, (roll + 1) // 2), (1, roll // 2)):
                for _ in range(points):
                    intact_layers = [i for i in range(first, len(layers)) if layers[i]]
                    if intact_layers:
                        layers[intact_layers[0]] -= 1
                    else:
                        hull += 1
        return hull

    return combine_distributions(apply_hits, *compute_missile_rolls(inputs))


def compute_emp_hits(inputs):
    def count_hits(*rolls):
        return min(3, sum(max(0, (roll - inputs["screen"]) // 2) for roll in filter(None, rolls)))

    return combine_distributions(count_hits, *compute_missile_rolls(inputs))


def compute_volley_damage(inputs):
    def apply_strike_roll(damage):
        return combine_distributions(
            lambda d20, hit: hit * (d20 >= inputs["needs"]), enumerate_dice(1, 20), damage
        )

    def apply_facing(damage):
        return combine_distributions(
            lambda hit: hit * {"none": 2, "side": 1, "rear": 0}[inputs["facing"]] // 2, damage
        )

    once = inputs["strike-rolls"] == "once" and inputs["warhead"] != "tachyon"
    if inputs["warhead"] == "tachyon":
        blast = [apply_facing(enumerate_dice(1, 6, 100))] * (inputs["in-blast"] == "yes")
        missile = add_distributions(*[apply_strike_roll(enumerate_dice(1, 4, 100))] * 8, *blast)
    else:
        missile = (
            enumerate_dice(3, 4, 100)
            if "gravity" in inputs["warhead"]
            else apply_facing(enumerate_dice(2, 6, 100))
        )
        missile = missile if once else apply_strike_roll(missile)
    if inputs["failures"] == "yes":
        missile = combine_distributions(
            lambda d100, hit: hit * (d100 > 1), enumerate_dice(1, 100), missile
        )
    volley = add_distributions(*[missile] * inputs["count"])
    return apply_strike_roll(volley) if once else volley


def compute_warhead_hit_chance(inputs):
    def compute_hit_chance(remaining_count, lost):
        if not remaining_count:
            return Fraction(0)
        needs = max(
            inputs["to-hit"] + 10 - inputs["modifier"], 3 * (inputs["lowest-roll"] == "misses")
        )
        hit = sum(chance for roll, chance in enumerate_dice(2).items() if roll >= needs)
        real = Fraction(sum(face - lost <= 1 for face in range(1, 7)), 6)
        after_decoy = compute_hit_chance(remaining_count - 1, lost + 1) if real < 1 else 0
        return hit * (real + (1 - real) * after_decoy) + (1 - hit) * compute_hit_chance(
            remaining_count - 1, lost
        )

    return compute_hit_chance(inputs["shots"], inputs["decoys-lost"])


def compute_real_target_chance(inputs):
    decoys, real, once = inputs["decoys"], inputs["real"], inputs["method"] == "once"
    skill = inputs["skill"] - 40 - 10 * (decoys - 1) * once - 40 * (inputs["jammed"] == "yes")
    fooled = combine_distributions(lambda d100: int(d100 > skill), enumerate_dice(1, 100))
    believed = (
        combine_distributions(lambda yes: yes * decoys, fooled)
        if once
        else add_distributions(*[fooled] * decoys)
    )
    return sum(chance * Fraction(real, real + count) for count, chance in believed.items())


def compute_jamming_states(inputs):
    def compute_climb_states(may_break):
        def get_state(d6, recovery):
            if may_break and d6 == 1:
                return "destroyed"
            return "recovered" if recovery <= 3 else "climbing"

        return combine_distributions(get_state, enumerate_dice(1), enumerate_dice(2))

    def advance_turn(state, check, first, later):
        if state == "climbing":
            return later
        return first if state != "destroyed" and check == 2 else state

    states = {"unaffected": Fraction(1)}
    for _ in range(inputs["turns"]):
        states = combine_distributions(
            advance_turn,
            states,
            enumerate_dice(2),
            compute_climb_states(True),
            compute_climb_states(inputs["break-up"] == "repeats"),
        )
    return states
