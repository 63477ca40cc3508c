"""Removes function annotations from source code, as each adds a code object to the bytecode."""

import ast


def strip_annotations(source: bytes) -> bytes:
    tree = ast.parse(source)
    _remove_function_annotations(tree.body)
    return ast.unparse(tree).encode()


def _remove_function_annotations(statements: list[ast.stmt]) -> None:
    """Class annotations stay, because they declare fields."""
    for statement in statements:
        if isinstance(statement, ast.FunctionDef):
            statement.returns = None
            for child in ast.iter_child_nodes(statement.args):
                if isinstance(child, ast.arg):
                    child.annotation = None
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            _remove_function_annotations(statement.body)
