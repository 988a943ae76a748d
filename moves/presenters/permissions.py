"""What one seat may see and do on a card."""

from collections.abc import Mapping
from dataclasses import dataclass

from moves.presenters.buttons import Button, offer_buttons, reaction_buttons
from moves.presenters.cards import Card
from moves.rulesets import game_of
from moves.services.undoing import may_take_back
from sheets.access.permissions import is_responsible_for, permissions
from sheets.domain.state import Sheet
from sheets.models import Event, Seat


@dataclass(frozen=True)
class CardPermissions:
    """One seat's rights on one card. Seats with equal permissions are sent the same HTML."""

    gm: bool
    answers: frozenset[int]  # the prompts that it may deal with
    own: frozenset[int]  # of those, the ones that it is not answering for someone else
    offers: tuple[tuple[int, tuple[Button, ...]], ...]  # the buttons of each of those offers
    undoes: frozenset[str]
    reactions: tuple[Button, ...]
    unread: frozenset[int]  # sheets whose numbers stay with the GM


def card_permissions(seat: Seat, card: Card, sheets: Mapping[int, Sheet]) -> CardPermissions:
    roll, game = card.roll, game_of(seat.campaign.ruleset_id)
    undoable = {note.event for note in card.notes if note.event.kind == Event.Kind.ANSWER}
    undoes = {event.slug for event in undoable if may_take_back(seat, event, rolled=False)}
    if not (roll.void or card.withdrawn) and may_take_back(seat, roll.event, rolled=bool(roll.faces)):
        undoes.add(roll.event.slug)
    answers = [each.prompt for each in card.waiting if permissions(seat, each.sheet).edits]
    able = reactors(seat, card)
    return CardPermissions(
        gm=seat.is_gm,
        answers=frozenset(each.id for each in answers),
        own=frozenset(each.prompt.id for each in card.waiting if is_responsible_for(seat, each.sheet)),
        offers=tuple((each.id, offer_buttons(game, card, each, gm=seat.is_gm)) for each in answers if each.moves),
        undoes=frozenset(undoes),
        reactions=reaction_buttons(game, card, able[0]) if able else (),
        unread=frozenset(
            note.character_id
            for note in card.notes
            if note.character_id and sheets[note.character_id].spec.run_by == "gm" and not seat.is_gm
        ),
    )


def reactors(seat: Seat, card: Card) -> list[Sheet]:
    """This seat's characters that can step in on a roll."""
    mine = [sheet for sheet in card.table.sheets.values() if card.open and sheet.seat_id == seat.id and sheet.in_party]
    return [sheet for sheet in mine if reaction_buttons(game_of(seat.campaign.ruleset_id), card, sheet)]
