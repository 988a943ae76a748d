"""Creating, hiding and handing over sheets."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from sheets.access.permissions import require_may_add
from sheets.domain import bookkeeping, limits
from sheets.domain.limits import NAME
from sheets.domain.parsing import clean_text
from sheets.domain.refusal import NotYours, Refusal
from sheets.domain.schema import CHARACTER, SheetSpec
from sheets.domain.topics import FEED, ROSTER
from sheets.journal import Journal, journaled
from sheets.models import Campaign, Character, Event, Stat, Text, Track

COLOURS = 8


def bare_sheet(campaign: Campaign, *, kind: str, name: str, **fields: Any) -> Character:
    """Create a sheet that has no stats, tracks or texts yet."""
    limits.room_for_one_more(campaign.characters.filter(purged=False).count(), limits.SHEETS, "sheets in one campaign")
    # Hidden sheets are not counted, or a colour would give one away.
    used = Counter(campaign.characters.filter(kind=kind, hidden=False).values_list("colour", flat=True))
    # Other kinds take colours from the far end, so that the first NPC does not look like the first character.
    colour = min(range(COLOURS)[:: 1 if kind == CHARACTER else -1], key=used.__getitem__)
    return campaign.characters.create(
        kind=kind, name=clean_text(name, "The name", NAME, required=True, field="name"), colour=colour, **fields
    )


def blank_sheet(
    campaign: Campaign, *, kind: str, name: str, texts: Mapping[str, str] | None = None, **fields: Any
) -> Character:
    """Create a sheet with the numbers and text fields that its kind starts with."""
    character = bare_sheet(campaign, kind=kind, name=name, **fields)
    fill_sheet(character, campaign.rules.sheets[kind], texts)
    return character


def fill_sheet(character: Character, spec: SheetSpec, texts: Mapping[str, str] | None = None) -> None:
    fill_sheets([character.id], spec, texts)


def fill_sheets(sheet_ids: Sequence[int], spec: SheetSpec, texts: Mapping[str, str] | None = None) -> None:
    """Add whichever of their kind's numbers and text fields these sheets lack."""
    wanted: dict[type[Stat | Track | Text], dict[str, dict[str, Any]]] = {
        Stat: {key: {"value": spec.stat_start, "maximum": spec.stat_range[1]} for key in spec.stats},
        Track: {key: {"value": track.start, "maximum": track.fixed_max} for key, track in spec.tracks.items()},
        Text: {
            key: {"text": text.clean_text((texts or {}).get(key) or text.start)} for key, text in spec.texts.items()
        },
    }
    for model, rows in wanted.items():
        manager: Any = model.objects
        there = set(manager.filter(character_id__in=sheet_ids).values_list("character_id", "key"))
        manager.bulk_create(
            model(character_id=pk, key=key, **rows[key]) for pk in sheet_ids for key in rows if (pk, key) not in there
        )


@journaled
def add_sheet(
    journal: Journal,
    *,
    kind: str,
    name: str,
    hidden: bool = False,
    numbers: Mapping[str, str | int] | None = None,
    texts: Mapping[str, str] | None = None,
) -> None:
    """Add an NPC, or a sheet that the party shares."""
    create_sheet(journal, kind, name, hidden, numbers, texts)


@journaled
def add_preset(journal: Journal, *, kind: str, key: str, hidden: bool = False) -> None:
    spec = journal.campaign.rules.sheets.get(kind)
    if not (preset := spec and spec.presets.get(key)):
        raise Refusal("This game has no such sheet.")
    twins = journal.campaign.characters.filter(
        kind=kind, name__startswith=preset.name, hidden__in={False, hidden}
    ).count()
    name = f"{preset.name[: NAME - 4]} {twins + 1}" if twins else preset.name
    create_sheet(journal, kind, name, hidden, preset.numbers, preset.texts)


def add_standing_sheets(journal: Journal) -> None:
    """Add any missing sheet of a kind that the rules say the party always has."""
    there = {sheet.kind for sheet in journal.sheets.values() if not sheet.deleted}
    for kind, spec in journal.campaign.rules.sheets.items():
        if spec.always and kind not in there:
            create_sheet(journal, kind, spec.name, hidden=False)


def create_sheet(
    journal: Journal,
    kind: str,
    name: str,
    hidden: bool,
    numbers: Mapping[str, str | int] | None = None,
    texts: Mapping[str, str] | None = None,
) -> int:
    spec = journal.campaign.rules.sheets.get(kind)
    if spec is None or spec.run_by not in ("gm", "party"):
        raise Refusal("This game has no such sheet.")
    require_may_add(journal.seat, spec)
    character = blank_sheet(journal.campaign, kind=kind, name=name, texts=texts, hidden=hidden and spec.run_by == "gm")
    announce(journal, character)
    sheet = journal.sheets[character.id]
    with journal.ledger() as ledger:
        bookkeeping.add_starting_gear(ledger, sheet)
        for key, value in (numbers or {}).items():
            bookkeeping.set_number(ledger, sheet, key, value)
    return sheet.id


def announce(journal: Journal, character: Character) -> None:
    journal.touch_sheet(character.id)
    journal.reread()
    journal.begin(Event.Kind.FIXED, f"{character.name} joins the story")
    journal.note(journal.sheets[character.id], "Created")


def created_by(event: Event) -> int:
    """Return the id of the sheet that an event created."""
    return event.notes.filter(character__isnull=False).values_list("character_id", flat=True)[0]


@journaled
def set_hidden(journal: Journal, *, sheet_id: int, hidden: bool) -> None:
    journal.require_gm("hide or reveal a sheet")
    sheet = journal.own_sheet(sheet_id)
    if sheet.spec.run_by != "gm":
        raise Refusal("Only the GM’s own sheets can be hidden.")
    Character.objects.filter(pk=sheet.id).update(hidden=hidden)
    journal.begin(Event.Kind.FIXED)
    journal.note(sheet, "Hidden from the players" if hidden else "Revealed to the players")
    journal.touch(ROSTER)
    # Its secret rolls can be revealed only while it is not hidden, and their cards say so.
    if hidden != sheet.hidden:
        journal.touch(FEED)


@journaled
def hand_over(journal: Journal, *, sheet_id: int, seat_id: int | None) -> None:
    """The GM gives a character to a seat, or to nobody. A player can take one that the GM has left free."""
    sheet = journal.sheets.get(sheet_id)
    if sheet is None or sheet.deleted or sheet.spec.run_by != "player":
        raise Refusal("There is no such character.")
    if not journal.seat.is_gm and seat_id == journal.seat.id and sheet.seat_id is not None:
        raise NotYours(f"Someone has just taken {sheet.name}.")
    if seat_id != journal.seat.id or sheet.reserved:
        journal.require_gm(f"hand {sheet.name} over")
    seat = journal.campaign.seats.filter(pk=seat_id or 0).first()
    Character.objects.filter(pk=sheet.id).update(seat=seat, reserved=False)
    journal.begin(Event.Kind.FIXED)
    journal.note(sheet, f"Now played by {seat.name if seat else 'nobody'}")
    journal.touch(ROSTER)
