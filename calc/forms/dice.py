"""The fields that select odds, a seeded roll or typed dice, and the values for each mode."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from calc.dice.distributions import Distribution, ExplicitDistribution
from calc.dice.rollers import OddsRoller, Roller, SeededRoller
from calc.dice.typed import DiceExhaustedError, TypedRoller, parse_entries
from calc.forms.context import CalculationContext
from calc.forms.fields import Choice, Count, Field
from calc.results import OddsChart, Value, Visualization, create_chance_value
from calc.rules.tables import Game
from calc.rules.trace import Step
from calc.text.arithmetic import Exact
from calc.text.formatting import format_number

if TYPE_CHECKING:
    from icepool import Die

type Totals = "Die[int] | Distribution"


class RolledDiceField(Field[list[str]]):
    input_mode = "decimal"
    max_length = 30_000

    def describe_allowed_values(self, game: Game) -> str:
        return "the faces in order, such as 3 5 1, or one roll's total, such as =35"

    def parse_text(self, text: str, game: Game) -> list[str]:
        return parse_entries(text)


RESOLVE_OPTIONS = {"odds": "Odds", "roll": "Roll", "typed": "Type my dice"}
RESOLVE = Choice("resolve", "Dice", RESOLVE_OPTIONS, "odds", is_local=True)
SEED = Count("seed", "Seed", maximum=999_999_999, is_local=True)
ROLLED = RolledDiceField(
    "rolled", "Dice rolled", hint="Put a space or a point between dice", is_local=True
)
AT_LEAST = Count(
    "at-least", "At least", minimum=-(10**12), maximum=10**12, unit_aliases=("+",), is_local=True
)
DICE_FIELDS = (RESOLVE, SEED, ROLLED)


class DicePresenter:
    """Creates the values for `roller`: means and chances for odds, or else rolled results."""

    def __init__(self, context: CalculationContext, roller: Roller) -> None:
        self.context = context
        self.roller = roller
        self.is_rolled = roller.is_rolled
        self.visualizations: list[Visualization] = []

    def create_amount_value(
        self, name: str, label: str, totals: Totals, item_count: int = 1
    ) -> Value:
        """`item_count` is the number of identical missiles or shots that `totals` sums."""
        mean = _convert_to_distribution(totals).mean
        value = self.create_mean_value(name, label, mean)
        if self.is_rolled or item_count < 2:
            return value
        return value._replace(
            formula=f"{item_count:,} × {format_number(mean / item_count)} on average"
        )

    def create_mean_value(self, name: str, label: str, mean: Exact) -> Value:
        if self.is_rolled:
            return Value(name, label, mean)
        return Value(f"mean_{name}", f"{label}, mean", mean, canonical_name=name)

    def create_event_value(self, name: str, label: str, probability: Exact) -> Value:
        if self.is_rolled:
            return Value(name, label, bool(probability))
        return create_chance_value(f"{name}_chance", label, Fraction(probability))._replace(
            canonical_name=name
        )

    def create_predicate_value(
        self, name: str, label: str, die: Die[Any], predicate: Callable[[Any], object]
    ) -> Value:
        weight = sum(weight for outcome, weight in die.items() if predicate(outcome))
        return self.create_event_value(name, label, Fraction(weight, die.denominator()))

    def create_range_values(
        self, name: str, label: str, totals: Totals, threshold: int | None = None
    ) -> list[Value]:
        """For odds only: the range and the chance of `AT_LEAST`. Also adds the chart."""
        if self.is_rolled:
            return []
        totals = _convert_to_distribution(totals)
        target = (
            self.context.get_optional(AT_LEAST)
            if AT_LEAST.name in self.context.inputs.slots
            else None
        )
        self.visualizations.append(
            OddsChart(label, totals, threshold if target is None else target)
        )
        values = [
            Value(f"min_{name}", f"{label}, lowest", totals.minimum),
            Value(f"max_{name}", f"{label}, highest", totals.maximum),
        ]
        if target is not None:
            chance_label = f"{label}, {target:,} or more"
            values.append(
                self.create_event_value(
                    "at_least", chance_label, totals.get_chance_at_least(target)
                )
            )
        return values

    def allow_missing_dice(self) -> suppress:
        """For optional rolls: exhausting the typed dice ends the block without an error."""
        return suppress(DiceExhaustedError)


@contextmanager
def use_dice(
    context: CalculationContext, size_field: Field[Any] = RESOLVE
) -> Iterator[DicePresenter]:
    """All dice rolled inside share one roller. Errors are attributed to `size_field`."""
    dice = create_dice_presenter(context)
    with context.attribute_errors_to(size_field):
        yield dice


def create_dice_presenter(context: CalculationContext) -> DicePresenter:
    root = context.root
    root.roller = root.roller or _create_roller(root)
    return DicePresenter(context, root.roller)


def _convert_to_distribution(totals: Totals) -> Distribution:
    return (
        totals if isinstance(totals, Distribution) else ExplicitDistribution(dict(totals.items()))
    )


def _create_roller(context: CalculationContext) -> Roller:
    if context[RESOLVE] == "odds":
        return OddsRoller()
    if context[RESOLVE] == "typed":
        context.rules.trace.record_step(Step("dice", "Dice", "as typed in"))
        return TypedRoller(context.get(ROLLED, []))
    roller = SeededRoller(context.get_optional(SEED))
    context.rules.trace.record_step(Step("dice", "Dice", f"rolled with seed {roller.seed}"))
    return roller
