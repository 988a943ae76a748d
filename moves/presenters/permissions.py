"""What one seat may see and do on a card."""

from collections.abc import Iterable
from dataclasses import dataclass

from moves.engine.schema.game import Game
from moves.presenters.buttons import Button, offer_buttons, reaction_buttons
from moves.presenters.cards import Card
from moves.rulesets import game_of
from moves.services.undo import may_take_back
from sheets.access.permissions import is_responsible_for, permissions
from sheets.domain.schema import TABLE
from sheets.domain.state import Sheet
from sheets.models import Event, Seat


@dataclass(frozen=True)
class LinePermissions:
    """One seat's rights over the lines of a card. On most cards they are the same for every seat."""

    unread: frozenset[int]  # the ids of the sheets whose numbers it may not read
    undoes: frozenset[str]  # the slugs of the answers and written lines that it can undo
    sees_optional: bool  # whether it is told that an optional offer has lapsed


@dataclass(frozen=True)
class CardPermissions:
    """What one seat can do on one card. Seats with equal permissions are sent the same HTML."""

    gm: bool
    answers: frozenset[int]  # the prompts that it may deal with
    own: frozenset[int]  # those of `answers` that it is not answering for someone else
    offers: tuple[tuple[int, tuple[Button, ...]], ...]  # the buttons of each of those offers
    undoes: bool
    reactions: tuple[Button, ...]
    tables: tuple[tuple[str, str], ...]  # the key and name of each random table that the tier offers the GM


def line_permissions(seat: Seat, card: Card) -> LinePermissions:
    answers = {note.event for note in card.notes if note.event.kind in (Event.Kind.ANSWER, Event.Kind.EDIT)}
    thrown = {note.event for note in card.notes if note.thrown}
    about = {note.character_id for note in card.notes if note.character_id and not seat.is_gm}
    return LinePermissions(
        unread=frozenset(pk for pk in about if card.table.sheets[pk].spec.run_by == "gm"),
        undoes=frozenset(event.slug for event in answers if may_take_back(seat, event, rolled=event in thrown)),
        sees_optional=seat.is_gm and any(prompt.optional for prompt in card.lapsed),
    )


def card_permissions(seat: Seat, card: Card, characters: Iterable[Sheet]) -> CardPermissions:
    """`characters` must include the seat's own characters, and may include others."""
    roll, game = card.roll, game_of(seat.campaign.ruleset_id)
    answers = [each.prompt for each in card.waiting if permissions(seat, each.sheet).edits]
    able = reactors(seat, card, characters)
    return CardPermissions(
        gm=seat.is_gm,
        answers=frozenset(each.id for each in answers),
        own=frozenset(each.prompt.id for each in card.waiting if is_responsible_for(seat, each.sheet)),
        offers=tuple((each.id, offer_buttons(game, card, each, gm=seat.is_gm)) for each in answers if each.moves),
        undoes=not (roll.void or card.withdrawn) and may_take_back(seat, roll.event, rolled=card.has_thrown),
        reactions=reaction_buttons(game, card, able[0]) if able else (),
        tables=_tables_for(card, game) if seat.is_gm else (),
    )


def _tables_for(card: Card, game: Game) -> tuple[tuple[str, str], ...]:
    tier = card.tier
    reached = {tier.key, *tier.also} if tier and card.standing else set()
    return tuple((key, table.name) for key, table in game.named_tables.items() if reached & {*table.on})


def steps_in_as(seat: Seat, sheet: Sheet) -> bool:
    """A seat steps in with its own characters, and the GM also with the table's sheet."""
    return sheet.is_played_by(seat.id) or (seat.is_gm and sheet.kind == TABLE)


def reactors(seat: Seat, card: Card, characters: Iterable[Sheet]) -> list[Sheet]:
    """Those of this seat's characters that can step in on a roll."""
    mine = [sheet for sheet in characters if card.open and steps_in_as(seat, sheet)]
    return [sheet for sheet in mine if reaction_buttons(game_of(seat.campaign.ruleset_id), card, sheet)]
