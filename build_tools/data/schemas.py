"""The JSON Schema of each kind of YAML file."""

from typing import Any

from jsonschema import Draft202012Validator

from build_tools.data.yaml_file import YamlFile
from calc.rules.tables import BLANK_VALUES, NUMBER_PATTERN

Schema = dict[str, Any]

TEXT: Schema = {"type": "string", "minLength": 1}


def create_object_schema(required: Schema, **optional: Schema) -> Schema:
    return {
        "type": "object",
        "required": list(required),
        "properties": required | {key.replace("_", "-"): item for key, item in optional.items()},
        "additionalProperties": False,
    }


def create_array_schema(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def create_map_schema(item: Schema) -> Schema:
    return {"type": "object", "additionalProperties": item}


YES: Schema = {"const": "yes"}
NAMES: Schema = {**create_array_schema(TEXT), "minItems": 1}
BOUND: Schema = {"type": "string", "pattern": f"^{NUMBER_PATTERN}$"}
LIMITS: dict[str, Schema] = {
    "least": BOUND,
    "above": BOUND,
    "most": BOUND,
    "whole": YES,
    "step": {"type": "string", "pattern": f"^(?=[0.]*[1-9]){NUMBER_PATTERN}$"},
    "blank": {"enum": ["yes", "no", *BLANK_VALUES]},
}
COLUMN = create_object_schema(
    {"label": TEXT},
    type={"enum": ["number", "band", "dice", "amount", "flag", "text"]},
    unit=TEXT,
    prefix=TEXT,
    says=create_map_schema(TEXT),
    lookup={"type": "string", "pattern": r"^[\w-]+\.[\w-]+$"},
    metric=YES,
    hidden=YES,
    not_below=TEXT,
    negative_if=create_map_schema(TEXT),
    row_of=TEXT,
    part_of=TEXT,
    column_of=TEXT,
    one_table_of=NAMES,
    one_of={**NAMES, **create_map_schema(TEXT), "type": ["array", "object"]},
    **LIMITS,
)
FIGURE_LIMITS = create_map_schema(
    create_object_schema({}, type={"enum": ["number", "dice", "amount"]}, **LIMITS)
)
ROW = {"type": "array"}  # each cell is validated separately, by its column's type
ROWS = {**create_array_schema(ROW), **create_map_schema(ROW), "type": ["array", "object"]}
TABLE = create_object_schema(
    {
        "title": TEXT,
        "source": TEXT,
        "columns": {**create_map_schema(COLUMN), "minProperties": 2},
        "rows": {**ROWS, "minItems": 1, "minProperties": 1},
    },
    notes=create_array_schema(TEXT),
    rows_match=TEXT,
    rows_within=TEXT,
    needs_rows=NAMES,
    only_rows=NAMES,
    fixed_rows=NAMES,
    unique=NAMES,
)
FIGURES = create_object_schema(
    {"title": TEXT, "source": TEXT, "figures": create_map_schema(ROW)},
    notes=create_array_schema(TEXT),
    limits=FIGURE_LIMITS,
)
RULINGS = create_map_schema(
    create_object_schema(
        {
            "title": TEXT,
            "kind": {"enum": ["error", "conflict", "suspect", "gap", "note"]},
            "printed": TEXT,
            "used": TEXT,
            "why": TEXT,
        },
        cells=create_array_schema(
            create_object_schema({"table": TEXT, "row": TEXT, "column": TEXT}, corrected=TEXT)
        ),
        figures=create_map_schema(TEXT),
        limits=FIGURE_LIMITS,
    )
)
GAME = create_object_schema(
    {
        "title": TEXT,
        "short": TEXT,
        "order": {"type": "string", "pattern": "^[0-9]+$"},
        "summary": TEXT,
        "pages": create_array_schema(TEXT),
    },
    credit=TEXT,
    marks=TEXT,
    policy=TEXT,
    words=create_map_schema(create_array_schema(TEXT)),
    borrows=create_map_schema(create_array_schema(TEXT)),
    purposes=create_map_schema(create_array_schema(TEXT)),
    glossary={**create_map_schema(TEXT), "propertyNames": {"pattern": r"^\w\S*( \S+)*$"}},
)


def select_schema(stem: str, content: Any) -> Schema:
    """Returns the schema of the file in a game's directory that has this `stem` and `content`."""
    if stem == "game":
        return GAME
    if stem == "rulings":
        return RULINGS
    return FIGURES if isinstance(content, dict) and "figures" in content else TABLE


def matches_schema(value: Any, schema: Schema) -> bool:
    return Draft202012Validator(schema).is_valid(value)


def validate_file(file: YamlFile, schema: Schema) -> bool:
    if file.content is None:
        return False
    errors = list(Draft202012Validator(schema).iter_errors(file.content))
    for error in errors:
        key_path = tuple(error.absolute_path)
        file.report_error(
            key_path, f"{'.'.join(map(str, key_path)) or 'top level'}: {error.message[-160:]}"
        )
    return not errors
