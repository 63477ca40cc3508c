"""Reads a house rules file from disk."""

from pathlib import Path

from calc.house_rules.serialization import MAX_FILE_BYTES, create_house_rules_error


def read_house_rules_file(path: str | Path) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)  # one extra byte detects an oversized file
    except OSError as error:
        raise create_house_rules_error(f"Cannot read {path}: {error.strerror}.") from None
