"""`salvo force` and `salvo matchup`."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path
from typing import Any

from build_tools.calc_command import HELP_OPTIONS, format_input_help, parse_inputs
from build_tools.data.force_file import get_force_game_id, read_force_file
from build_tools.data.library import load_rules
from build_tools.paths import PROJECT
from calc import InputError
from calc.forms.forces import matchup
from calc.forms.forces.evaluation import load_force, read_force
from calc.registry import load_calculator, load_force_definition
from calc.text.errors import ValidationError, quote_text
from calc.views.forces.json_data import serialize_force, serialize_matchup
from calc.views.forces.text import format_force, format_matchup

FILE_COUNTS = {"force": 1, "matchup": 2}
USAGES = {
    "force": "usage: salvo force FILE [--house FILE] [--json]",
    "matchup": "usage: salvo matchup FILE FILE [--input value ...] [--house FILE] [--json]",
}
FILE_HELP = "FILE is a force file, or a ship or fleet from the Full Thrust Ship Builder."
INPUT_HELP = "For a game's inputs: salvo matchup FILE --help"


def run_force_command(command: str, arguments: Sequence[str]) -> str:
    as_json, is_help_requested = "--json" in arguments, not HELP_OPTIONS.isdisjoint(arguments)
    arguments = [argument for argument in arguments if argument not in {"--json", *HELP_OPTIONS}]
    paths = list(takewhile(lambda argument: not argument.startswith("--"), arguments))
    if is_help_requested and (command == "force" or not paths):
        hints = [INPUT_HELP] if command == "matchup" else []
        return "\n\n".join([USAGES[command], FILE_HELP, *hints])
    if len(paths) != FILE_COUNTS[command] and not is_help_requested:
        message = f"Expected {FILE_COUNTS[command]} before the options, got {len(paths)}."
        raise InputError("FILE", message, usage=f"\n{USAGES[command]}")
    texts = parse_inputs(arguments[len(paths) :])
    files = [_read_file(path) for path in paths]
    with _attribute_errors_to(paths[0]):
        game_id = get_force_game_id(PROJECT, files[0])
        definition = load_force_definition(game_id)
    game = load_rules(game_id, house=texts.pop("house", None))[game_id]
    forces = []
    for path, data in zip(paths, files, strict=True):
        with _attribute_errors_to(path):
            forces.append(load_force(definition, game, read_force(definition, game, data)))

    if command == "force":
        if texts:
            raise InputError(next(iter(texts)), "There is no such option.", usage=USAGES[command])
        if as_json:
            return json.dumps(serialize_force(forces[0], definition.currency), indent=2)
        return format_force(forces[0], definition.currency)

    if definition.matchup is None:
        raise InputError(paths[0], f"{quote_text(game_id)} has no damage rules, so no matchup.")
    inputs = matchup.create_matchup_inputs(definition.matchup, game, texts.items())
    if is_help_requested:
        return f"{USAGES[command]}\n\n{format_input_help(inputs)}"
    if inputs.unknown_names:
        raise inputs.create_unknown_input_error(inputs.unknown_names[0])
    if errors := matchup.list_input_errors(inputs):
        raise errors[0]
    calculator = load_calculator(game_id, definition.matchup.calculator_id)
    evaluator = matchup.CellEvaluator(definition.matchup, calculator, inputs)
    directions = matchup.list_directions(definition.matchup, game, *forces)
    if as_json:
        return json.dumps(serialize_matchup(evaluator, directions), indent=2)
    return format_matchup(evaluator, directions)


def _read_file(path: str) -> Any:
    with _attribute_errors_to(path):
        return read_force_file(Path(path))


@contextmanager
def _attribute_errors_to(path: str) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise InputError(path, str(error)) from None
