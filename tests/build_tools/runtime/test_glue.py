import pytest

from build_tools.diagnostics import BuildError
from build_tools.runtime.glue import REPLACEMENTS, trim_glue

EXPORT_NAMES = ("in_glue", "in_loader", "unused")


def test_only_the_exports_that_no_code_refers_to_are_removed():
    assignments = [f'_{name}=Module["_{name}"]=wasmExports["{name}"];' for name in EXPORT_NAMES]
    glue = "var _in_glue,_in_loader,_unused;" + "".join(
        [*assignments, "_in_glue();", *REPLACEMENTS]
    )
    trimmed = trim_glue(glue, "module._in_loader()")
    assert [assignment in trimmed for assignment in assignments] == [True, True, False]


def test_a_pyodide_with_other_startup_code_fails_the_build():
    with pytest.raises(BuildError, match="must contain mergeLibSymbols"):
        trim_glue("export default {}", "")
