"""Removes the support for dynamic linking from Pyodide's JavaScript, as Salvo loads no library.

That support registers each of about 8,500 WebAssembly exports, at every start.
"""

import re
from collections import Counter

from build_tools.diagnostics import BuildError

REPLACEMENTS = {
    # The entry point is the only export that is looked up as a symbol.
    "mergeLibSymbols(wasmExports,": "mergeLibSymbols({main:wasmExports.__main_argc_argv},",
    "updateGOT(origExports);": "",
    "updateTableMap(0,wasmTable.length)": "",
    # A WebAssembly module would be compiled for each of 274 OpenGL functions.
    "if(entry.value==-1){": 'if(entry.value==-1&&!symName.startsWith("emscripten_gl")){',
}
EXPORT_ASSIGNMENT_PATTERN = r'(?<=[;{])(\w+)=Module\["\1"\]=wasmExports\["\w+"\](?:\.value>>>0)?;'
# In the variable's declaration, and twice in its assignment.
UNUSED_EXPORT_OCCURRENCE_COUNT = 3


def trim_glue(glue: str, loader: str) -> str:
    """Keeps each export that `glue` or `loader` refers to."""
    for code, replacement in REPLACEMENTS.items():
        if glue.count(code) != 1:
            raise BuildError(f"Pyodide's JavaScript must contain {code} exactly once.")
        glue = glue.replace(code, replacement)
    occurrence_counts = Counter(re.findall(r"\w+", f"{glue} {loader}"))

    def filter_assignment(assignment: re.Match[str]) -> str:
        is_used = occurrence_counts[assignment[1]] > UNUSED_EXPORT_OCCURRENCE_COUNT
        return assignment[0] if is_used else ""

    return re.sub(EXPORT_ASSIGNMENT_PATTERN, filter_assignment, glue)
