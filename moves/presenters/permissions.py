"""What one seat may see and do on a card."""

from collections.abc import Mapping
from dataclasses import dataclass

from moves.engine.repertoire import knows
from moves.engine.schema.game import Game
from moves.engine.schema.steps import Pick
from moves.models import Roll
from moves.presenters.cards import Button, Card
from moves.rulesets import game_of
from moves.services.undoing import may_take_back
from sheets.access.permissions import is_responsible_for, permissions
from sheets.domain.state import Sheet
from sheets.models import Event, Seat


@dataclass(frozen=True)
class CardPermissions:
    """One seat's rights on one card. Seats with equal permissions are sent the same HTML."""

    gm: bool
    answers: frozenset[str]
    own: frozenset[str]  # of those, the prompts that are not being answered for someone else
    undoes: frozenset[str]
    reactions: tuple[Button, ...]
    unread: frozenset[int]  # sheets whose numbers stay with the GM


def card_permissions(seat: Seat, card: Card, sheets: Mapping[int, Sheet]) -> CardPermissions:
    roll = card.roll
    undoable = {note.event for note in card.notes if note.event.kind == Event.Kind.ANSWER}
    undoes = {event.slug for event in undoable if may_take_back(seat, event, rolled=False)}
    if not roll.void and may_take_back(seat, roll.event, rolled=bool(roll.faces)):
        undoes.add(roll.event.slug)
    able = reactors(seat, roll, sheets, card.reactors) if card.open else []
    return CardPermissions(
        gm=seat.is_gm,
        answers=frozenset(
            w.prompt.slug for w in card.waiting if permissions(seat, sheets[w.prompt.character_id]).edits
        ),
        own=frozenset(w.prompt.slug for w in card.waiting if is_responsible_for(seat, sheets[w.prompt.character_id])),
        undoes=frozenset(undoes),
        reactions=reaction_buttons(game_of(seat.campaign.ruleset_id), able[0], card.timing) if able else (),
        unread=frozenset(
            note.character_id
            for note in card.notes
            if note.character_id and sheets[note.character_id].spec.run_by == "gm" and not seat.is_gm
        ),
    )


def reactors(seat: Seat, roll: Roll, sheets: Mapping[int, Sheet], tried: set[int]) -> list[Sheet]:
    """This seat's characters that could still step in on a roll."""
    mine = [sheet for sheet in sheets.values() if sheet.seat_id == seat.id and sheet.in_party]
    return [sheet for sheet in mine if sheet.id != roll.character_id and sheet.id not in tried]


def reaction_buttons(game: Game, sheet: Sheet, timing: str) -> tuple[Button, ...]:
    """One for each way to react: the options of a reacting move's first pick, or else the move."""
    buttons = []
    for key, move in game.reactions.items():
        if move.reacts != timing or not knows(sheet, key, move):
            continue
        first = move.before[0] if move.before else None
        if isinstance(first, Pick) and first.options:
            buttons += [Button(key, each.text, query=f"a.{first.key}={way}") for way, each in first.options.items()]
        else:
            buttons.append(Button(key, move.name))
    return tuple(buttons)
