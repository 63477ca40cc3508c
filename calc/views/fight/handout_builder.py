"""Builds a side's handout from its own entities and an allow-list of what the others show."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Any

from calc.combat.handout_presenter import AnyHandoutPresenter
from calc.combat.handouts import Handout, MissileStatistics, OtherSide, TitledSheet
from calc.combat.row_labels import RowLabels
from calc.combat.rule_selection import RuleSelection
from calc.combat.sheets import SheetSection
from calc.combat.state import AnyFight, Entity, FightState, Salvo, Unit
from calc.forms.fights.evaluation import LoadedFight
from calc.rules.variants import RuleVariant
from calc.text.errors import UnknownReferenceError, ValidationError
from calc.text.formatting import format_count
from calc.views.fight.sheet import compose_record_sheet

MISSING_RULES_TEXT = "It needs a house rule that is not in force"


class HandoutBuilder:
    def __init__(self, loaded: LoadedFight, presenter: AnyHandoutPresenter, side_id: str) -> None:
        self.definition, self.fight = loaded.definition, loaded.fight
        self.game = loaded.game
        self.presenter = presenter
        self.side_id = side_id
        self.units = [unit for unit in self.fight.units.values() if unit.side_id == side_id]
        self.salvos = [salvo for salvo in self.fight.salvos.values() if salvo.side_id == side_id]

    def build_handout(self, variants: Collection[RuleVariant]) -> Handout:
        """`variants` are all those of the game."""
        fight, selection = self.fight, RuleSelection(self.game, variants)
        visible_fight = self._create_visible_fight()
        missiles = list(self._iterate_statistics(selection))
        self._include_other_rules(selection)
        other_groups = fight.group_by_side()
        other_groups.pop(self.side_id, None)
        return Handout(
            turn=fight.turn,
            side_id=self.side_id,
            side_name=fight.sides[self.side_id].name,
            fight_name=fight.name,
            briefing=fight.briefings.get(self.side_id, ""),
            units=[self._create_sheet(visible_fight, unit) for unit in self.units],
            salvos=[self._create_sheet(visible_fight, salvo) for salvo in self.salvos],
            missiles=missiles,
            house_rules=list(selection.iterate_house_rules()),
            other_sides=[self._describe_side(*group) for group in other_groups.items()],
        )

    def _create_visible_fight(self) -> AnyFight:
        """The game's presenter gets no design or flight of another side, so it cannot leak one."""
        units = {
            unit.id: unit if unit.side_id == self.side_id else self._create_public_unit(unit)
            for unit in self.fight.units.values()
        }
        salvos = {salvo.id: salvo for salvo in self.salvos}
        for salvo in self.salvos:
            target = self._find_target(self.fight, salvo)
            if isinstance(target, Salvo) and target.id not in salvos:
                salvos[target.id] = Salvo(target.id, "salvo", "", 0, None, target.label)
        blank: AnyFight = FightState(self.fight.game_id, self.fight.turn)
        return replace(blank, units=units, salvos=salvos, row_labels=self.fight.row_labels)

    def _find_target(self, fight: AnyFight, salvo: Salvo[Any]) -> Entity | None:
        return fight.find_entity(self.definition.model.get_target_id(salvo.flight))

    def _create_public_unit(self, unit: Unit[Any, Any]) -> Unit[Any, Any]:
        state = self.presenter.create_public_state(unit)
        return Unit(unit.id, unit.name, None, state, unit.side_id)

    def _create_sheet(self, visible_fight: AnyFight, entity: Entity) -> TitledSheet:
        """Without empty sections and attribute keys, which are not displayed."""
        sheet = compose_record_sheet(visible_fight, self.definition.presenter, entity)
        # The board draws a salvo under its target, so a game's sheet need not name that.
        target = self._find_target(visible_fight, entity) if isinstance(entity, Salvo) else None
        if target and target.name not in sheet.remarks:
            remarks = filter(None, (sheet.remarks, f"At {target.name}"))
            sheet = sheet._replace(remarks=" · ".join(remarks))
        sections = []
        for section in sheet.sections:
            if isinstance(section, SheetSection):
                items = [i._replace(attribute=i.attribute._replace(key="")) for i in section.items]
                section = section._replace(items=items)
            if section.items if isinstance(section, SheetSection) else section.markers:
                sections.append(section)
        return TitledSheet(entity.name, sheet._replace(sections=sections))

    def _iterate_statistics(self, selection: RuleSelection) -> Iterator[MissileStatistics]:
        presenter, labels = self.presenter, RowLabels(self.fight.row_labels, self.game)
        missiles = [missile for u in self.units for missile in presenter.list_unit_missiles(u)]
        missiles += [m for s in self.salvos for m in presenter.list_flight_missiles(s.flight)]
        for missile in dict.fromkeys(missiles):
            try:
                figures = presenter.list_missile_figures(missile, selection)
            except UnknownReferenceError, ValidationError:
                figures = [MISSING_RULES_TEXT]
            yield MissileStatistics(presenter.format_missile_name(missile, labels), figures)
        if missiles:
            yield from presenter.describe_shared_figures(selection)

    def _include_other_rules(self, selection: RuleSelection) -> None:
        for table_id in self.presenter.general_table_ids:
            selection.include_rule(table_id)
        selection.include_variants(*self.presenter.general_variant_names)
        for unit in self.units:
            self.presenter.include_unit_rules(unit, selection)

    def _describe_side(self, side_id: str | None, entities: Sequence[Entity]) -> OtherSide:
        return OtherSide(
            side_id or "",
            self.fight.sides[side_id].name if side_id else "No side",
            [(e.name, self._describe_damage(e)) for e in entities if isinstance(e, Unit)],
            [(e.label, self._describe_salvo(e)) for e in entities if isinstance(e, Salvo)],
        )

    def _describe_damage(self, unit: Unit[Any, Any]) -> str:
        if self.definition.model.is_destroyed(unit):
            return "destroyed"
        return self.presenter.describe_visible_damage(unit)

    def _describe_salvo(self, salvo: Salvo[Any]) -> str:
        """Never its title, which names its missiles."""
        owner = self.fight.units.get(salvo.owner_id)
        words = [f"from {owner.name}"] if owner else []
        if self.presenter.has_public_salvo_details:
            words.insert(0, format_count(salvo.missile_count, "missile"))
            target = self._find_target(self.fight, salvo)
            if target:
                name = target.name if isinstance(target, Unit) else target.label or "a salvo"
                words.append(f"at {name}")
        return " ".join(words)
