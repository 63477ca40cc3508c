"""The answer for a cruise missile warhead that has no damage dice."""

from calc.forms.context import CalculationContext
from calc.games.carwars.rules.warheads import get_effect
from calc.results import Result, Value
from calc.text.formatting import format_number

UNKNOWN_DICE = Value("dice", "Damage dice", None)


def present_special_warhead(context: CalculationContext, missile: str, warhead: str) -> Result:
    rules = context.rules
    effect, row = get_effect(rules, warhead), rules.get_row("special-warheads", missile)
    if effect == "jamming":
        skill = Value("ew_skill", "EW skill", rules.get_integer("ew-skill"))
        headline = [UNKNOWN_DICE._replace(datum=0), skill]
        return Result(headline, notes=["It jams; it does no damage."])
    if effect == "nuclear":
        rules.cite_ruling("C15")
        book = rules.get_row("other-books", "cruise-nuclear").get_text("book")
        rating = row.get_integer("rating")
        inputs = {"warhead": "ordinary", "rating": rating}
        return Result(
            [Value("rating", "Rating", rating, "KT"), UNKNOWN_DICE],
            notes=[f"For its damage, see {book}."],
            links=[context.create_link("Nuclear add-ons", "nuclear-add-ons", inputs)],
        )
    if effect == "gas":
        rules.cite_ruling("C15")
        sizes = {name: row.get_number(name) for name in ("width", "length")}
        headline = [
            Value(name, f"Cloud {name}", size, "miles", text=format_number(size, 3))
            for name, size in sizes.items()
        ]
        return Result(headline, [UNKNOWN_DICE], ["The cloud runs downwind from the burst."])
    note = "The blast tables have no row for this missile and warhead."
    return Result([UNKNOWN_DICE], notes=[note])
