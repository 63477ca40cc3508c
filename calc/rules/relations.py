"""Relations between tables: look-up cells, and the options of reference columns."""

from calc.rules.tables import NOT_STATED, Column, Game, Table, get_key_column, get_row_label


def get_referenced_table(column: Column) -> str:
    """The table whose rows this column's cells name, if any."""
    return column.get("row_of") or column.get("part_of", "")


def get_parent_table(table: Table) -> str:
    """The table that has a row of the same name for each of this one's, if any."""
    return table.get("rows_match") or table.get("rows_within", "")


def resolve_relations(game: Game) -> None:
    """Sets look-up cells and reference options in place. Call it again after any change."""
    tables = game["tables"]
    for table in tables.values():
        for key, links in table.get("links", {}).items():
            for name, target in links.items():
                source, _, source_column = table["columns"][name]["lookup"].partition(".")
                source_row = tables[source]["rows"].get(target, {})
                table["rows"][key][name] = source_row.get(source_column, NOT_STATED)
    for table in tables.values():
        for column in table["columns"].values():
            if source := get_referenced_table(column):
                rows = tables[source]["rows"]
                column["options"] = {key: get_row_label(tables[source], key) for key in rows}
            elif "one_table_of" in column:
                column["options"] = {name: tables[name]["title"] for name in column["one_table_of"]}
            elif "column_of" in column:
                source_table = tables[column["column_of"]]
                column["options"] = {
                    name: settings["label"]
                    for name, settings in source_table["columns"].items()
                    if name != get_key_column(source_table) and "hidden" not in settings
                }
