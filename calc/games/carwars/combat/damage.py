"""Damage to a unit, from a blast or entered by hand."""

from dataclasses import replace

from calc.games.carwars.combat.state import UnitState


def damage_dp(state: UnitState, damage: int) -> UnitState:
    return replace(state, dp=max(0, state.dp - damage))


def damage_side(side: str, state: UnitState, damage: int) -> UnitState:
    """What the armour of `side` cannot take goes through, and off any DP (ruling C19)."""
    excess = damage - state.armour[side]
    if excess > 0:
        penetration = state.penetration | {side: state.penetration.get(side, 0) + excess}
        state = damage_dp(replace(state, penetration=penetration), excess)
    return replace(state, armour=state.armour | {side: max(0, -excess)})
