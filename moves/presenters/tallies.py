"""What a session's events did to the sheets and the clocks, read from the journal for its recap."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from django.db.models import QuerySet

from moves.presenters.cards import Card
from sheets.domain import describing
from sheets.domain.formatting import signed
from sheets.domain.operations import Operation
from sheets.domain.state import Sheet, bound_to
from sheets.models import Bond, Change, Clock, Debility, Event, Gear, Mark, Modifier, Record, Row, Seat, Track

# Harm that is marked by hand, and cleared by hand within this time, was a mistake.
SLIP = timedelta(minutes=1)


def _changed_rows(
    events: QuerySet[Event], sheet_ids: Collection[int], model: type[Row], **operation: Any
) -> QuerySet[Any]:
    asked = {f"operation__{key}": value for key, value in operation.items()}
    changes = Change.objects.filter(event__in=events, model=model._meta.label_lower, **asked)
    return model.objects.filter(pk__in=changes.values("row"), character_id__in=sheet_ids).order_by("pk")


def clocks(events: QuerySet[Event], seat: Seat) -> list[tuple[Clock, str]]:
    """Return the clocks that moved, started or were revealed. Players are not told what happened to a hidden one."""
    spans: dict[int, tuple[int, int]] = {}
    for change in Change.objects.filter(event__in=events, model=Clock._meta.label_lower):
        after = Operation(**change.operation).apply(change.before)
        if after["present"] and (seat.is_gm or not after["hidden"]):
            seen = seat.is_gm or not change.before["hidden"]
            first = spans[change.row][0] if change.row in spans else (change.before if seen else after)["value"]
            spans[change.row] = first, after["value"]
    return [
        (clock, f"{f'from {first} to ' if first != last else ''}{last} of {clock.maximum}")
        for clock in Clock.objects.filter(pk__in=spans).order_by("pk")
        if seat.is_gm or not clock.hidden
        for first, last in [spans[clock.pk]]
    ]


def bonds(
    events: QuerySet[Event], readable: Mapping[int, Sheet], sheets: Mapping[int, Sheet]
) -> list[tuple[Sheet, str]]:
    rows = partial(_changed_rows, events, readable, Bond)
    return [
        (sheets[row.character_id], f"{what} with {bound_to(row.as_entry(), sheets)}: {row.text}")
        for what, found in [
            ("New bond", rows(verb="add")),
            ("Resolved a bond", rows(values__resolved=True).filter(resolved=True)),
        ]
        for row in found.filter(present=True)
    ]


def purchases(events: QuerySet[Event], sheets: Mapping[int, Sheet], cards: list[Card]) -> list[tuple[Sheet, str]]:
    """List the gear gained in play, and the moves paid for from a track that does not reset."""
    in_play = events.exclude(kind=Event.Kind.FIXED)
    found = [
        (sheets[row.character_id], f"Gained {row.name}") for row in _changed_rows(in_play, sheets, Gear, verb="add")
    ]
    for card in (card for card in cards if card.roll.character_id in sheets and not card.state.move.advancement):
        sheet = sheets[card.roll.character_id]
        if any(key in sheet.tracks and not sheet.tracks[key].spec.resets for key in card.state.move.costs):
            paid = [
                note.text
                for note in card.notes
                if note.event_id == card.roll.event_id and note.character_id == sheet.id
            ]
            found += [(sheet, f"{card.roll.title}: {', '.join(paid)}")] if paid else []
    return found


def hurts(events: QuerySet[Event], sheets: Mapping[int, Sheet]) -> list[tuple[Sheet, str]]:
    """List the debilities, conditions, bad records and flags (such as a death) gained."""
    rows = partial(_changed_rows, events, sheets)
    hurts = [(sheets[row.character_id], row.name) for row in rows(Debility, verb="add")]
    hurts += [(sheets[row.character_id], row.label) for row in rows(Modifier, verb="add").exclude(kind="")]
    for row in rows(Record, verb="add"):
        sheet = sheets[row.character_id]
        if (spec := sheet.spec.records.get(row.kind)) and spec.tone == "bad":
            hurts.append((sheet, describing.record_tag(sheet, row.as_entry())))
    for row in rows(Mark, values__value=1).filter(key__startswith="flag:"):
        sheet = sheets[row.character_id]
        if (flag := sheet.spec.flags.get(row.key.removeprefix("flag:"))) and (flag.modifier or not flag.group):
            hurts.append((sheet, flag.name))
    return hurts


def used_up(events: QuerySet[Event], sheets: Mapping[int, Sheet]) -> list[tuple[Sheet, str]]:
    """List the items whose last use was spent, in the game's words, as in "Vest: broken"."""
    last_uses = Change.objects.filter(
        event__in=events, model=Gear._meta.label_lower, operation__field="uses", operation__by=-1, before__uses=1
    )
    return [
        (sheets[row.character_id], f"{row.name}: {gear.spent.lower()}")
        for row in Gear.objects.filter(pk__in=last_uses.values("row"), character_id__in=sheets).order_by("pk")
        if (gear := sheets[row.character_id].spec.gear)
    ]


