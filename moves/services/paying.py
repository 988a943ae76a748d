"""What a move needs, and what it costs."""

from moves.engine.draft import Draft
from moves.engine.scene import Scene
from moves.engine.schema.game import Need
from sheets.domain import bookkeeping, periods
from sheets.domain.parts import GearState
from sheets.domain.refusal import NotEquipped, Refusal
from sheets.journal import Journal


def check(journal: Journal, draft: Draft) -> None:
    scene, turn = draft.scene, draft.scene.turn
    draft.preparation.insist()
    if (draft.plan.secret or scene.actor.hidden) and not draft.can_be_secret:
        raise Refusal(f"Reveal {scene.actor.name} first." if scene.actor.hidden else "That cannot be done in secret.")
    for need in draft.unmet:
        journal.require_or_override(False, _unmet(need, scene))
    for payer, track, _ in draft.costs:
        if turn and track.spec.resets == "turn":
            periods.act_in_turn(journal, turn, payer)
    if draft.move.once:
        _claim_once(journal, draft, draft.move.once)


def pay(journal: Journal, draft: Draft) -> None:
    actor = draft.scene.actor
    for payer, track, cost in draft.costs:
        bookkeeping.adjust(journal, payer, track.key, -cost, "refuse")
    for modifier in draft.pool.used_up if draft.pool else []:
        bookkeeping.end_modifier(journal, actor, modifier.id, "Used")
    for track in actor.tracks.values():
        # A move that spends the track needs no such mark: it is offered for as long as it can be paid.
        if track.spec.when_full == draft.key and track.key not in draft.move.costs:
            bookkeeping.face(journal, actor, track.key)


def _unmet(need: Need, scene: Scene) -> str | Refusal:
    reason = scene.fill(need.otherwise)
    items = [thing for thing in scene.things(need.equip or "") if isinstance(thing, GearState)]
    return NotEquipped(reason, scene.actor.id, items[0].id) if items else reason


def _claim_once(journal: Journal, draft: Draft, period: str) -> None:
    actor, mark = draft.scene.actor, f"{period}.{draft.key}"
    reason = f"{draft.move.name} is used up {draft.scene.game.periods[period]}."
    siblings = [s for s in draft.scene.sheets.values() if s.id != actor.id and s.seat_id and s.seat_id == actor.seat_id]
    journal.require_or_override(not any(sheet.mark("once", mark) for sheet in siblings), reason)
    bookkeeping.claim(journal, actor, "once", mark, reason)
