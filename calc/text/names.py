"""Names that must differ from one another."""

from collections.abc import Iterable


def create_unique_name(name: str, other_names: Iterable[str], max_length: int | None = None) -> str:
    """Numbers a name that is taken: Ship, Ship 2, Ship 3. A long one is cut to fit its number."""
    taken_names = {other_name.casefold() for other_name in other_names}
    stem, _, suffix = name.rpartition(" ")
    stem, number = (stem, int(suffix)) if stem and suffix.isdecimal() else (name, 1)
    while name.casefold() in taken_names:
        number += 1
        stem_length = max_length and max_length - len(f" {number}")
        name = f"{stem[:stem_length].rstrip()} {number}"
    return name