def harm(events: QuerySet[Event], sheets: Mapping[int, Sheet]) -> list[tuple[Sheet, int]]:
    """Total what was marked on each sheet's harm tracks, by a move or by hand. Only slips are subtracted."""
    keys = {key for sheet in sheets.values() if sheet.spec.harm for key in sheet.spec.harm.tracks}
    marked: Counter[int] = Counter()
    by_hand: dict[tuple[int, str], tuple[datetime, int]] = {}  # when a track was last edited, and what that run added
    for sheet_id, key, by, event in _track_changes(events, Track.objects.filter(character_id__in=sheets, key__in=keys)):
        if not ((harm := sheets[sheet_id].spec.harm) and key in harm.tracks):
            continue
        at, added = by_hand.pop((sheet_id, key), (event.at, 0))
        correctable = added if event.kind == Event.Kind.EDIT and event.at - at < SLIP else 0
        counted = max(by, -correctable)
        marked[sheet_id] += counted
        if event.kind == Event.Kind.EDIT:
            by_hand[sheet_id, key] = event.at, correctable + counted
    return [(sheets[sheet_id], amount) for sheet_id, amount in marked.most_common() if amount]


def party_tracks(events: QuerySet[Event], sheets: Mapping[int, Sheet]) -> list[tuple[Sheet, str]]:
    """Say how each sheet that the party shares has changed in all, as in "Coin +6, Heat +2"."""
    shared = {sheet.id: sheet for sheet in sheets.values() if sheet.spec.run_by == "party"}
    totals: Counter[tuple[int, str]] = Counter()
    in_play = events.exclude(kind=Event.Kind.FIXED)
    for sheet_id, key, by, _ in _track_changes(in_play, Track.objects.filter(character_id__in=shared)):
        totals[sheet_id, key] += by
    found = []
    for sheet in shared.values():
        moved = [f"{track.name} {signed(by)}" for key, track in sheet.tracks.items() if (by := totals[sheet.id, key])]
        found += [(sheet, ", ".join(moved))] if moved else []
    return found


def _track_changes(events: QuerySet[Event], rows: QuerySet[Track]) -> Iterator[tuple[int, str, int, Event]]:
    """Yield the sheet, the key, the amount and the event of each change to these tracks."""
    tracks = {pk: (sheet_id, key) for pk, sheet_id, key in rows.values_list("id", "character", "key")}
    changes = Change.objects.filter(event__in=events, model=Track._meta.label_lower, row__in=rows.values("id"))
    for change in changes.select_related("event"):
        after = Operation(**change.operation).apply(change.before)
        yield *tracks[change.row], after["value"] - change.before["value"], change.event
