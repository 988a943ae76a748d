"""Making a move: check it, pay for it, roll, and hand over to its results."""

from dataclasses import asdict

from moves import selectors
from moves.engine.dice import Dice, RandomDice
from moves.engine.dice.pool import stat_of
from moves.engine.draft import Draft, Plan, draft_move
from moves.engine.repertoire import STAT_ROLL, moves_of, triggered_moves
from moves.engine.scene import Scene
from moves.models import Prompt, Roll
from moves.rulesets import game_of
from moves.services.effects import Stage, carry_out
from moves.services.paying import check, pay
from moves.services.prompts import own_prompt
from moves.services.results import settle
from moves.services.throwing import gather, throw
from sheets.compiled import insert
from sheets.domain.refusal import Refusal
from sheets.domain.state import Sheet
from sheets.journal import Journal, journaled
from sheets.models import Event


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
    ask_for_help: bool = False,
) -> None:
    """`offer` is the prompt that offered this move, and `reacts_to` the roll that it helps or hinders."""
    game = game_of(journal.campaign.ruleset_id)
    actor = journal.own_sheet(sheet_id)
    spec = moves_of(game, actor).get(move)
    if spec is None:
        raise Refusal(f"{actor.name} does not have that move.")
    if spec.gm:
        journal.require_gm(f"choose {spec.name}")
    journal.require_or_override(not actor.out_of_play, f"{actor.name} is out of the story.")
    journal.begin(Event.Kind.MOVE, f"{actor.name}’s {spec.name}")

    offered = _take_offer(journal, offer, actor, move) if offer else None
    journal.require_or_override(
        spec.listed or bool(offer) or move in (STAT_ROLL, *triggered_moves(game, actor)),
        f"{spec.name} has not been offered.",
    )
    amended = _open_roll(journal, reacts_to, actor, spec.reacts) if spec.reacts else None
    given = (offered.given if offered else {}) | (selectors.reaction_facts(amended, actor) if amended else {})
    draft = draft_move(Scene(game, journal.sheets, actor, given), move, spec, plan or Plan())
    check(journal, draft)
    if ask_for_help and not draft.can_gather:
        raise Refusal(f"Nobody can join in on {spec.name}.")
    play(journal, draft, None if ask_for_help else dice or RandomDice(), amended, offered.roll if offered else None)


def play(
    journal: Journal, draft: Draft, dice: Dice | None, amended: Roll | None = None, follows: Roll | None = None
) -> None:
    """Put a checked move on the table, in the event that the caller has begun. Without dice, it waits for allies."""
    roll = _new_roll(journal, draft, amended, follows)
    carry_out(draft.preparation, Stage(journal, draft.scene, roll))
    pay(journal, draft)
    if follows and roll.replaces:
        for offer in follows.prompts.filter(present=True):
            journal.remove(offer)
    if draft.throws and dice:
        throw(journal, roll, dice)
    elif draft.throws:
        gather(journal, roll)
    settle(journal, roll)
    if amended:
        settle(journal, amended)


def _take_offer(journal: Journal, slug: str, actor: Sheet, move: str) -> Prompt:
    prompt = own_prompt(journal, slug)
    if prompt.character_id != actor.id or move not in prompt.moves:
        raise Refusal("That move was not the one offered.")
    journal.remove(prompt)
    return prompt


def _open_roll(journal: Journal, slug: str, actor: Sheet, timing: str) -> Roll:
    roll = selectors.rolls_visible_to(journal.seat).filter(slug=slug).first()
    if roll is None:
        raise Refusal("Choose the roll to step in on.")
    if reason := selectors.why_closed(roll, timing):
        raise Refusal(reason)
    if roll.character_id == actor.id:
        raise Refusal("You cannot step in on your own roll.")
    tried = roll.reactions.filter(character_id=actor.id, event__cancelled_by=None).exists()
    journal.require_or_override(not tried, f"{actor.name} has already stepped in on that roll.")
    return roll


def _new_roll(journal: Journal, draft: Draft, amended: Roll | None, follows: Roll | None) -> Roll:
    scene, move, pool = draft.scene, draft.move, draft.pool if draft.throws else None
    about = {"reacts_to": ("On", [f"{amended.name}’s {amended.title}"])} if amended else {}
    roll = Roll(
        campaign=journal.campaign,
        ruleset_id=journal.campaign.ruleset_id,
        event=journal.event,
        character_id=scene.actor.id,
        name=scene.actor.name,
        colour=scene.actor.colour,
        secret=scene.actor.hidden or draft.plan.secret,
        move=draft.key,
        stat=stat.key if (stat := stat_of(scene, move)) else "",
        title=move.card or draft.title,
        source=None if draft.key in scene.game.moves else move.model_dump(mode="json", exclude_unset=True),
        facts=scene.facts,
        answers=about | draft.preparation.shown(besides=move.stat),
        follows=follows,
        replaces=bool(move.replaces) and scene.holds(move.replaces),
        reacts_to=amended,
        dice=[asdict(die) for die in pool.dice] if pool else [],
        bonuses=[asdict(bonus) for bonus in pool.bonuses] if pool else [],
        advanced=draft.advanced,
        amendable=scene.game.takes_help(move, "after") and scene.actor.spec.run_by == "player",
    )
    return insert(roll)
