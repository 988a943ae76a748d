"""An actor from Foundry VTT joins the campaign."""

from moves.gamefiles.converting import Doc, Report
from moves.gamefiles.foundry.actors import ActorReader
from moves.rulesets import game_of
from sheets.access.permissions import require_may_add
from sheets.domain import bookkeeping
from sheets.domain.schema import CHARACTER
from sheets.journal import Journal, journaled
from sheets.models import CustomMove, Note
from sheets.services.characters import announce, blank_sheet


@journaled
def import_actor(journal: Journal, *, actor: Doc) -> None:
    """Add an actor as a sheet. What was guessed or left out is recorded in private notes in the sheet's history."""
    report = Report()
    game = game_of(journal.campaign.ruleset_id)
    imported = ActorReader(actor, game, report).imported
    require_may_add(journal.seat, game.sheets[imported.kind])
    character = blank_sheet(
        journal.campaign,
        kind=imported.kind,
        name=imported.name,
        texts=imported.texts,
        playbooks=imported.playbooks,
        seat_id=journal.seat.id if imported.kind == CHARACTER and not journal.seat.is_gm else None,
    )
    for key, maximum in imported.maximums.items():
        character.track_set.filter(key=key).update(maximum=maximum)
    announce(journal, character)
    sheet = journal.sheets[character.id]
    with journal.ledger() as ledger:
        for key, value in imported.numbers.items():
            bookkeeping.set_number(ledger, sheet, key, value)
        for kind, keys in [("flag", imported.flags), ("move", imported.known), ("begun", list(imported.counters))]:
            for key in keys:
                bookkeeping.tick(ledger, sheet, kind, key)
        for key, count in imported.counters.items():
            bookkeeping.count(ledger, sheet, "counter", key, count)
        for item in imported.gear:
            bookkeeping.add_gear(ledger, sheet, item)
        for modifier in imported.modifiers:
            bookkeeping.add_modifier(ledger, sheet, modifier)
    for source in imported.custom:
        journal.add(CustomMove(character_id=sheet.id, source=source))
    for line in report.in_full():
        journal.note(sheet, line, Note.Style.PRIVATE)
