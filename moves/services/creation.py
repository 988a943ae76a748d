"""Making a character, from answers or ready-made."""

from collections.abc import Mapping, Sequence

from moves.engine.actions.creation import CreateCharacter
from moves.engine.dice import Dice, RealDice
from moves.engine.questions import Replies
from moves.rulesets import game_of
from moves.services.making import carry_out
from sheets.domain.refusal import Refusal
from sheets.domain.schema import CHARACTER
from sheets.journal import Journal, journaled
from sheets.services.characters import announce, blank_sheet


@journaled
def create_character(
    journal: Journal,
    *,
    name: str,
    playbooks: Sequence[str] = (),
    texts: Mapping[str, str] | None = None,
    replies: Replies | None = None,
    dice: Dice | None = None,
) -> None:
    _create(journal, name, playbooks, texts or {}, replies or {}, dice=dice)


@journaled
def take_ready_made(journal: Journal, *, key: str) -> None:
    ready = game_of(journal.campaign.ruleset_id).ready_made.get(key)
    if ready is None:
        raise Refusal("This game has no such character.")
    if journal.campaign.characters.filter(ready_made=key, deleted=False).exists():
        raise Refusal(f"Someone has just taken {ready.name}. Choose another.")
    dice = RealDice(ready.dice, real=False) if ready.dice else None
    _create(journal, ready.name, ready.playbooks, ready.texts, ready.answers, key, dice)


def _create(
    journal: Journal,
    name: str,
    playbooks: Sequence[str],
    texts: Mapping[str, str],
    replies: Replies,
    ready_made: str = "",
    dice: Dice | None = None,
) -> None:
    game = game_of(journal.campaign.ruleset_id)
    prepared = journal.seat.is_gm and game.needs_gm
    books = [game.playbooks[key] for key in playbooks if key in game.playbooks]
    started = {key: text for book in books for key, text in book.texts.items()}
    character = blank_sheet(
        journal.campaign,
        kind=CHARACTER,
        name=name,
        seat_id=None if prepared else journal.seat.id,
        playbooks=list(playbooks),
        texts=started | {key: text for key, text in texts.items() if text},
        ready_made=ready_made,
    )
    announce(journal, character)
    carry_out(journal, CreateCharacter(character.id, playbooks, replies=replies), dice)
