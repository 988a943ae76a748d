"""A roll as its card shows it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from django.db.models import Q, QuerySet

from moves import selectors
from moves.engine.choices import SOURCES
from moves.engine.dice import outcome
from moves.engine.questions import Question
from moves.engine.repertoire import moves_of
from moves.engine.schema.game import Game, Move
from moves.engine.schema.rolls import Tier
from moves.engine.schema.steps import Ask, Pick
from moves.models import Amendment, Prompt, Roll
from moves.rulesets import game_of
from sheets.compiled import compiled
from sheets.domain.formatting import plain
from sheets.domain.schema import TABLE
from sheets.domain.state import Sheet
from sheets.models import Event, Note

T = TypeVar("T")


@dataclass(frozen=True)
class ShownDie:
    sides: int
    label: str
    face: int
    dropped: bool


@dataclass(frozen=True)
class Side:
    dice: list[ShownDie]
    bonuses: list[dict[str, Any]]
    total: int
    amendments: Sequence[tuple[outcome.Amendment, list[str]]] = ()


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
    unsettled: bool = False  # a change to a sheet can change it, with no event naming it
    of_the_table: bool = False  # the GM's, or nobody's

    @property
    def timing(self) -> str:
        return "before" if self.roll.gathering else "after"

    @property
    def sides(self) -> list[Side]:
        """The roller's, and in an opposed roll then the opponent's."""
        bonuses, half = self.roll.bonuses, len(self.dice) // 2
        if self.against is None:
            return [Side(self.dice, bonuses, self.total, self.amendments)]
        return [
            Side(self.dice[:half], [each for each in bonuses if not each["opposing"]], self.total, self.amendments),
            Side(self.dice[half:], [each for each in bonuses if each["opposing"]], self.against),
        ]

    @property
    def news(self) -> str:
        """One line for the banner, from what everyone who sees the card can read on it."""
        roll = self.roll
        if roll.faces:
            gist = [plain(self.total), *([self.tier.name] if self.tier else [])]
        else:
            stated = [line for _, lines in roll.answers.values() for line in lines]
            gist = ["who will help?"] if roll.gathering else stated[:2]
        return f"{roll.name} · {roll.title}{': ' if gist else ''}{', '.join(gist)}"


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
        card.correctable = bool(selectors.move_of(roll).stakes) and not roll.void
        card.unsettled = (roll.latest and roll.amendable) or any(each.present for each in prompts[roll.id])
        card.of_the_table = sheets[roll.character_id].kind == TABLE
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


def offer_buttons(game: Game, prompt: Prompt, sheet: Sheet) -> list[Button]:
    known = moves_of(game, sheet)
    return [
        Button(key, known[key].name, known[key].gm, _instant(game, known[key], prompt))
        for key in prompt.moves
        if key in known
    ]


def _instant(game: Game, move: Move, offer: Prompt) -> bool:
    asks = [step for step in move.before if isinstance(step, Ask)]
    return game.roll_of(move) is None and all(step.unless_given and step.key in offer.given for step in asks)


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
