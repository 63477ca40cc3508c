"""Loads an edition's forces/*.json, and validates each under the edition's rules."""

from collections.abc import Mapping
from pathlib import Path

from build_tools.data.force_file import get_force_game_id, read_force_file
from build_tools.data.game_files import GameFiles
from build_tools.diagnostics import SourceDiagnostic
from build_tools.project import list_json_files
from calc.combat.force import encode_force
from calc.forms.forces.evaluation import load_force, read_force
from calc.registry import load_force_definition
from calc.text.errors import ValidationError


def load_edition_forces(
    project: Path, games: Mapping[str, GameFiles], diagnostics: list[SourceDiagnostic]
) -> None:
    """Appends each valid force to its game's `forces`. Skips the forces of an excluded game."""
    for name in list_json_files(project, "forces"):
        try:
            data = read_force_file(project / name)
            game_id = get_force_game_id(project, data)
            definition = load_force_definition(game_id)
            if (game := games.get(game_id)) and not game.has_errors:
                force = read_force(definition, game.data, data)
                load_force(definition, game.data, force)
                game.forces.append(encode_force(force))
        except ValidationError as error:
            diagnostics.append(SourceDiagnostic(name, 1, str(error)))
