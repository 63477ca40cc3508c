"""Dice resolution modes behind one interface, so that a rule is written once.

For odds, a roll has all its outcomes. When dice are rolled or typed it has a single
outcome, and a chance is 0 or 1, so the same code follows that branch alone.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from random import Random, SystemRandom
from typing import TYPE_CHECKING, NamedTuple

from calc.dice.distributions import Weights
from calc.dice.notation import Roll, Term
from calc.dice.odds import compute_weights, map_outcomes

if TYPE_CHECKING:
    from icepool import Die

Verdicts = tuple[str, str]  # the log's labels for a success and a failure
HIT_OR_MISS = ("hit", "miss")
SEED_COUNT = 1_000_000


class RollRecord(NamedTuple):
    """The log lists records with the same `group`, such as one missile, together."""

    group: str
    purpose: str
    roll: str
    faces: str
    result: int
    verdict: str = ""
    succeeded: bool = False


class Roller:
    """A `purpose` says which roll this is and whose, as in “PDS at missile 2”."""

    is_rolled = False

    def roll_weights(self, roll: Roll, purpose: str, group: str = "") -> Weights:
        raise NotImplementedError

    def roll_die(self, roll: Roll, purpose: str, group: str = "") -> Die[int]:
        from icepool import Die  # slow to import, and most calculations do not need it

        return Die(self.roll_weights(roll, purpose, group))

    def roll_damage(
        self, roll: Roll, purpose: str, group: str = "", share: Fraction = Fraction(1)
    ) -> Weights:
        """The roll times `share`, rounded down, with a minimum of 0."""
        numerator, denominator = share.as_integer_ratio()
        weights = self.roll_weights(roll, purpose, group)
        return map_outcomes(weights, lambda points: max(0, points * numerator // denominator))

    def roll_at_least(
        self,
        roll: Roll,
        target: int,
        purpose: str,
        group: str = "",
        verdicts: Verdicts = HIT_OR_MISS,
    ) -> Fraction:
        """The chance that the roll meets or beats the target."""
        weights = self.roll_weights(roll, f"{purpose}, needing {target}+", group)
        return self._test_roll(weights, lambda result: result >= target, verdicts)

    def roll_at_most(
        self,
        roll: Roll,
        limit: int,
        purpose: str,
        group: str = "",
        verdicts: Verdicts = ("yes", "no"),
    ) -> Fraction:
        weights = self.roll_weights(roll, f"{purpose}, on {limit} or less", group)
        return self._test_roll(weights, lambda result: result <= limit, verdicts)

    def record_verdict(self, verdict: str, *, succeeded: bool) -> None:
        """Sets the verdict of the latest record in the log."""

    def _test_roll(
        self, weights: Weights, predicate: Callable[[int], bool], verdicts: Verdicts
    ) -> Fraction:
        success_weight = sum(weight for result, weight in weights.items() if predicate(result))
        success, failure = verdicts
        self.record_verdict(success if success_weight else failure, succeeded=bool(success_weight))
        return Fraction(success_weight, sum(weights.values()))


class OddsRoller(Roller):
    def roll_weights(self, roll: Roll, purpose: str, group: str = "") -> Weights:
        return _compute_roll_weights(roll)


@lru_cache(maxsize=8)
def _compute_roll_weights(roll: Roll) -> Weights:
    return compute_weights(roll.pool)


class RecordingRoller(Roller):
    """Gives each roll a single outcome. `log` has the records in order."""

    is_rolled = True

    def __init__(self) -> None:
        self.log: list[RollRecord] = []

    def roll_term(self, term: Term, roll: Roll, purpose: str) -> tuple[int, Sequence[str]]:
        """The sum of one term's dice, and the entries that would give it if typed."""
        raise NotImplementedError

    def roll_weights(self, roll: Roll, purpose: str, group: str = "") -> Weights:
        result, face_texts = roll.bonus, []
        for term in roll.terms:
            face_sum, entries = self.roll_term(term, roll, purpose)
            result += term.evaluate_sum(face_sum)
            face_texts.append(" ".join(entries))
        self.log.append(RollRecord(group, purpose, str(roll), " | ".join(face_texts), result))
        return {result: 1}

    def record_verdict(self, verdict: str, *, succeeded: bool) -> None:
        self.log[-1] = self.log[-1]._replace(verdict=verdict, succeeded=succeeded)


class SeededRoller(RecordingRoller):
    def __init__(self, seed: int | None) -> None:
        """Generates a seed if `seed` is None."""
        super().__init__()
        self.seed = SystemRandom().randrange(SEED_COUNT) if seed is None else seed
        # Only random() guarantees the same sequence in every Python release, and links rely on it.
        self.random = Random(self.seed).random

    def roll_term(self, term: Term, roll: Roll, purpose: str) -> tuple[int, Sequence[str]]:
        faces = [1 + int(self.random() * term.sides) for _ in range(term.dice_count)]
        return sum(faces), list(map(str, faces))
