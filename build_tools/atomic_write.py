"""Replaces a file in one step."""

import os
from pathlib import Path

TEMPORARY_FILENAME = ".salvo-partial"


def write_atomically(path: Path, content: bytes, *, is_durable: bool = False) -> None:
    """A reader of `path` sees the old content or the new. `is_durable` also waits for the disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary_path = path.with_name(TEMPORARY_FILENAME)
    try:
        with temporary_path.open("wb") as file:
            file.write(content)
            if is_durable:
                file.flush()
                os.fsync(file.fileno())
        temporary_path.replace(path)
    finally:
        temporary_path.unlink(missing_ok=True)
