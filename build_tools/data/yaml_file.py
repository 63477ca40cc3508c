"""YAML read as plain text, with line numbers.

PyYAML's usual loaders turn 3:1 into 181 and NO into false, and drop a repeated key silently.
"""

from pathlib import Path
from typing import Any

import yaml

from build_tools.diagnostics import SourceDiagnostic

KeyPath = tuple[str | int, ...]


class YamlFile:
    def __init__(self, path: Path, name: str, diagnostics: list[SourceDiagnostic]) -> None:
        self.name = name
        self.diagnostics = diagnostics
        self.lines: dict[KeyPath, int] = {(): 1}
        self.content: Any = None
        source = path.read_bytes()
        try:
            node = yaml.compose(source, Loader=yaml.CBaseLoader)
        except yaml.reader.ReaderError as error:
            line = source.count(b"\n", 0, error.position) + 1
            diagnostics.append(
                SourceDiagnostic(self.name, line, f"{error.reason}: save the file as UTF-8")
            )
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            diagnostics.append(
                SourceDiagnostic(self.name, line, f"not valid YAML: {error.problem}")
            )
        else:
            self.content = self._convert_node(node, ()) if node else {}

    def get_line(self, key_path: KeyPath) -> int:
        return self.lines.get(key_path) or self.get_line(key_path[:-1])

    def report_error(self, key_path: KeyPath, message: str) -> None:
        self.diagnostics.append(SourceDiagnostic(self.name, self.get_line(key_path), message))

    def _convert_node(self, node: yaml.Node, key_path: KeyPath) -> Any:
        self.lines.setdefault(key_path, node.start_mark.line + 1)
        if isinstance(node, yaml.ScalarNode):
            return node.value.strip()
        if isinstance(node, yaml.SequenceNode):
            return [
                self._convert_node(item, (*key_path, index))
                for index, item in enumerate(node.value)
            ]
        mapping = {}
        for key_node, value in node.value:
            key, line = str(key_node.value), key_node.start_mark.line + 1
            if key in mapping:
                self.diagnostics.append(SourceDiagnostic(self.name, line, f"duplicate key “{key}”"))
            else:
                self.lines[(*key_path, key)] = line
                mapping[key] = self._convert_node(value, (*key_path, key))
        return mapping
