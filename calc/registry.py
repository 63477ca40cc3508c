"""Each game's calculators and fight definition, imported on first use."""

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any

from calc.forms.calculator import Calculator
from calc.forms.fields import FieldDeclaration, Selection, create_field
from calc.rules.tables import Game
from calc.rules.variants import RuleVariant
from calc.text.errors import ValidationError, quote_text

if TYPE_CHECKING:
    from calc.cards.model import CardPresenter
    from calc.combat.handout_presenter import AnyHandoutPresenter
    from calc.forms.fights.definition import AnyDefinition
    from calc.forms.forces.definition import AnyForceDefinition


def load_calculator(game_id: str, calculator_id: str) -> Calculator:
    module = import_module(f"calc.games.{game_id}.calculators.{calculator_id.replace('-', '_')}")
    calculator: Calculator = module.CALCULATOR
    return calculator


def find_fight_definition(game_id: str) -> AnyDefinition | None:
    definition: AnyDefinition | None = _find_definition(game_id, "fight_forms.definition")
    return definition


def load_fight_definition(game_id: str) -> AnyDefinition:
    definition = find_fight_definition(game_id)
    if definition is None:
        raise ValidationError(f"Salvo has no fights for the game {quote_text(game_id)}.")
    return definition


def find_force_definition(game_id: str) -> AnyForceDefinition | None:
    definition: AnyForceDefinition | None = _find_definition(game_id, "forces")
    return definition


def load_force_definition(game_id: str) -> AnyForceDefinition:
    definition = find_force_definition(game_id)
    if definition is None:
        raise ValidationError(f"Salvo has no forces for the game {quote_text(game_id)}.")
    return definition


def find_card_presenter(game_id: str) -> CardPresenter | None:
    presenter: CardPresenter | None = _find_definition(game_id, "presenters.cards")
    return presenter


def _find_definition(game_id: str, relative_name: str) -> Any:
    module_name = f"calc.games.{game_id}.{relative_name}"
    if not game_id.isidentifier():
        return None
    try:
        return import_module(module_name).DEFINITION
    except ModuleNotFoundError as error:
        if not module_name.startswith(str(error.name)):
            raise
        return None


def load_handout_presenter(game_id: str) -> AnyHandoutPresenter:
    module = import_module(f"calc.games.{game_id}.presenters.handout")
    presenter: AnyHandoutPresenter = module.HANDOUT_PRESENTER
    return presenter


def get_variants(game: Game) -> dict[str, RuleVariant]:
    """By name, each variant that a calculator of the game offers."""
    declarations = _list_field_declarations(game)
    return {item.name: item for item in declarations if isinstance(item, RuleVariant)}


def list_option_sets(game: Game) -> list[tuple[str, Mapping[str, str]]]:
    """The label and options of each selection field of the game's calculators."""
    fields = map(create_field, _list_field_declarations(game))
    return [
        (field.label, field.get_options(game)) for field in fields if isinstance(field, Selection)
    ]


def _list_field_declarations(game: Game) -> list[FieldDeclaration]:
    """Imports every calculator of the game."""
    calculators = [load_calculator(game["id"], name) for name in game["calculators"]]
    return list(dict.fromkeys(field for calculator in calculators for field in calculator.fields))
