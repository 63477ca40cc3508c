"""The field that offers a rule variant to the user."""

from typing import Any

from calc.forms.fields.base import MORE_OPTIONS_GROUP, VARIANTS_GROUP, Field
from calc.forms.fields.choices import BOOLEAN_ALIASES, Choice
from calc.rules.tables import Game
from calc.rules.variants import OptionalRule, RuleVariant

type FieldDeclaration = Field[Any] | RuleVariant


class VariantField(Choice):
    def __init__(self, variant: RuleVariant) -> None:
        super().__init__(
            variant.name, variant.label, variant.options, variant.default, group=VARIANTS_GROUP
        )
        self.variant = variant
        if isinstance(variant, OptionalRule):
            self.group = MORE_OPTIONS_GROUP
            self.aliases = BOOLEAN_ALIASES

    def get_default(self, game: Game) -> str:
        return self.variant.get_default(game)


def create_field(declaration: FieldDeclaration) -> Field[Any]:
    return VariantField(declaration) if isinstance(declaration, RuleVariant) else declaration
