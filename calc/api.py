"""The functions of the public Python API that need the registry."""

from collections.abc import Mapping

from calc import registry
from calc.forms.calculator import evaluate_calculator
from calc.forms.evaluation import Answer
from calc.rules.tables import GamesById
from calc.text.errors import InputError, quote_text


def calculate(rules: GamesById, calculator_id: str, inputs: Mapping[str, object] = {}) -> Answer:
    """Evaluates one calculator, or raises `InputError`. Omitted inputs take their defaults."""
    normalized_id = calculator_id.replace("_", "-")
    game = next((game for game in rules.values() if normalized_id in game["calculators"]), None)
    if game is None:
        known_ids = ", ".join(name for game in rules.values() for name in game["calculators"])
        raise InputError(
            "calculator",
            f"{quote_text(calculator_id)} is not a calculator. "
            f"The loaded games have: {known_ids or 'none'}.",
        )
    calculator = registry.load_calculator(game["id"], normalized_id)
    pairs = [(name, str(value)) for name, value in inputs.items() if value is not None]
    named_inputs = calculator.create_inputs(game, pairs)
    if named_inputs.unknown_names:
        raise named_inputs.create_unknown_input_error(named_inputs.unknown_names[0])
    evaluation = evaluate_calculator(calculator, game, pairs, registry.load_calculator)
    if evaluation.answer is None:
        raise evaluation.errors[0]
    return evaluation.answer


def with_house_rules(rules: GamesById, source: str | bytes) -> GamesById:
    """A copy of `rules` with the house rules file `source` applied. Raises `InputError`.

    A rule for a table that two games share applies in both.
    """
    # Imported here, so that a page with no house rules starts without them.
    from calc.house_rules.serialization import create_house_rules_error, parse_house_rules
    from calc.house_rules.shared_tables import apply_to_game, list_sharing_games

    house_rules = parse_house_rules(source)
    modified_games = {
        game_id: apply_to_game(game, house_rules, registry)
        for game_id, game in rules.items()
        if house_rules.game in (game_id, *list_sharing_games(game))
    }
    if not modified_games:
        raise create_house_rules_error(
            f"These house rules are for {quote_text(house_rules.game)}, not {', '.join(rules)}."
        )
    return {**rules, **modified_games}
