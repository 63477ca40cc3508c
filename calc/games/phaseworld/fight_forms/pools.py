"""The fields that list a ship's pools of M.D.C., or choose one of them."""

import re
from collections.abc import Sequence

from calc.forms.context import CalculationContext
from calc.forms.fields import Choice, Count, Field, Name
from calc.games.phaseworld.combat.ship import get_default_pool_index
from calc.games.phaseworld.combat.state import Ship
from calc.games.phaseworld.presenters.labels import format_pool_key
from calc.games.phaseworld.rules.design import LIST_LENGTH_BOUNDS, MDC_BOUNDS, DamagePool
from calc.rules.tables import Game
from calc.text.errors import ValidationError, quote_text

# A name, a colon and a number, in which a comma may group digits.
POOL_PATTERN = re.compile(r" *(.+?) *[:=] *([0-9](?:[^;:=,]|,(?=[0-9]))*)(?:[;,] *|$)")


def create_mdc_field(
    name: str, label: str, default: str, minimum: int = MDC_BOUNDS.minimum, hint: str = ""
) -> Count:
    maximum = MDC_BOUNDS.maximum
    return Count(name, label, default, minimum=minimum, maximum=maximum, unit="M.D.C.", hint=hint)


POOL_NAME = Name("pool", "Name", "Front shield")
POOL_MDC = create_mdc_field("mdc", "Strength", "1,000")


class PoolList(Field[list[DamagePool]]):
    max_length = LIST_LENGTH_BOUNDS.maximum * Field.max_length

    def describe_allowed_values(self, game: Game) -> str:
        return "each pool's name and M.D.C., such as Front shield: 1,000; Rear shield: 500"

    def parse_text(self, text: str, game: Game) -> list[DamagePool]:
        pools, offset = [], 0
        while offset < len(text):
            match = POOL_PATTERN.match(text, offset)
            if match is None:
                allowed = self.describe_allowed_values(game)
                raise ValidationError(
                    f"{quote_text(text[offset:])} is not a pool. Enter {allowed}."
                )
            name, mdc = POOL_NAME.read_value(match[1], game), match[2].strip()
            pools.append(DamagePool(name or "", POOL_MDC.parse_text(mdc, game)))
            offset = match.end()
        return pools

    def format_value(self, value: list[DamagePool], game: Game) -> str:
        return "; ".join(f"{pool.name}: {pool.mdc:,}" for pool in value)


def check_pools(pools: Sequence[DamagePool]) -> None:
    if len(pools) > LIST_LENGTH_BOUNDS.maximum:
        raise ValidationError(f"A ship may have {LIST_LENGTH_BOUNDS.maximum} pools at most.")
    used_names = {"hull"}
    for pool in pools:
        if pool.name.casefold() in used_names:
            raise ValidationError(
                f"It already has a pool called {quote_text(pool.name)}. Enter another name."
            )
        used_names.add(pool.name.casefold())


class PoolChoice(Choice):
    def __init__(self, ship: Ship) -> None:
        names: dict[int | None, str] = {i: pool.name for i, pool in enumerate(ship.design.pools)}
        names[None] = "Hull"
        self.indexes = {format_pool_key(index): index for index in names}
        options = {format_pool_key(index): name for index, name in names.items()}
        default = format_pool_key(get_default_pool_index(ship.state))
        super().__init__("pool", "Strikes", options, default)

    def read_index(self, context: CalculationContext) -> int | None:
        """None is the hull. The input is left unused if the ship has no other pool."""
        return self.indexes[context[self]] if len(self.indexes) > 1 else None
