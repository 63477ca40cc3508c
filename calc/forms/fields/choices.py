"""Fields whose value is one of a list of options."""

from collections.abc import Callable, Mapping
from typing import Unpack

from calc.forms.fields.base import Field, FieldOptions
from calc.rules.tables import Game, get_required, get_row_label
from calc.text.errors import ValidationError, quote_text
from calc.text.parsing import normalize_key

OptionSource = Mapping[str, str] | Callable[[Game], Mapping[str, str]]
BOOLEAN_ALIASES = dict.fromkeys(("y", "true", "on", "1"), "yes")
BOOLEAN_ALIASES |= dict.fromkeys(("n", "false", "off", "0"), "no")


class Selection[T](Field[T]):
    control = "select"
    aliases: Mapping[str, str] = {}
    overview_option = ""  # stands for all the others together, so a comparison omits it

    def get_options(self, game: Game) -> Mapping[str, str]:
        raise NotImplementedError

    def describe_allowed_values(self, game: Game) -> str:
        return "one of: " + ", ".join(self.get_options(game))

    def resolve_option(self, text: str, game: Game) -> str:
        options = self.get_options(game)
        if text in options:
            return text
        spellings = [*((key, key) for key in options), *self.aliases.items()]
        for spelling, key in (*spellings, *((label, key) for key, label in options.items())):
            if normalize_key(spelling) == normalize_key(text) and key in options:
                return key
        raise ValidationError(
            f"{quote_text(text)} is not on the list. Use {self.describe_allowed_values(game)}."
        )


class Choice(Selection[str]):
    def __init__(
        self,
        name: str,
        label: str,
        options: OptionSource,
        default: str = "",
        *,
        aliases: Mapping[str, str] | None = None,
        **settings: Unpack[FieldOptions],
    ) -> None:
        super().__init__(name, label, default, **settings)
        self.option_source = options
        self.aliases = aliases or {}

    def get_options(self, game: Game) -> Mapping[str, str]:
        return self.option_source(game) if callable(self.option_source) else self.option_source

    def parse_text(self, text: str, game: Game) -> str:
        return self.resolve_option(text, game)

    def format_value(self, value: str, game: Game) -> str:
        return self.get_options(game)[value]


class Flag(Selection[bool]):
    aliases = BOOLEAN_ALIASES

    def get_options(self, game: Game) -> Mapping[str, str]:
        return {"no": "No", "yes": "Yes"}

    def parse_text(self, text: str, game: Game) -> bool:
        return self.resolve_option(text, game) == "yes"

    def format_value(self, value: bool, game: Game) -> str:
        return "yes" if value else "no"


def create_row_options(
    *tables: str, excluded_keys: tuple[str, ...] = ()
) -> Callable[[Game], Mapping[str, str]]:
    """Returns an option source that lists the rows of `tables`."""

    def get_options(game: Game) -> Mapping[str, str]:
        source_tables = [get_required(game["tables"], table, "table") for table in tables]
        return {
            row: get_row_label(table, row)
            for table in source_tables
            for row in table["rows"]
            if row not in excluded_keys
        }

    return get_options
