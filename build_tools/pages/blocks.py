"""The Jinja functions that insert a block: table, ruling, diagram, widget, reckoner or form."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from markupsafe import Markup

from build_tools.data.calculator_ids import list_calculator_ids
from build_tools.data.game_files import GameFiles
from build_tools.diagrams import load_diagrams
from build_tools.pages.example_fight import ExampleStep, run_example
from build_tools.pages.grid import create_grid
from build_tools.pages.page import Block, Page
from build_tools.pages.prose import Lookups
from build_tools.pages.templating import render_template
from build_tools.pages.worked_example import abridge_answer
from calc.forms.calculator import evaluate_calculator
from calc.forms.evaluation import Answer, EvaluationResult
from calc.forms.fields import Selection
from calc.registry import load_calculator
from calc.results import Grid
from calc.rules.rule_set import RuleSet
from calc.rules.tables import get_required
from calc.text.errors import ValidationError
from calc.views.grids import render_grid
from calc.views.html import render_html
from calc.views.links import Links, get_cell_anchor
from calc.worker.calculator import render_parts


class Blocks:
    """Also records the calculators and rulings rendered, so that unused ones can be reported."""

    def __init__(self, game: GameFiles, table_page_urls: Mapping[str, str]) -> None:
        self.game = game
        self.table_page_urls = table_page_urls
        self.lookups = Lookups(game)
        self.grids = {
            name: create_grid(table_file, self.lookups) for name, table_file in game.tables.items()
        }
        self.calculators = {
            name: load_calculator(game.id, name) for name in list_calculator_ids(game.id)
        }
        self.embedded_calculator_ids: list[str] = []
        self.cited_ruling_ids: set[str] = set()

    def create_context(self, page: Page) -> dict[str, Any]:
        renderers: dict[str, Callable[..., str]] = {
            "table": self.render_table,
            "excerpt": self.render_excerpt,
            "ruling": self.render_ruling,
            "reason": partial(self.render_ruling, parts=("printed", "why")),
            "diagram": self.render_diagram,
            "widget": self.render_widget,
            "reckoner": self.render_reckoner,
            "ticks": self.render_ticks,
            "record_form": self.render_record_form,
        }
        functions = {name: partial(render, page) for name, render in renderers.items()}
        return self.lookups.context | functions | {"engagement": self.run_example_fight}

    def create_printed_context(self, page: Page) -> dict[str, Any]:
        """Like `create_context`, but only tables, rulings and widgets use the house rules."""
        printed_context = Blocks(self.lookups.printed.game, {}).create_context(page)
        names = (*self.lookups.context, "engagement", "reckoner", "diagram")
        return (
            self.create_context(page)
            | {name: printed_context[name] for name in names}
            | {"marks": self.lookups.marks}
        )

    def render_table(self, page: Page, table: str) -> str:
        """Renders the primary copy of `table`, with row anchors, notes and rulings."""
        grid = get_required(self.grids, table, "table")
        if self.table_page_urls.get(table, page.url) != page.url:  # an edition's page repeats it
            return self.render_excerpt(page, table)
        html = self._render_table_html(page, table, (), is_primary=True)
        rulings = [self.render_ruling(page, ruling) for ruling in grid.rulings]
        return "\n\n".join([page.insert_block(Block(html)), *rulings])

    def render_excerpt(self, page: Page, table: str, *columns: str) -> str:
        """Renders `table` without notes: its key column, and `columns` or by default all."""
        return page.insert_block(
            Block(self._render_table_html(page, table, columns, is_primary=False))
        )

    def render_ruling(self, page: Page, ruling: str, parts: Sequence[str] = ("used",)) -> str:
        """`parts` names the ruling's texts to show."""
        used = Markup(" ").join(self.lookups.render_ruling_text(ruling, part) for part in parts)
        self.cited_ruling_ids.add(ruling)
        errata = f"{page.root}{self.game.id}/errata/"
        overrides = self.lookups.edition_marks.describe_ruling_overrides(ruling)
        context = {"id": ruling, "used": used, "errata": errata, "overrides": overrides}
        return page.insert_block(Block(render_template("ruling.html", **context)))

    def render_diagram(self, page: Page, name: str) -> str:
        draw = get_required(load_diagrams(self.game.id), name, "diagram")
        if self.game.has_errors:  # already reported, and the build will stop
            return ""
        try:
            html = render_template("diagram.html", name=name, diagram=draw(RuleSet(self.game.data)))
        except ValidationError as error:
            note = f"These tables leave no diagram here. {error}"
            html = render_html(t'<p class="table-note">{note}</p>')
        return page.insert_block(Block(html))

    def render_widget(
        self, page: Page, calculator_id: str, *, alone: bool = False, teach: Sequence[str] = ()
    ) -> str:
        """`teach` names the steps that its worked example keeps in print."""
        calculator = get_required(self.calculators, calculator_id, "calculator")
        if not alone:
            self.embedded_calculator_ids.append(calculator_id)
        state = self._render_widget_parts(page, calculator_id, self._evaluate(calculator_id, {}))
        context = {"id": calculator_id, "calculator": calculator, "game": self.game.data}
        html = render_template("widget.html", state=state, alone=alone, root=page.root, **context)
        return page.insert_block(
            Block(html, partial(self._render_worked_example, page, calculator_id, teach))
        )

    def render_reckoner(
        self,
        page: Page,
        calculator: str,
        value: str,
        title: str,
        down: tuple[str, Sequence[object]],
        along: tuple[str, Sequence[object]],
        **fixed: object,
    ) -> str:
        """One value of a calculator, calculated for every pair of two inputs."""
        evaluate = partial(
            get_required(self.calculators, calculator, "calculator").evaluate_case, self.game.data
        )
        label, rows = partial(self._format_input, calculator), []
        for row in down[1]:
            inputs = {
                name: str(input_value) for name, input_value in (fixed | {down[0]: row}).items()
            }
            cases = (evaluate(inputs | {along[0]: str(column)}) for column in along[1])
            rows.append([label(down[0], row), *(_format_value(case, value) for case in cases)])
        fields = self.calculators[calculator].create_inputs(self.game.data).fields
        head = [
            get_required(fields, down[0], "input").label,
            *(label(along[0], x) for x in along[1]),
        ]
        return page.insert_block(Block(render_grid(Grid(title, head, rows))))

    def render_ticks(self, page: Page, label: str, count: int, lines: int = 1) -> str:
        return page.insert_block(
            Block(render_template("ticks.html", label=label, count=int(count), lines=lines))
        )

    def render_record_form(
        self, page: Page, title: str, copies: int, *blanks: str | tuple[str, int]
    ) -> str:
        """Each of `blanks` is a label for a write-in line, or a (label, box count) pair."""
        pairs = [(it, 0) if isinstance(it, str) else (it[0], int(it[1])) for it in blanks]
        return page.insert_block(
            Block(render_template("record.html", title=title, copies=copies, blanks=pairs))
        )

    def run_example_fight(self) -> dict[int, ExampleStep]:
        if self.game.has_errors:
            return {}
        return run_example(self.game.data)

    def render_template(self, page: Page, name: str) -> str:
        return page.insert_block(Block(render_template(name, game=self.game, root=page.root)))

    def _render_table_html(
        self, page: Page, table: str, column_names: Sequence[str], *, is_primary: bool
    ) -> str:
        grid = get_required(self.grids, table, "table")
        names = [next(iter(grid.columns)), *column_names] if column_names else grid.visible_columns
        columns = {name: get_required(grid.columns, name, f"column of {table}") for name in names}
        return render_template(
            "table.html",
            grid=grid,
            columns=columns,
            is_primary=is_primary,
            anchor=get_cell_anchor,
            errata=f"{page.root}{self.game.id}/errata/",
        )

    def _evaluate(self, calculator_id: str, inputs: Mapping[str, str]) -> EvaluationResult:
        evaluation = evaluate_calculator(
            self.calculators[calculator_id], self.game.data, inputs.items(), load_calculator
        )
        if not self.game.has_edition_rules:  # which can put any inputs out of range
            _require_answer(evaluation)
        return evaluation

    def _render_widget_parts(
        self, page: Page, calculator_id: str, evaluation: EvaluationResult
    ) -> dict[str, Markup]:
        rule = self.calculators[calculator_id].rule
        links = Links(page.root, self.game.id, calculator_id, rule, self.table_page_urls)
        parts = render_parts(calculator_id, evaluation, links)
        return {name: Markup(html) for name, html in parts.items()}

    def _format_input(self, calculator: str, name: str, value: object) -> str:
        inputs = self.calculators[calculator].create_inputs(self.game.data)
        slot = inputs.find_slot(name)
        if slot and isinstance(slot.field, Selection):
            return slot.field.get_options(inputs.game)[
                slot.field.resolve_option(str(value), inputs.game)
            ]
        return f"{value:,}" if isinstance(value, int) else str(value)

    def _render_worked_example(self, page: Page, calculator_id: str, teach: Sequence[str]) -> str:
        calculator = self.calculators[calculator_id]
        evaluation = self._evaluate(calculator_id, calculator.example)
        if evaluation.answer is None:
            note = f"{calculator.title}: the example does not fit this edition's house rules."
            return render_html(t'<p class="table-note">{note}</p>')
        slots, inputs = evaluation.context.inputs.slots, []
        for name, text in _require_answer(evaluation).inputs.items():
            field = slots[name].field
            if name in calculator.example or not (field.group or text in ("0", "odds")):
                formatted_value = field.format_value(
                    evaluation.context.inputs.get_value(name), self.game.data
                )
                inputs.append((slots[name].label, formatted_value))
        abridged_evaluation = evaluation._replace(
            answer=abridge_answer(_require_answer(evaluation), teach)
        )
        state = self._render_widget_parts(page, calculator_id, abridged_evaluation)
        # Remove the links: in print, each would add a page number to its step.
        state["body"] = Markup(re.sub("</?a[^>]*>", "", state["body"]))
        return render_template("example.html", calculator=calculator, inputs=inputs, state=state)


def _require_answer(evaluation: EvaluationResult) -> Answer:
    inputs = evaluation.context.inputs
    if inputs.unknown_names:
        raise inputs.create_unknown_input_error(inputs.unknown_names[0])
    if evaluation.answer is None:
        raise evaluation.errors[0]
    return evaluation.answer


def _format_value(case: EvaluationResult, name: str) -> str:
    return get_required(
        {value.name: value.shown for value in _require_answer(case).result.values}, name, "value"
    )
