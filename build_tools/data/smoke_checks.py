"""Runs each calculator with each of its options, to detect table values that crash it."""

from collections.abc import Iterator

from build_tools.diagnostics import SourceDiagnostic, describe_exception
from calc import InputError, calculate
from calc.forms.fields import Selection
from calc.registry import load_calculator
from calc.rules.tables import Game


def find_crashes(game: Game) -> Iterator[SourceDiagnostic]:
    """Yields a diagnostic for each exception other than `InputError`."""
    for name in game["calculators"]:
        module = f"calc/games/{game['id']}/calculators/{name.replace('-', '_')}.py"
        command_by_cause: dict[str, str] = {}
        try:
            for inputs in generate_inputs(game, name):
                command = " ".join([name, *(f"--{key} {text}" for key, text in inputs.items())])
                if cause := _describe_crash(game, name, inputs):
                    command_by_cause.setdefault(cause, command)
        except Exception as error:  # raised while listing the options
            command_by_cause.setdefault(describe_exception(error), name)
        for cause, command in command_by_cause.items():
            yield SourceDiagnostic(module, 1, f"with these tables, “{command}” {cause}")


def generate_inputs(game: Game, name: str) -> Iterator[dict[str, str]]:
    """Yields the default inputs, then each non-default option in turn."""
    yield {}
    for field in load_calculator(game["id"], name).fields:
        if isinstance(field, Selection):
            yield from (
                {field.name: key} for key in field.get_options(game) if key != field.default
            )


def _describe_crash(game: Game, name: str, inputs: dict[str, str]) -> str:
    try:
        calculate({game["id"]: game}, name, inputs)
    except InputError:
        pass
    except Exception as error:
        return describe_exception(error)
    return ""
