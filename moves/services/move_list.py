"""A sheet's own list of moves: what it has learned, its advanced boxes, its counters and its custom moves."""

from collections.abc import Mapping
from typing import Any

from moves.engine.known_moves import MoveBox, change_counter, tick_move
from moves.engine.schema.game import Move
from moves.rulesets import game_of
from sheets.domain.limits import NAME, PAGE
from sheets.domain.parsing import clean_text
from sheets.domain.refusal import Refusal
from sheets.domain.state import Sheet
from sheets.journal import Journal, journaled
from sheets.models import CustomMove, Event


@journaled
def set_box(journal: Journal, *, sheet_id: int, move: str, box: MoveBox, on: bool) -> None:
    sheet = journal.own_sheet(sheet_id)
    journal.begin(Event.Kind.EDIT)
    with journal.ledger() as ledger:
        tick_move(ledger, game_of(journal.campaign.ruleset_id), sheet, move, box, on)


@journaled
def adjust_counter(journal: Journal, *, sheet_id: int, move: str, by: int) -> None:
    sheet = journal.own_sheet(sheet_id)
    journal.begin(Event.Kind.EDIT)
    with journal.ledger() as ledger:
        change_counter(ledger, game_of(journal.campaign.ruleset_id), sheet, move, by)


@journaled
def add_custom_move(
    journal: Journal,
    *,
    sheet_id: int,
    name: str,
    text: str = "",
    stat: str = "",
    outcomes: Mapping[str, str] | None = None,
    holds: Mapping[str, int] | None = None,
    counter: str = "",
    boxes: int = 3,
) -> None:
    """`outcomes` and `holds` give each tier's text and the hold that it grants. `counter` is "hold" or "boxes"."""
    sheet = journal.own_sheet(sheet_id)
    source = _source(sheet, name, text, stat, outcomes, holds, counter, boxes)
    journal.begin(Event.Kind.EDIT)
    journal.add(CustomMove(character_id=sheet.id, source=source))
    journal.note(sheet, f"Wrote a move: {Move.model_validate(source).name}")


@journaled
def rewrite_custom_move(journal: Journal, /, *, sheet_id: int, custom_id: int, **parts: Any) -> None:
    """Rewrite a move from the arguments that `add_custom_move` takes. Its hold and its old cards do not change."""
    sheet = journal.own_sheet(sheet_id)
    custom, source = journal.entry(CustomMove, sheet, custom_id), _source(sheet, **parts)
    journal.begin(Event.Kind.EDIT)
    journal.set(custom, source=source)
    journal.note(sheet, f"Rewrote a move: {Move.model_validate(source).name}")


@journaled
def remove_custom_move(journal: Journal, *, sheet_id: int, custom_id: int) -> None:
    sheet = journal.own_sheet(sheet_id)
    custom = journal.entry(CustomMove, sheet, custom_id)
    journal.begin(Event.Kind.EDIT)
    journal.remove(custom)
    journal.note(sheet, f"Erased a move: {custom.source['name']}")


def _source(
    sheet: Sheet,
    name: str,
    text: str = "",
    stat: str = "",
    outcomes: Mapping[str, str] | None = None,
    holds: Mapping[str, int] | None = None,
    counter: str = "",
    boxes: int = 3,
) -> dict[str, Any]:
    source: dict[str, Any] = {
        "name": clean_text(name, "The move’s name", NAME, required=True),
        "text": clean_text(text, "The move’s text", PAGE, lines=True),
        "group": "Your own moves",
        "sheets": [sheet.kind],
    }
    if counter:
        source["counter"] = {"name": "Uses", "boxes": boxes} if counter == "boxes" else {"name": "Hold"}
    if stat:
        if stat not in sheet.stats:
            raise Refusal("Choose one of this sheet’s stats.")
        source |= {"stat": stat, "outcomes": _outcomes(outcomes or {}, holds or {} if counter == "hold" else {})}
    return source


def _outcomes(texts: Mapping[str, str], holds: Mapping[str, int]) -> dict[str, Any]:
    return {
        tier: {
            "text": clean_text(texts.get(tier, ""), "An outcome", PAGE, lines=True),
            "steps": [{"do": "hold", "by": holds[tier]}] if holds.get(tier) else [],
        }
        for tier in {**texts, **holds}
    }
