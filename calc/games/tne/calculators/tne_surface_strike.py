from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.games.tne.fields import shot
from calc.games.tne.fields.shot import SHIELD, TL, WARHEAD
from calc.games.tne.fields.surface import ALTITUDE, ATMOSPHERE, SPEED, WEATHER, read_surface_strike
from calc.games.tne.presenters.surface import present_surface_strike
from calc.games.tne.rules.missiles import BOMBS, KINETIC, NUCLEAR
from calc.results import Result

MISSILE = shot.create_missile_field(KINETIC, NUCLEAR, BOMBS)


def solve(context: CalculationContext) -> Result:
    missile = shot.read_missile(context, context[MISSILE])
    return present_surface_strike(context.rules, read_surface_strike(context, missile))


CALCULATOR = Calculator(
    title="TNE surface strike",
    question="Can I hit the ground with this, and how hard?",
    summary="Whether a missile or LGB reaches the ground, and what it does there.",
    rule="surface#what-reaches-the-ground",
    fields=(
        MISSILE,
        TL,
        WARHEAD,
        ATMOSPHERE,
        SPEED,
        SHIELD,
        ALTITUDE,
        WEATHER,
        *shot.KINETIC_VARIANTS,
    ),
    solve=solve,
    example={"missile": "cannister", "speed": "3"},
)
