"""A roll as its card shows it, and what each seat may do on that card."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from django.db.models import Q, QuerySet

from moves import selectors
from moves.engine import outcome
from moves.engine.choices import SOURCES
from moves.engine.questions import Question
from moves.engine.repertoire import knows, moves_of
from moves.engine.schema.game import Game, Move
from moves.engine.schema.rolls import Tier
from moves.engine.schema.steps import Ask, Pick
from moves.models import Amendment, Prompt, Roll
from moves.rulesets import game_of
from moves.services.undoing import may_take_back
from sheets.audience import minds, sight
from sheets.compiled import compiled
from sheets.models import Event, Note, Seat
from sheets.state import Sheet

T = TypeVar("T")


@dataclass(frozen=True)
class ShownDie:
    sides: int
    label: str
    face: int
    dropped: bool


@dataclass(frozen=True)
class Button:
    key: str
    name: str
    gm: bool = False
    instant: bool = False  # nothing to ask or roll, so no dialog
    query: str = ""


@dataclass(frozen=True)
class Waiting:
    prompt: Prompt
    offers: list[Button]  # none for a question, or for dice that wait to be thrown
    # Only a question that does not depend on the sheets is drawn on the card; others open in a dialog.
    question: Question | None = None


@dataclass
class Card:
    roll: Roll
    notes: list[Note]
    waiting: list[Waiting]
    reactors: set[int]
    dice: list[ShownDie] = field(default_factory=list)
    amendments: list[tuple[outcome.Amendment, list[str]]] = field(default_factory=list)
    total: int = 0
    against: int | None = None
    tier: Tier | None = None
    span: str = ""
    open: bool = False
    replaced: bool = False
    correctable: bool = False

    @property
    def timing(self) -> str:
        return "before" if self.roll.gathering else "after"


@dataclass(frozen=True)
class CardSight:
    """One seat's rights on one card. Seats with equal sight are sent the same HTML."""

    gm: bool
    answers: frozenset[str]
    own: frozenset[str]  # of those, the prompts that are not being answered for someone else
    undoes: frozenset[str]
    reactions: tuple[Button, ...]
    unread: frozenset[int]  # sheets whose numbers stay with the GM


def build_cards(rolls: Sequence[Roll], sheets: Mapping[int, Sheet]) -> list[Card]:
    ids = [roll.id for roll in rolls]
    notes = _grouped(_notes([roll.event_id for roll in rolls]), lambda note: note.event.thread_id or note.event_id)
    prompts = _grouped(_prompts(ids), lambda prompt: prompt.roll_id)
    sequels = _sequels(ids)
    reactors = _grouped(sequels, lambda sequel: sequel[0])
    replaced = {follows for _, _, follows, replaces in sequels if replaces}
    amendments = _grouped(selectors.amendments_to([pk for pk in ids if reactors[pk]]), lambda each: each.roll_id)
    cards = []
    for roll in rolls:
        waiting = [
            _waiting(roll, each, prompts[roll.id], sheets)
            for each in prompts[roll.id]
            if each.present and not sheets[each.character_id].deleted
        ]
        tried = {character_id for _, character_id, _, _ in reactors[roll.id]}
        card = Card(roll, notes[roll.event_id], waiting, tried, replaced=roll.id in replaced)
        card.correctable = bool(selectors.correctable(roll)) and not roll.void
        _add_dice(card, amendments[roll.id])
        cards.append(card)
    return cards


@compiled
def _notes(event_ids: Collection[int]) -> QuerySet[Note]:
    threads = Event.objects.filter(Q(id__in=event_ids) | Q(thread_id__in=event_ids)).values("id")
    return Note.objects.filter(event__in=threads, event__cancelled_by=None).select_related("event")


@compiled
def _prompts(roll_ids: Collection[int]) -> QuerySet[Prompt]:
    return Prompt.objects.filter(roll_id__in=roll_ids)


@compiled
def _sequels(roll_ids: Collection[int]) -> QuerySet[Roll, tuple[int | None, int, int | None, bool]]:
    """The standing rolls that react to these, or that follow from them."""
    later = Roll.objects.filter(Q(reacts_to_id__in=roll_ids) | Q(follows_id__in=roll_ids), event__cancelled_by=None)
    return later.order_by().values_list("reacts_to", "character", "follows", "replaces")


def _grouped(rows: Iterable[T], key: Callable[[T], int | None]) -> dict[int | None, list[T]]:
    groups = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return groups


