"""A calculator's answer, abridged for print to selected steps."""

from collections.abc import Sequence

from calc.forms.evaluation import Answer
from calc.rules.trace import Step


def abridge_answer(answer: Answer, teach: Sequence[str] = ()) -> Answer:
    """Keeps the headline, and the steps named in `teach`, in that order; or else every look-up
    and sum. The rulings and the inputs are printed beside it already.
    An edition's house rules are always kept."""
    steps = [step for step in answer.steps if step.kind in ("table", "rule")]
    if teach:
        steps = [step for name in teach for step in steps if get_step_name(step) == name]
    steps += [step for step in answer.steps if step.kind == "house"]
    return answer._replace(result=answer.result._replace(details=()), steps=steps)


def get_step_name(step: Step) -> str:
    """Its source up to the first comma: a table's title, or the label of a figure or sum."""
    return step.source.partition(", ")[0]
