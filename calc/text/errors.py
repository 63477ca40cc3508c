"""The errors that invalid input or an invalid reference raises."""


class ValidationError(ValueError):
    """Its message is for the user, and states the invalid value and the allowed values."""


class InputError(ValidationError):
    """A `ValidationError` of the input named `field`.

    `usage` describes command-line syntax. It is part of `str(error)`, which a page never shows.
    """

    def __init__(self, field: str, message: str, *, usage: str = "") -> None:
        super().__init__(f"{field}: {message} {usage}".rstrip())
        self.field = field
        self.message = message


class UnknownReferenceError(LookupError):
    """Code or prose names a table, row, column, constant or ruling that does not exist."""


def quote_text(text: str) -> str:
    """Quotes user input for a message, truncated and with unprintable characters replaced."""
    excerpt = "".join(character if character.isprintable() else " " for character in text[:24])
    return f"“{excerpt}…”" if len(text) > len(excerpt) else f"“{excerpt}”"
