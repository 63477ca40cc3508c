"""Errors in the source files, collected so that one run reports all of them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
lazy import logging
lazy import traceback


class SourceDiagnostic(NamedTuple):
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class BuildError(Exception):
    """Stops a command with a message and no traceback."""


@contextmanager
def report_os_errors(action: str) -> Iterator[None]:
    """Converts an `OSError` to a `BuildError` whose message starts with `action`."""
    try:
        yield
    except OSError as error:
        raise BuildError(f"{action}: {error.strerror or error}.") from None


def describe_exception(error: Exception) -> str:
    """Formats an unexpected exception in one line, with the file and line that raised it."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"crashed at {Path(frame.filename).name}:{frame.lineno}: {type(error).__name__}: {error}"


def log_warning(message: str) -> None:
    """Uses a logger apart from MkDocs's, whose warnings abort a strict build."""
    logging.getLogger("salvo").warning("warning: %s", message)


def log_warnings(diagnostics: Sequence[SourceDiagnostic]) -> None:
    for line in dict.fromkeys(map(str, diagnostics)):
        log_warning(line)


def raise_diagnostics(diagnostics: Sequence[SourceDiagnostic]) -> None:
    if diagnostics:
        lines = list(dict.fromkeys(map(str, diagnostics)))
        count = f"{len(lines)} problem{'s' * (len(lines) > 1)}"
        raise BuildError("\n".join([f"{count} in the sources:", *lines]))
