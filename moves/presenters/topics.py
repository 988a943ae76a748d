"""The topics that make a move's button, or a card's, stale."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from moves.engine.cards import named_in
from moves.engine.inputs import Inputs, inputs_of
from moves.models import rolled_topic
from moves.presenters.cards import Card
from moves.rulesets import game_of
from sheets.domain.schema import TURN_TRACKS
from sheets.domain.state import Sheet, table_among
from sheets.domain.topics import ANY_SHEET, BESIDES_TRACKS, FEED, ROSTER, sheet_topics, track_part


def move_topics(
    ruleset: str, sheets: Mapping[int, Sheet], sheet: Sheet, key: str, given: Iterable[int] = ()
) -> set[str]:
    """Return the topics that can change a move's button. `given` has the ids of the sheets that it already targets."""
    inputs = _inputs(ruleset, key)
    parts = (*BESIDES_TRACKS, *map(track_part, inputs.tracks))
    table = table_among(sheets.values()).id
    whose: Iterable[int | str] = [ANY_SHEET] if inputs.any_sheet else [sheet.id, table, *given]
    return {
        *(sheet_topics(ANY_SHEET, "mark") if inputs.once else []),
        *(topic for pk in whose for topic in sheet_topics(pk, *parts)),
        *sheet_topics(table, *map(track_part, TURN_TRACKS)),
    }


def card_topics(ruleset: str, card: Card, own: Iterable[Sheet]) -> set[str]:
    """Return the topics that can change a seat's buttons on a card. `own` has the seat's characters."""
    topics, sheets = (
        {card.roll.topic, FEED, *([ROSTER, rolled_topic(card.roll.character_id)] if card.unsettled else [])},
        card.table.sheets,
    )
    rollers = [card.roll.character_id, *(each.character_id for each in card.table.amendments.values())]
    for sheet in own if card.open else []:
        for key in game_of(ruleset).reactions:
            topics |= move_topics(ruleset, sheets, sheet, key, rollers)
    for each in card.waiting:
        given = [sheet.id for sheet in named_in(each.prompt.given, sheets)]
        for key in each.prompt.moves:
            topics |= move_topics(ruleset, sheets, each.sheet, key, given)
        # A question's greyed-out choices come from previewing the rest of its move, which can read any sheet.
        topics.update(sheet_topics(ANY_SHEET) if each.question else [])
    return topics


@lru_cache(maxsize=10_000)
def _inputs(ruleset: str, key: str) -> Inputs:
    game = game_of(ruleset)
    if move := game.moves.get(key):
        return inputs_of(game, key, move)
    # A custom move is not in the game file, so it is assumed to read all of its sheet.
    return Inputs(frozenset(name for spec in game.sheets.values() for name in spec.tracks), any_sheet=False, once=True)
