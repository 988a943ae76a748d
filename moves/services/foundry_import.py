"""An actor from Foundry VTT joins the campaign."""

from moves.gamefiles.converting import Doc, Report
from moves.gamefiles.foundry.actors import ActorReader
from moves.rulesets import game_of
from sheets.domain import bookkeeping
from sheets.domain.schema import CHARACTER
from sheets.journal import Journal, journaled
from sheets.models import CustomMove, Note
from sheets.services.characters import announce, blank_sheet


@journaled
def import_actor(journal: Journal, *, actor: Doc) -> None:
    """What was guessed or left out becomes private notes of the event, and so stays in the sheet's history."""
    report = Report()
    arrival = ActorReader(actor, game_of(journal.campaign.ruleset_id), report).arrival
    if arrival.kind != CHARACTER:
        journal.require_gm("add an NPC")
    character = blank_sheet(
        journal.campaign,
        kind=arrival.kind,
        name=arrival.name,
        texts=arrival.texts,
        playbooks=arrival.playbooks,
        seat_id=None if journal.seat.is_gm else journal.seat.id,
    )
    announce(journal, character)
    sheet = journal.sheets[character.id]
    with journal.ledger() as ledger:
        for key, value in arrival.numbers.items():
            bookkeeping.set_number(ledger, sheet, key, value)
        for kind, keys in [("flag", arrival.flags), ("move", arrival.known)]:
            for key in keys:
                bookkeeping.tick(ledger, sheet, kind, key)
        for item in arrival.gear:
            bookkeeping.add_gear(ledger, sheet, item)
        for modifier in arrival.modifiers:
            bookkeeping.add_modifier(ledger, sheet, modifier)
    for source in arrival.custom:
        journal.add(CustomMove(character_id=sheet.id, source=source))
    for line in report:
        journal.note(sheet, line, Note.Style.PRIVATE)
