"""Runs Python in the very runtime that a built site ships, under Node."""

import gzip
import json
import re
from html import unescape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from build_tools.runtime import node
from build_tools.runtime.release import PYODIDE_FILES

FILE_NAMES = PYODIDE_FILES | {"python": "python_stdlib.zip", "rules": "rules.json"}
PRELUDE = """
import json
rules = {name: game for name, (game, _) in json.loads(PUBLISHED).items()}
given = json.loads(GIVEN)
"""


def read_release_manifest(site: Path) -> dict[str, Any]:
    home = (site / "index.html").read_text("utf-8")
    [described] = re.findall(r'name="salvo-release" content="([^"]*)"', home)
    return dict(json.loads(unescape(described)))


def run_in_bundle(site: Path, script: str, given: object) -> Any:
    """The script has `rules` and `given`, and leaves what it finds in `found`."""
    release = read_release_manifest(site)
    with TemporaryDirectory() as directory:
        for name, path in release["payloads"].items():
            content = gzip.decompress((site / path).read_bytes())
            Path(directory, FILE_NAMES.get(name, name)).write_bytes(content)
        Path(directory, "pyodide-lock.json").write_text(json.dumps(release["lock"]))
        Path(directory, "given.json").write_text(json.dumps(given))
        Path(directory, "script.py").write_text(f"{PRELUDE}{script}\njson.dumps(found)", "utf-8")
        return json.loads(node.run_program("node", Path(__file__).with_suffix(".mjs"), directory))
