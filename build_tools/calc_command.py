"""`salvo calc`: options and help from a calculator's declaration."""

import json
from collections.abc import Sequence

from build_tools.data.calculator_ids import list_calculator_ids
from build_tools.data.library import load_rules
from build_tools.paths import PROJECT
from build_tools.project import list_game_ids
from calc import InputError, as_data, calculate
from calc.forms.inputs import Inputs
from calc.registry import load_calculator
from calc.rules.tables import Game
from calc.text.errors import quote_text
from calc.text.parsing import normalize_key
from calc.views.terminal import align_columns, format_answer

USAGE = "usage: salvo calc [ID --input value ... [--json]]"
HELP_OPTIONS = {"-h", "--help"}


def run_calc_command(arguments: Sequence[str]) -> str:
    game_id_by_calculator = {
        name: game for game in list_game_ids(PROJECT) for name in list_calculator_ids(game)
    }
    input_arguments = [
        argument for argument in arguments if argument not in {"--json", *HELP_OPTIONS}
    ]
    if not input_arguments:
        return _format_listing(game_id_by_calculator, as_json="--json" in arguments)
    name = next(
        (
            name
            for name in game_id_by_calculator
            if normalize_key(name) == normalize_key(input_arguments[0])
        ),
        None,
    )
    if name is None:
        raise InputError(
            "calculator",
            f"{quote_text(input_arguments[0])} is not one of: {', '.join(game_id_by_calculator)}.",
        )
    is_help_requested = HELP_OPTIONS & set(arguments)
    has_house = any(argument.partition("=")[0] == "--house" for argument in input_arguments)
    inputs = parse_inputs(input_arguments[1:]) if has_house or not is_help_requested else {}
    rules = load_rules(game_id_by_calculator[name], house=inputs.pop("house", None))
    if is_help_requested:
        return _format_help(name, rules[game_id_by_calculator[name]])
    answer = calculate(rules, name, inputs)
    return json.dumps(as_data(answer), indent=2) if "--json" in arguments else format_answer(answer)


def parse_inputs(arguments: Sequence[str]) -> dict[str, str]:
    """Not argparse, which takes values such as -1d6 for options and refuses `--roll 2d6 x 10`."""
    inputs: dict[str, list[str]] = {}
    value: list[str] | None = None
    for argument in arguments:
        if argument.startswith("--"):
            name, equals, text = argument[2:].partition("=")
            if name in inputs:
                raise InputError(name, "This is given twice. Give it once.")
            value = inputs[name] = [text] if equals else []
        elif value is None:
            raise InputError(
                quote_text(argument), "Put an input's name before it, as in --name value."
            )
        else:
            value.append(argument)
    for name, value in inputs.items():
        if not value:
            raise InputError(name, "This needs a value after it. See --help for what is allowed.")
    return {name: " ".join(value) for name, value in inputs.items()}


def _format_listing(game_id_by_calculator: dict[str, str], *, as_json: bool) -> str:
    summaries = {
        name: load_calculator(game, name).summary for name, game in game_id_by_calculator.items()
    }
    if as_json:
        return json.dumps(summaries, indent=2)
    rows = align_columns(list(summaries.items()))
    return f"{USAGE}\n\n{rows}\n\nFor a calculator's inputs: salvo calc ID --help"


def _format_help(name: str, game: Game) -> str:
    calculator = load_calculator(game["id"], name)
    input_help = format_input_help(calculator.create_inputs(game))
    parts = [USAGE.replace("ID", name), calculator.summary, input_help]
    if calculator.rows:
        noun, fields, hint, max_row_count, _ = calculator.rows
        names = " ".join(f"--{field.name}-2" for field in fields)
        parts.append(
            f"For a second {noun}, use {names}; and so on, up to {max_row_count}. {hint}".rstrip()
        )
    return "\n\n".join(parts)


def format_input_help(inputs: Inputs) -> str:
    rows = [
        (
            f"  --{field.name}",
            f"{field.label}{f' ({field.unit})' if field.unit else ''}: "
            f"{field.describe_allowed_values(inputs.game)}. "
            + (f"Default {field.default}. " if field.default else "Optional. ")
            + field.hint,
        )
        for field in inputs.fields.values()
    ]
    return align_columns(rows)
