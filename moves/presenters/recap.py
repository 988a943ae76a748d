"""What happened in a session, as far as one reader may know."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.db.models import QuerySet

from moves import selectors
from moves.engine.cards import reader_of
from moves.engine.dice.odds import odds
from moves.engine.dice.pool import Pool
from moves.models import Roll
from moves.presenters import tallies
from moves.presenters.cards import Card, build_cards
from sheets.access.permissions import permissions
from sheets.domain.formatting import labelled
from sheets.domain.links import without_links
from sheets.domain.state import Sheet
from sheets.journal.loading import load_sheets
from sheets.models import Clock, Event, Note, Seat, Session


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
    clocks: list[tuple[Clock, str]]  # each clock, with a description of how it moved
    bonds: list[tuple[Sheet, str]]
    purchases: list[tuple[Sheet, str]]
    revealed: list[str]  # the slugs of the notebook's pages


def recap_of(session: Session, seat: Seat) -> Recap:
    sheets, events = load_sheets(seat.campaign), _events(session)
    rolls = list(selectors.rolls_visible_to(seat).filter(event__in=events))
    cards = [card for start in range(0, len(rolls), 200) for card in build_cards(rolls[start : start + 200], sheets)]
    readable = {sheet.id: sheet for sheet in sheets.values() if permissions(seat, sheet).reads}
    return Recap(
        session,
        cards=[card for card in cards if card.has_thrown or any(note.style == Note.Style.STORY for note in card.notes)],
        luck=_luck(rolls, sheets),
        harm=tallies.harm(events, readable),
        hurts=tallies.hurts(events, readable),
        clocks=tallies.clocks(events, seat),
        bonds=tallies.bonds(events, readable, sheets),
        purchases=[
            *tallies.party_tracks(events, readable),
            *tallies.purchases(events, readable, cards),
            *tallies.used_up(events, readable),
        ],
        revealed=list(dict.fromkeys(roll.page for roll in rolls if roll.page)),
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
    """Return a card's story as one line: its stakes, helpers and choices, what tables gave, and what people wrote."""
    stated = [(label, ", ".join(lines)) for label, lines in card.roll.answers.values() if lines]
    chosen = [(note.label, ", ".join(note.text.splitlines())) for note in card.notes if note.style == Note.Style.ANSWER]
    drawn = [
        without_links(note.text)
        for note in card.notes
        if (note.thrown and note.text != card.result) or (note.style == Note.Style.RULE and not card.tier)
    ]
    written = [f"{note.label}: {note.text}" for note in card.notes if note.style == Note.Style.STORY]
    helped = [("Helped by", ", ".join(helpers))] if (helpers := card.helpers) else []
    return " · ".join([*(labelled(label, text) for label, text in [*stated, *helped, *chosen]), *drawn, *written])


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
