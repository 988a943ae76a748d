"""What a move needs, and what it costs."""

from typing import TYPE_CHECKING

from moves.engine import cards
from moves.engine.draft import Draft
from moves.engine.known_moves import needs_no_offer
from moves.engine.scene import Scene
from moves.engine.schema.game import Move, Need
from moves.engine.schema.steps import Ask
from moves.engine.state import Author, CardState, Play, PromptState
from sheets.domain import bookkeeping, periods
from sheets.domain.parts import GearState
from sheets.domain.refusal import NotEquipped, NotYours, Refusal
from sheets.domain.state import Sheet

if TYPE_CHECKING:
    from moves.engine.resolve import Run


def waiting_prompt(play: Play, prompt_id: int) -> PromptState:
    """Return a prompt that still waits, or refuse. Help that changes a roll's tier also ends that tier's prompts."""
    prompt = play.prompts[prompt_id]
    if prompt.lapsed:
        raise Refusal(f"It is too late for that: {prompt.lapsed}.")
    if not prompt.present:
        raise Refusal("That has been settled, or the roll has changed. Look at the card again.")
    return prompt


def take_offer(play: Play, prompt_id: int, actor: Sheet, key: str) -> PromptState:
    offer = waiting_prompt(play, prompt_id)
    if offer.character_id != actor.id or key not in offer.moves:
        raise Refusal("That move was not the one offered.")
    play.settle_prompt(offer)
    return offer


def check_may_make(play: Play, actor: Sheet, key: str, move: Move, offer: PromptState | None) -> None:
    if move.gm and not play.author.gm:
        raise NotYours(f"Only the GM can choose {move.name}.")
    play.require_or_override(not actor.out_of_play, f"{actor.name} is out of the story.")
    full = [track for track in actor.tracks.values() if track.offers == key]
    if full and all(track.faced for track in full) and not offer:
        change = "added to" if full[0].full else "taken from"
        reason = f"{actor.name} has faced that already, and nothing has been {change} {full[0].name} since."
        play.require_or_override(False, Refusal(reason, overridable=True, brief="Already faced"))
    elif not (offer or full or needs_no_offer(play.game, actor, key, move)):
        play.require_or_override(False, f"{move.name} has not been offered.")


def open_roll(play: Play, card_id: int | None, actor: Sheet, move: Move) -> CardState:
    if card_id is None:
        raise Refusal("Choose the roll to step in on.")
    card, timing = play.cards[card_id], str(move.timing)
    if reason := cards.why_closed(play, card, timing, play.dependant([card.result.event] if card.result else [])):
        raise Refusal(reason)
    if not card.game.fits(move, card.move):
        raise Refusal(f"{move.name} cannot be used on {card.title}.")
    if move.reacts == "own":
        if card.actor_id != actor.id:
            raise Refusal(f"{move.name} changes only a roll of your own.")
    elif card.actor_id == actor.id:
        raise Refusal("You cannot step in on your own roll.")
    else:
        first = move.again or actor.id not in card.stepped_in
        play.require_or_override(first, f"{actor.name} has already stepped in on that roll.")
    return card


def is_answered_by_offer(step: Ask, scene: Scene, author: Author) -> bool:
    """Whether a question is not asked, because an offer has answered it for good.

    The stakes that the GM set in a call for a roll are settled for the player, but the GM can change them.
    """
    staked = step.correctable and scene.facts.get("called") and scene.facts.get(step.key) and not author.gm
    return bool(staked) or (step.unless_given and step.key in scene.facts)


def require_shared(play: Play, scene: Scene, key: str) -> None:
    """Object if `key` names a kind of party sheet that the table lacks, or the move's effect on it would be lost."""
    if key in scene.game.shared and key not in scene.facts and not scene.sheets_at(key):
        play.require_or_override(
            False, f"Add the party’s {scene.game.sheets[key].name} first, under The party and its sheets."
        )


def check_dice(run: "Run", draft: Draft) -> None:
    """Note a roll with no dice as a problem that depends on every answer, since other answers may give it some."""
    if draft.throws and draft.pool and not draft.pool.dice:
        with run.noting_problems(None, *(question.key for question in run.questions)):
            raise Refusal(f"{draft.scene.actor.name} has no dice to roll for that.", brief="No dice to roll")


def check_and_pay(run: "Run", draft: Draft, *, ask_for_help: bool) -> None:
    scene, actor, turn = draft.scene, draft.scene.actor, draft.scene.turn
    with run.noting_problems():
        _check_how_it_is_made(draft, ask_for_help)
    scene.take_reads()
    for kind in scene.game.shared:
        spec = scene.game.sheets[kind]
        pays = any(key in spec.tracks and key not in actor.tracks for key in draft.move.costs)
        with run.noting_problems():
            require_shared(run, scene, kind if pays else "")
    for need in draft.move.needs:
        with run.noting_problems(scene):
            run.require_or_override(_is_met(need, scene), _unmet(need, scene), actor)
    if draft.move.once:
        _claim_once(run, draft, draft.move.once)
    for key in draft.move.costs:
        with run.noting_problems(scene):
            if cost := draft.cost(key):
                if turn and cost.track.spec.resets == "turn":
                    periods.act_in_turn(run, turn, cost.payer)
                bookkeeping.adjust(run, cost.payer, key, -cost.amount, "refuse")
    for modifier in draft.pool.used_up if draft.pool else []:
        if modifier in run.sheets[actor.id].modifiers:
            bookkeeping.end_modifier(run, actor, modifier.id, "Used")
    for track in actor.tracks.values():
        # A move that spends the track is offered for as long as it can be paid for, so it is never marked as faced.
        if track.spec.offers_at_an_end(draft.key) and track.key not in draft.move.costs:
            bookkeeping.face(run, actor, track.key)


def _check_how_it_is_made(draft: Draft, ask_for_help: bool) -> None:
    actor, turn = draft.scene.actor, draft.scene.turn
    if (draft.plan.secret or actor.hidden) and not draft.can_be_secret:
        raise Refusal(f"Reveal {actor.name} first." if actor.hidden else "That cannot be done in secret.")
    if ask_for_help and not draft.can_gather:
        raise Refusal(f"Nobody can join in on {draft.move.name}.")
    if turn and draft.plan.turn not in ("", turn.moment):
        raise Refusal("That turn has ended already.")


def _is_met(need: Need, scene: Scene) -> bool:
    return not scene.holds(need.when) or scene.holds(need.that)


def _unmet(need: Need, scene: Scene) -> str | Refusal:
    reason = scene.fill(need.otherwise)
    items = [thing for thing in scene.things(need.equip or "") if isinstance(thing, GearState)]
    return NotEquipped(reason, scene.actor.id, items[0].id) if items else reason


def _claim_once(play: Play, draft: Draft, period: str) -> None:
    """Use up a move that can be made once in a period. The limit is shared by all of a player's characters."""
    actor, mark = draft.scene.actor, f"{period}.{draft.key}"
    reason = f"{draft.move.name} is used up {draft.scene.game.periods[period]}."
    siblings = [s for s in play.sheets.values() if s.id != actor.id and s.seat_id and s.seat_id == actor.seat_id]
    play.require_or_override(not any(sheet.mark("once", mark) for sheet in siblings), reason)
    bookkeeping.claim(play, actor, "once", mark, reason)
