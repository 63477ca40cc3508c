"""Alternative versions of a rule. House rules can set the default for a whole game."""

from collections.abc import Mapping

from calc.rules.tables import Game
from calc.rules.trace import record_read


class RuleVariant:
    """The readings of a ruling. `options` maps each key to its label; the first is the default."""

    def __init__(self, name: str, label: str, ruling: str, options: Mapping[str, str]) -> None:
        self.name = name
        self.label = label
        self.ruling = ruling
        self.options = options
        self.default = next(iter(options))

    def get_default(self, game: Game) -> str:
        """The option that the reader's house rules select, or else `get_edition_default`."""
        record_read("", self.name)
        return game["house"]["readings"].get(self.name) or self.get_edition_default(game)

    def get_edition_default(self, game: Game) -> str:
        """The option that the edition's house rules select, or else `default`."""
        return game["edition"]["readings"].get(self.name, self.default)


class Correction(RuleVariant):
    """Replaces a suspect cell with the value that its ruling offers, wherever it is looked up."""

    def __init__(self, name: str, label: str, ruling: str) -> None:
        super().__init__(name, label, ruling, {"printed": "As printed", "corrected": "Corrected"})


class OptionalRule(RuleVariant):
    """A rule that the article leaves to the referee. It is off by default."""

    def __init__(self, name: str, label: str) -> None:
        super().__init__(name, label, "", {"no": "No", "yes": "Yes"})
