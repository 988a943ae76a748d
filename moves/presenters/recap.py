"""What happened in a session, as far as one reader may know."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet

from moves import selectors
from moves.engine.cards import reader_of
from moves.engine.dice.odds import odds
from moves.engine.dice.pool import Pool
from moves.models import Roll
from moves.presenters.cards import Card, build_cards
from sheets.access.permissions import permissions
from sheets.domain.operations import Operation
from sheets.domain.state import Sheet
from sheets.journal.loading import load_sheets
from sheets.models import Change, Debility, Event, Mark, Modifier, Note, Row, Seat, Session, Track


@dataclass
class Luck:
    """How often the dice themselves avoided the worst tier, against how often the odds said they would."""

    sheet: Sheet
    rolls: int = 0
    good: int = 0
    expected: float = 0

    @property
    def edge(self) -> float:
        return round(self.good - self.expected, 1) + 0.0


@dataclass(frozen=True)
class Recap:
    session: Session
    cards: list[Card]
    luck: list[Luck]
    harm: list[tuple[Sheet, int]]
    hurts: list[tuple[Sheet, str]]  # harm that has a name and no number
    advancements: list[tuple[str, list[str]]]


def recap_of(session: Session, seat: Seat) -> Recap:
    sheets, events = load_sheets(seat.campaign), _events(session)
    rolls = list(selectors.rolls_visible_to(seat).filter(event__in=events))
    cards = [card for start in range(0, len(rolls), 200) for card in build_cards(rolls[start : start + 200], sheets)]
    readable = {sheet.id: sheet for sheet in sheets.values() if permissions(seat, sheet).reads}
    return Recap(
        session,
        cards=[card for card in cards if card.has_thrown],
        luck=_luck(rolls, sheets),
        harm=_harm(events, readable),
        hurts=_hurts(events, readable),
        advancements=[
            (
                card.roll.name,
                [
                    f"{note.label}: {note.text}" if note.character_id != card.roll.character_id else note.text
                    for note in card.notes
                    if note.style == Note.Style.CHANGE and note.character_id in readable
                ],
            )
            for card in cards
            if card.state.move.advancement
        ],
    )


def story_of(card: Card) -> str:
    """What was stated before the dice and chosen after them, and what a table of results gave."""
    stated = [(label, ", ".join(lines)) for label, lines in card.roll.answers.values() if lines]
    chosen = [(note.label, ", ".join(note.text.splitlines())) for note in card.notes if note.style == Note.Style.ANSWER]
    drawn = [note.text for note in card.notes if note.thrown or (note.style == Note.Style.RULE and not card.tier)]
    return " · ".join([*(f"{label}: {text}" for label, text in [*stated, *chosen]), *drawn])


def _events(session: Session) -> QuerySet[Event]:
    events = Event.objects.filter(campaign_id=session.campaign_id, number__gte=session.first_event, cancelled_by=None)
    following = Session.objects.filter(campaign_id=session.campaign_id, number=session.number + 1).first()
    return events.filter(number__lt=following.first_event) if following else events


def _luck(rolls: list[Roll], sheets: Mapping[int, Sheet]) -> list[Luck]:
    luck: dict[int, Luck] = {}
    for roll in rolls:
        card, sheet = roll.as_card(), sheets[roll.character_id]
        if not ((spec := card.roll) and roll.faces and len(spec.tiers) > 1 and sheet.spec.run_by == "player"):
            continue
        if chances := odds(spec, Pool(list(card.dice), list(card.bonuses), numbers=card.numbers), roll.advanced):
            entry = luck.setdefault(sheet.id, Luck(sheet))
            entry.rolls += 1
            entry.good += reader_of(card).read(card.dice, card.faces).tier.tone != "bad"
            entry.expected += sum(each.ways / each.out_of for each in chances if each.tier.tone != "bad")
    return sorted(luck.values(), key=lambda entry: -entry.edge)


def _hurts(events: QuerySet[Event], sheets: Mapping[int, Sheet]) -> list[tuple[Sheet, str]]:
    """Debilities, conditions such as injuries, and flags such as a death."""

    def rows(model: type[Row], **operation: Any) -> QuerySet[Any]:
        asked = {f"operation__{key}": value for key, value in operation.items()}
        changes = Change.objects.filter(event__in=events, model=model._meta.label_lower, **asked)
        return model.objects.filter(pk__in=changes.values("row"), character_id__in=sheets).order_by("pk")

    hurts = [(sheets[row.character_id], row.name) for row in rows(Debility, verb="add")]
    hurts += [(sheets[row.character_id], row.label) for row in rows(Modifier, verb="add").exclude(kind="")]
    for row in rows(Mark, values__value=1).filter(key__startswith="flag:"):
        sheet = sheets[row.character_id]
        if (flag := sheet.spec.flags.get(row.key.removeprefix("flag:"))) and (flag.modifier or not flag.group):
            hurts.append((sheet, flag.name))
    return hurts


def _harm(events: QuerySet[Event], sheets: Mapping[int, Sheet]) -> list[tuple[Sheet, int]]:
    """Everything marked on a harm track, by a move or by hand. Healing is not taken off."""
    owners = {
        row: sheet_id
        for row, sheet_id, key in Track.objects.filter(character_id__in=sheets).values_list("id", "character", "key")
        if (harm := sheets[sheet_id].spec.harm) and key in harm.tracks
    }
    marked: Counter[int] = Counter()
    for change in Change.objects.filter(event__in=events, model=Track._meta.label_lower, row__in=owners):
        after = Operation(**change.operation).apply(change.before)
        marked[owners[change.row]] += max(0, after["value"] - change.before["value"])
    return [(sheets[sheet_id], amount) for sheet_id, amount in marked.most_common() if amount]
