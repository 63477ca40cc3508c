"""Lists a game's calculators without importing them."""

from pathlib import Path

import calc


def list_calculator_ids(game: str) -> list[str]:
    directory = Path(calc.__file__).parent / "games" / game / "calculators"
    return [path.stem.replace("_", "-") for path in sorted(directory.glob("[!_.]*.py"))]
