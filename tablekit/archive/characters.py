"""Adding a character from an export, fitted to the rules of its new table."""

from io import BytesIO
from typing import Any

from moves.rulesets import game_of
from moves.services.sheet_migration import fit_sheets
from sheets.access.permissions import require_may_add
from sheets.domain import bookkeeping, limits
from sheets.domain.refusal import Refusal
from sheets.domain.schema import CHARACTER
from sheets.domain.topics import sheet_topic
from sheets.journal import Journal, Tap, journaled
from sheets.models import Campaign, Event, Note, Text
from sheets.services.characters import announce, bare_sheet
from tablekit.archive import consistency
from tablekit.archive.inserting import Inserter
from tablekit.archive.original_sheet import original_sheet
from tablekit.archive.pictures import sizes_of
from tablekit.archive.reading import Export, read
from tablekit.archive.row_checks import checked_batches
from tablekit.archive.tables import SHEET_PARTS
from tablekit.notebook.images import Sizes
from tablekit.notebook.services.pictures import store

LIMITED_LISTS = ("gear", "custom_moves", "debilities", "modifiers", "records", "bonds")


def import_character(tap: Tap, *, data: bytes) -> Event:
    with read(BytesIO(data), "character") as export, consistency.refusing_database_errors():
        if over_limit := [name for name in LIMITED_LISTS if export.counts[name] > limits.ENTRIES]:
            raise Refusal(f"This character has more than {limits.ENTRIES} of {over_limit[0]}, which is the limit.")
        portrait = sizes_of(export.header["portrait"], "portrait") if "portrait" in export.header else None
        return _add_character(tap, export=export, portrait=portrait)


@journaled
def _add_character(journal: Journal, *, export: Export, portrait: Sizes | None) -> None:
    campaign, header, game = journal.campaign, export.header, game_of(journal.campaign.ruleset_id)
    spec = game.sheets.get(header["kind"])
    if spec is None or spec.run_by == "table" or not _has_played(campaign, header["game"]):
        raise Refusal(f"{header['name']} is from {header['game']}, and this table plays {game.title}.")
    require_may_add(journal.seat, spec)
    seat_id = journal.seat.id if header["kind"] == CHARACTER and not journal.seat.is_gm else None
    own = {"playbooks": export.rows("playbooks"), "portrait": store(journal, portrait) if portrait else ""}
    character = bare_sheet(campaign, kind=header["kind"], name=header["name"], seat_id=seat_id, **own)
    inserter = Inserter(campaign.id, sheets=[character.id])
    for name in SHEET_PARTS:
        rows = checked_batches(name, export.batches(name), [campaign.ruleset_id])
        list(inserter.insert(name, export.counts[name], rows))
    announce(journal, character)
    old, sheet = original_sheet(export, character.id, game)
    fit_sheets(journal, [sheet], old, game, Note.Style.PRIVATE)
    journal.reread()
    consistency.check_sheet(character)
    _restore_bonds(journal, character.id, export.rows("bonds"))


def _has_played(campaign: Campaign, title: str) -> bool:
    """Return whether the campaign plays the game with this title, or made a roll under it.

    House rules can change a game's title, so the current title alone is not enough.
    """
    return title == campaign.rules.title or campaign.rolls.filter(ruleset__title=title).exists()


def _restore_bonds(journal: Journal, sheet_id: int, bonds: list[dict[str, Any]]) -> None:
    """Recreate the bonds with characters at this table, and write the other bonds into the sheet's notes."""
    sheet = journal.sheets[sheet_id]
    here = {each.name: each for each in journal.sheets.values() if each.spec.run_by == "player" and not each.deleted}
    lines, tied = [], []
    for bond in bonds:
        if (other := here.get(bond["other"])) and other.id != sheet_id:
            tied.append((other, bond))
        else:
            lines.append(f"{'Resolved bond' if bond['resolved'] else 'Bond'} with {bond['other']}: {bond['text']}")
    with journal.ledger() as ledger:
        for other, bond in tied:
            bookkeeping.add_bond(ledger, sheet, other, bond["text"], resolved=bond["resolved"])
    notes = next((text for text in sheet.texts.values() if text.spec.long), None)
    if lines and notes:
        Text.objects.filter(character_id=sheet_id, key=notes.key).update(text="\n".join([notes.text, *lines]).strip())
        journal.touch(sheet_topic(sheet_id, "text"))
    for line in lines:
        journal.note(sheet, f"Not at this table. {line}")