def card_sight(seat: Seat, card: Card, sheets: Mapping[int, Sheet]) -> CardSight:
    roll = card.roll
    undoable = {note.event for note in card.notes if note.event.kind == Event.Kind.ANSWER}
    undoes = {event.slug for event in undoable if may_take_back(seat, event, rolled=False)}
    if not roll.void and may_take_back(seat, roll.event, rolled=bool(roll.faces)):
        undoes.add(roll.event.slug)
    able = reactors(seat, roll, sheets, card.reactors) if card.open else []
    return CardSight(
        gm=seat.is_gm,
        answers=frozenset(w.prompt.slug for w in card.waiting if sight(seat, sheets[w.prompt.character_id]).edits),
        own=frozenset(w.prompt.slug for w in card.waiting if minds(seat, sheets[w.prompt.character_id])),
        undoes=frozenset(undoes),
        reactions=reaction_buttons(game_of(seat.campaign.ruleset_id), able[0], card.timing) if able else (),
        unread=frozenset(
            note.character_id
            for note in card.notes
            if note.character_id and sheets[note.character_id].spec.run_by == "gm" and not seat.is_gm
        ),
    )


def reactors(seat: Seat, roll: Roll, sheets: Mapping[int, Sheet], tried: set[int]) -> list[Sheet]:
    """This seat's characters that could still step in on a roll."""
    mine = [sheet for sheet in sheets.values() if sheet.seat_id == seat.id and sheet.in_party]
    return [sheet for sheet in mine if sheet.id != roll.character_id and sheet.id not in tried]


def reaction_buttons(game: Game, sheet: Sheet, timing: str) -> tuple[Button, ...]:
    """One for each way to react: the options of a reacting move's first pick, or else the move."""
    buttons = []
    for key, move in game.reactions.items():
        if move.reacts != timing or not knows(sheet, key, move):
            continue
        first = move.before[0] if move.before else None
        if isinstance(first, Pick) and first.options:
            buttons += [Button(key, each.text, query=f"a.{first.key}={way}") for way, each in first.options.items()]
        else:
            buttons.append(Button(key, move.name))
    return tuple(buttons)


def offer_buttons(game: Game, prompt: Prompt, sheet: Sheet) -> list[Button]:
    known = moves_of(game, sheet)
    return [
        Button(key, known[key].name, known[key].gm, _instant(game, known[key])) for key in prompt.moves if key in known
    ]


def _instant(game: Game, move: Move) -> bool:
    return game.roll_of(move) is None and not any(isinstance(step, Ask) for step in move.before)


def _waiting(roll: Roll, prompt: Prompt, prompts: list[Prompt], sheets: Mapping[int, Sheet]) -> Waiting:
    if prompt.moves or prompt.for_dice:
        return Waiting(prompt, offer_buttons(game_of(roll.ruleset_id), prompt, sheets[prompt.character_id]))
    prompt.roll = roll
    question = selectors.question_of(prompt, selectors.scene_of(roll, sheets, prompts), {})
    reads_sheets = isinstance(question.prompt, Pick) and (question.prompt.source in SOURCES or question.prompt.once)
    return Waiting(prompt, [], None if reads_sheets else question)


def _shown(roll: Roll, kept: list[int]) -> list[ShownDie]:
    return [ShownDie(**die, face=roll.faces[n], dropped=n not in kept) for n, die in enumerate(roll.dice)]


def _add_dice(card: Card, amendments: list[Amendment]) -> None:
    roll, spec = card.roll, selectors.spec_of(card.roll)
    if spec is None:
        # Free dice keep their total, having no rules to work it out from.
        card.dice, card.total = _shown(roll, roll.facts.get("kept", [])), roll.facts.get("total", 0)
    if spec is None or not roll.dice:
        return
    effects = [each.effect for each in amendments if not each.die]
    card.amendments = [(e, [a.name for a in amendments if a.effect == e]) for e in outcome.counted(effects)]
    card.open = not selectors.why_closed(roll, card.timing)
    if roll.gathering:
        card.dice = [ShownDie(die.sides, die.label, 0, False) for die in selectors.pool_of(roll).dice]
        return
    card.dice = _shown(roll, outcome.kept(spec, roll.faces))
    card.total = selectors.total_of(roll, spec, effects)
    if spec.opposed:
        card.against = outcome.sums(spec, roll.faces)[1] + sum(b["amount"] for b in roll.bonuses if b["opposing"])
        card.total += card.against
    if len(spec.tiers) > 1:
        card.tier = spec.tier(roll.tier)
        card.span = spec.span(card.tier, roll.advanced)
