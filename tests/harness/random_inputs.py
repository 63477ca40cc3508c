"""Seeded questions for any calculator, made from its declaration rather than picked by hand."""

from random import Random
from typing import Any

from calc.forms.calculator import Calculator, evaluate_calculator
from calc.forms.fields import Bounded, Field, Name, Notation, Selection
from calc.registry import load_calculator
from calc.rules.tables import Game

SKIPPED_INPUTS = ("resolve", "seed", "rolled")


def generate_inputs(
    calculator: Calculator, game: Game, scale: int, count: int
) -> list[dict[str, str]]:
    """A walk that changes one input at a time, and keeps to what the calculator accepts."""
    random = Random(f"{calculator.title} {scale}")
    declared = calculator.create_inputs(game).fields.values()
    fields = [field for field in declared if not field.group and field.name not in SKIPPED_INPUTS]
    inputs: dict[str, str] = {}
    walk: list[dict[str, str]] = []
    used = evaluate_calculator(
        calculator, game, (), load_calculator
    ).context.rules.trace.used_inputs
    while len(walk) < len(fields) * 2 + count:
        field = random.choice([field for field in fields if field.name in used])
        size = scale if random.random() < 0.9 else 1  # some inputs cannot be that large
        changed = inputs | {field.name: _generate_text(field, game, size, random)}
        outcome = evaluate_calculator(calculator, game, changed.items(), load_calculator)
        if outcome.answer:
            inputs, used = changed, outcome.context.rules.trace.used_inputs
            walk.append(inputs)
    return walk[-count:]  # the first steps only lead away from the defaults


def _generate_text(field: Field[Any], game: Game, scale: int, random: Random) -> str:
    """Any choice, or a number from half to twice its default, times `scale`."""
    if isinstance(field, Selection):
        return random.choice(list(field.get_options(game)))
    if isinstance(field, Notation):
        return f"{random.randint(1, 10) * scale}D{random.choice((4, 6, 10))}"
    if isinstance(field, Name):
        return random.choice(("Vixen", "Old Iron"))
    size = round((float(field.default.replace(",", "") or 0) or 2) * random.uniform(0.5, 2) * scale)
    return str(min(size, field.get_maximum(game)) if isinstance(field, Bounded) else size)
