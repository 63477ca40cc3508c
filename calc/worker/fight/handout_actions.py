"""Briefings, printed pages and snapshots. A request's `piece` is the id of a side."""

import json
from binascii import a2b_base64
from dataclasses import replace

from calc import registry
from calc.combat.handouts import Handout, decode_snapshot, encode_snapshot
from calc.text.errors import ValidationError
from calc.text.json_file import parse_json
from calc.text.packing import pack_link, unpack_json
from calc.text.plain_text import parse_plain_text
from calc.views.fight.handout import render_handout
from calc.views.fight.handout_builder import HandoutBuilder
from calc.views.html import render_html
from calc.worker.fight.session import FightSession, Response

MAX_BRIEFING_LENGTH = 2000
MAX_SNAPSHOT_FILE_BYTES = 5_000_000


def list_sides(session: FightSession) -> Response:
    fight = session.loaded.fight
    sides = [
        {"id": side_id, "name": side.name, "briefing": fight.briefings.get(side_id, "")}
        for side_id, side in fight.sides.items()
    ]
    return {"sides": sides, "has_own_rules": fight.house_rules is not None}


def set_briefing(session: FightSession) -> Response:
    fight, side_id, text = session.loaded.fight, _get_side_id(session), session.request.text.strip()
    label = f"The briefing for {fight.sides[side_id].name}"
    if len(text) > MAX_BRIEFING_LENGTH:
        raise ValidationError(
            f"{label} has {len(text):,} characters. Use {MAX_BRIEFING_LENGTH:,} at most."
        )
    try:
        lines = [parse_plain_text(line, MAX_BRIEFING_LENGTH) for line in text.splitlines()]
    except ValidationError as error:
        raise ValidationError(f"{label} was not saved. {error}") from None
    briefings = {**fight.briefings, side_id: "\n".join(lines)}
    fight = replace(fight, briefings={key: value for key, value in briefings.items() if value})
    return session.commit_change(fight, "briefing", f"{label} is changed.")


def print_sides(session: FightSession) -> Response:
    """With no `piece`, one page for each side that has a unit or a salvo."""
    fight = session.loaded.fight
    if session.request.piece:
        side_ids = [_get_side_id(session)]
    else:
        side_ids = list(filter(None, fight.group_by_side()))
    if not side_ids:
        raise ValidationError("No side has a unit yet, so there is nothing to print.")
    return {"html": render_html([render_handout(build_handout(session, s)) for s in side_ids])}


def share_side(session: FightSession) -> Response:
    handout, game_id = build_handout(session, _get_side_id(session)), session.game["id"]
    document = encode_snapshot(handout, game_id)
    filename = f"salvo-{game_id}-side-{handout.side_id.lower()}-turn-{handout.turn}.json"
    file = json.dumps(document, separators=(",", ":"))
    return pack_link(document) | {"turn": handout.turn, "filename": filename, "file": file}


def open_snapshot(session: FightSession) -> Response:
    """From `file_base64`, or else from `token`."""
    if session.request.file_base64:
        content = a2b_base64(session.request.file_base64)
        document = parse_json(content, max_bytes=MAX_SNAPSHOT_FILE_BYTES)
    else:
        document = unpack_json(session.request.token)
    handout = decode_snapshot(document, session.game["id"])
    return {"html": render_handout(handout), "turn": handout.turn}


def build_handout(session: FightSession, side_id: str) -> Handout:
    game = session.game
    builder = HandoutBuilder(session.loaded, registry.load_handout_presenter(game["id"]), side_id)
    return builder.build_handout(registry.get_variants(game).values())


def _get_side_id(session: FightSession) -> str:
    if session.request.piece not in session.loaded.fight.sides:
        raise ValidationError("That side is no longer in the fight.")
    return session.request.piece
