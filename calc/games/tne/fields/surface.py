"""The fields that describe a surface strike."""

from calc.forms.context import CalculationContext
from calc.forms.fields import Choice, Flag, Number
from calc.games.tne.fields import shot
from calc.games.tne.rules.flight import SPEED_BOUNDS
from calc.games.tne.rules.missiles import BOMBS, Missile, get_effect
from calc.games.tne.rules.surface import AIRLESS, DENSE, THICKER, VERY_THIN, SurfaceStrike

ATMOSPHERE = Choice(
    "atmosphere",
    "Atmosphere",
    {AIRLESS: "None", VERY_THIN: "Up to Very Thin", DENSE: "Up to Dense", THICKER: "Thicker"},
    AIRLESS,
    aliases={"vacuum": AIRLESS, "trace": VERY_THIN, "thin": DENSE, "standard": DENSE},
)
SPEED = Number(
    "speed",
    "Impact speed",
    "10",
    maximum=SPEED_BOUNDS.maximum,
    unit_aliases=shot.SPEED_UNITS,
    hint="In range bands a turn",
)
ALTITUDE = Number("altitude", "Ship's altitude", "5000", maximum=10**9, unit="m")
WEATHER = Flag("bad-weather", "Bad weather", "no")


def read_surface_strike(context: CalculationContext, missile: Missile) -> SurfaceStrike:
    """Reads only the fields that apply to `missile`."""
    strike = SurfaceStrike(missile, context[ATMOSPHERE])
    if get_effect(context.rules, missile.kind) == BOMBS:
        return strike._replace(altitude=context[ALTITUDE], is_bad_weather=context[WEATHER])
    return strike._replace(speed=context[SPEED]) if strike.is_kinetic else strike
