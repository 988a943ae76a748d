"""Making a move: check it, pay for it, roll, and hand over to its results."""

from dataclasses import asdict

from django.db.models import Q

from moves import selectors
from moves.engine.dice import Dice, RandomDice
from moves.engine.draft import Draft, Plan, draft_move
from moves.engine.repertoire import STAT_ROLL, moves_of
from moves.engine.scene import Fact, Scene
from moves.engine.schema.game import Move
from moves.models import Roll, card_topic
from moves.rulesets import game_of
from moves.services.effects import Stage, carry_out
from moves.services.prompts import own_prompt
from moves.services.results import settle
from sheets import bookkeeping
from sheets.journal import Journal, journaled
from sheets.models import Event
from sheets.refusal import Refusal
from sheets.state import Sheet


@journaled
def make_move(
    journal: Journal,
    *,
    sheet_id: int,
    move: str,
    plan: Plan | None = None,
    dice: Dice | None = None,
    offer: str = "",
    reacts_to: str = "",
) -> None:
    """`offer` is the prompt that offered this move, and `reacts_to` the roll that it helps or hinders."""
    game = game_of(journal.campaign.ruleset_id)
    actor = journal.own_sheet(sheet_id)
    spec = moves_of(game, actor).get(move)
    if spec is None:
        raise Refusal(f"{actor.name} does not have that move.")
    if spec.gm:
        journal.require_gm(f"choose {spec.name}")
    journal.insist(not actor.out_of_play, f"{actor.name} is out of the story.")
    journal.begin(Event.Kind.MOVE, f"{actor.name}’s {spec.name}")

    given = _take_offer(journal, offer, actor, move) if offer else {}
    journal.insist(spec.listed or bool(offer) or move == STAT_ROLL, f"{spec.name} has not been offered.")
    amended = _open_roll(journal, reacts_to, actor) if spec.reacts else None
    if amended:
        given["target"] = [journal.sheets[amended.character_id].ref]
    draft = draft_move(Scene(game, journal.sheets, actor, given), move, spec, plan or Plan())
    _check(journal, draft)
    play(journal, draft, dice or RandomDice(), amended)


def play(journal: Journal, draft: Draft, dice: Dice, amended: Roll | None = None) -> None:
    """Put a checked move on the table, within the event that the caller has begun."""
    roll = _new_roll(journal, draft, amended)
    carry_out(draft.preparation, Stage(journal, draft.scene, roll))
    _pay(journal, draft)
    if draft.pool:
        roll.faces = dice.throw([die.sides for die in draft.pool.dice])
        roll.real = dice.real
        roll.save(update_fields=["faces", "real"])
        mark_latest(journal, roll.character_id)
    settle(journal, roll)
    if amended:
        settle(journal, amended)


def mark_latest(journal: Journal, character_id: int) -> None:
    """Only a character's latest roll of dice stays open, so both the old and the new one are drawn again."""
    rolls = Roll.objects.filter(character_id=character_id).values_list("id", flat=True)
    was = set(rolls.filter(latest=True))
    now = set(rolls.filter(event__cancelled_by=None, secret=False).exclude(faces=[]).order_by("-id")[:1])
    Roll.objects.filter(pk__in=was ^ now).update(latest=Q(pk__in=now) if now else False)
    journal.touch(*map(card_topic, was ^ now))


def _take_offer(journal: Journal, slug: str, actor: Sheet, move: str) -> dict[str, Fact]:
    prompt = own_prompt(journal, slug)
    if prompt.character_id != actor.id or move not in prompt.moves:
        raise Refusal("That move was not the one offered.")
    journal.remove(prompt)
    return dict(prompt.given)


def _open_roll(journal: Journal, slug: str, actor: Sheet) -> Roll:
    roll = selectors.rolls_visible_to(journal.seat).filter(slug=slug).first()
    if roll is None:
        raise Refusal("Choose the roll to step in on.")
    if reason := selectors.why_closed(roll):
        raise Refusal(reason)
    if roll.character_id == actor.id:
        raise Refusal("You cannot step in on your own roll.")
    tried = roll.reactions.filter(character_id=actor.id, event__cancelled_by=None).exists()
    journal.insist(not tried, f"{actor.name} has already stepped in on that roll.")
    return roll


def _check(journal: Journal, draft: Draft) -> None:
    scene, move = draft.scene, draft.move
    draft.preparation.insist()
    for need in move.needs:
        journal.insist(scene.holds(need.that), scene.fill(need.otherwise))
    if move.once:
        _claim_once(journal, scene, draft.key, move)


def _claim_once(journal: Journal, scene: Scene, key: str, move: Move) -> None:
    actor, mark = scene.actor, f"{move.once}.{key}"
    reason = f"{move.name} is used up {scene.game.periods[str(move.once)]}."
    siblings = [s for s in scene.sheets.values() if s.id != actor.id and s.seat_id and s.seat_id == actor.seat_id]
    journal.insist(not any(sheet.mark("once", mark) for sheet in siblings), reason)
    bookkeeping.claim(journal, actor, "once", mark, reason)


def _pay(journal: Journal, draft: Draft) -> None:
    actor = draft.scene.actor
    for key, amount in draft.move.costs.items():
        if cost := draft.scene.amount(amount):
            bookkeeping.adjust(journal, actor, key, -cost, "refuse")
    for modifier in draft.pool.used_up if draft.pool else []:
        bookkeeping.end_modifier(journal, actor, modifier.id, "Used")
    for track in actor.tracks.values():
        # A move that spends the track needs no such mark: it is offered for as long as it can be paid.
        if track.spec.when_full == draft.key and track.key not in draft.move.costs:
            bookkeeping.face(journal, actor, track.key)


def _new_roll(journal: Journal, draft: Draft, amended: Roll | None) -> Roll:
    scene, move, pool = draft.scene, draft.move, draft.pool
    return Roll.objects.create(
        campaign=journal.campaign,
        ruleset_id=journal.campaign.ruleset_id,
        event=journal.event,
        character_id=scene.actor.id,
        name=scene.actor.name,
        colour=scene.actor.colour,
        secret=scene.actor.hidden,
        move=draft.key,
        title=draft.title,
        source=None if draft.key in scene.game.moves else move.model_dump(mode="json", exclude_unset=True),
        facts=scene.facts,
        reacts_to=amended,
        dice=[asdict(die) for die in pool.dice] if pool else [],
        bonuses=[asdict(bonus) for bonus in pool.bonuses] if pool else [],
        advanced=draft.advanced,
        amendable=bool(pool) and not move.sealed and not move.reacts and scene.actor.spec.run_by == "player",
    )
