"""JavaScript that injects storage faults and inspects the database, in any browser.

Each function is a property of `window.faults` once `INSTALL_FAULTS` has run.
"""

from pathlib import Path

INSTALL_FAULTS = Path(__file__).with_suffix(".js").read_text()


def call_fault(page, name, *arguments):
    page.evaluate(f"() => {{ {INSTALL_FAULTS} }}")
    return page.evaluate("([name, values]) => faults[name](...values)", [name, list(arguments)])
