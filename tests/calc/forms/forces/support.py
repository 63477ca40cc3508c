"""Builds forces and matchups from plain inputs."""

from calc.combat.force import decode_force
from calc.forms.forces import matchup
from calc.forms.forces.evaluation import load_force
from calc.registry import load_calculator, load_force_definition
from calc.views.forces.json_data import serialize_matchup
from tests.support import RULES


def create_force_data(game_id, *units, name="Force", **keys):
    header = {"salvo": "force", "version": 1, "game": game_id, "name": name}
    return header | {"units": list(units)} | keys


def create_force(game_id, *units, **keys):
    force = decode_force(create_force_data(game_id, *units, **keys))
    return load_force(load_force_definition(game_id), RULES[game_id], force)


def calculate_rows(game_id, first_units, second_units, inputs=()):
    """By the attackers' names, joined with +, and the target's name."""
    definition, game = load_force_definition(game_id).matchup, RULES[game_id]
    forces = create_force(game_id, *first_units), create_force(game_id, *second_units)
    evaluator = matchup.CellEvaluator(
        definition,
        load_calculator(game_id, definition.calculator_id),
        matchup.create_matchup_inputs(definition, game, dict(inputs).items()),
    )
    data = serialize_matchup(evaluator, matchup.list_directions(definition, game, *forces))
    return {("+".join(row["attackers"]), row["target"]): row for row in data["rows"]}
