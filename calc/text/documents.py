"""The header of a JSON document that travels by link or by file: its kind, version and game."""

from typing import Any

from calc.text.errors import ValidationError, quote_text

HEADER_KEYS = ("salvo", "version", "game")


def create_document(kind: str, version: int, game_id: str, body: dict[str, Any]) -> dict[str, Any]:
    return {"salvo": kind, "version": version, "game": game_id, **body}


def read_document(document: object, kind: str, max_version: int, game_id: str) -> dict[str, Any]:
    """Returns the keys other than the header's. Raises `ValidationError` if the header differs."""
    if not isinstance(document, dict) or document.get("salvo") != kind:
        raise ValidationError(f"That is not a {kind} from Salvo.")
    version, document_game_id = document.get("version"), document.get("game")
    if type(version) is not int or version < 1 or not isinstance(document_game_id, str):
        raise ValidationError(f"That {kind} is damaged: it lacks its format version or its game.")
    if version > max_version:
        raise ValidationError(
            f"That {kind} is from a newer Salvo (format {version}). Update this one to open it."
        )
    if document_game_id != game_id:
        raise ValidationError(
            f"That {kind} is for {quote_text(document_game_id)}. Open it on that game's page."
        )
    return {key: value for key, value in document.items() if key not in HEADER_KEYS}
