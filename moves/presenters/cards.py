"""A roll as its card shows it."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any

from moves.engine import cards
from moves.engine.dice import outcome
from moves.engine.dice.formatting import say
from moves.engine.schema.rolls import OPPOSING, Tier
from moves.engine.state import Author, CardState, Play, PromptState, TableState
from moves.models import Roll
from moves.presenters.dice import Hand, Helped, ShownDie
from moves.presenters.prompts import Waiting, build_waiting
from moves.presenters.rows import CardRows, read_rows
from sheets.domain.formatting import plain
from sheets.domain.schema import TABLE
from sheets.domain.state import Sheet
from sheets.models import Note


@dataclass
class Card:
    roll: Roll
    table: TableState  # as much of the table's state as previewing this card's buttons needs
    notes: list[Note]
    waiting: list[Waiting]
    lapsed: list[PromptState]
    unsettled: bool
    dice: list[ShownDie] = field(default_factory=list)
    amendments: list[Helped] = field(default_factory=list)
    total: int = 0
    said: str = ""  # the score in the roll's own words
    rating: tuple[str, int] | None = None  # the stat's name and value, if the roll does not add it as a bonus
    against: int | None = None
    tier: Tier | None = None
    span: str = ""
    open: bool = False
    replaced: bool = False
    folded: Sequence[int] = ()  # the ids of the cards that are shown inside this one
    withdrawn: bool = False
    buttons: dict[Hashable, Any] = field(default_factory=dict)  # a cache of its buttons, which all seats share

    @property
    def state(self) -> CardState:
        return self.table.cards[self.roll.id]

    @property
    def timing(self) -> str:
        return "before" if self.roll.gathering else "after"

    @property
    def of_the_table(self) -> bool:
        """Whether the card was made with the table's sheet, which stands for the GM or for nobody in particular."""
        return self.table.sheets[self.roll.character_id].kind == TABLE

    @property
    def of_a_hidden_sheet(self) -> bool:
        return self.table.sheets[self.roll.character_id].hidden

    @property
    def portrait(self) -> str:
        """The sheet's portrait, or "" while it is hidden, since the GM may have changed it in secret."""
        return "" if self.of_a_hidden_sheet else self.table.sheets[self.roll.character_id].portrait

    @property
    def has_thrown(self) -> bool:
        return bool(self.roll.faces) or any(note.thrown for note in self.notes)

    @property
    def standing(self) -> bool:
        return not (self.roll.void or self.replaced or self.withdrawn)

    @property
    def bonus_unit(self) -> str:
        return self.state.roll.bonus_unit if self.state.roll else ""

    @property
    def takes_help(self) -> bool:
        """Whether anyone but the roller can still change it."""
        return self.open and any(move.reacts == "after" for move in self.state.game.moves.values())

    @property
    def helpers(self) -> list[str]:
        """The names of the others who added a die or a bonus."""
        given = Play(self.state.game, self.table, Author()).amendments_to(self.roll.id)
        return [each.name for each in given if not each.own and (each.die or each.bonus > 0)]

    @property
    def correctable(self) -> bool:
        return self.standing and bool(self.state.move.stakes)

    @property
    def sides(self) -> list[Hand]:
        """The roller's hand, followed in an opposed roll by the opponent's. Repeated free dice have one per repeat."""
        bonuses, half = self.roll.bonuses, len(self.dice) // 2
        if len(totals := self.roll.free_dice.totals) > 1:
            groups = [list(dice) for _, dice in groupby(self.dice, lambda shown: shown.die.group)]
            return [Hand(dice, [], total) for dice, total in zip(groups, totals, strict=False)]
        if self.against is None:
            return [Hand(self.dice, bonuses, self.total, self.amendments)]
        return [
            Hand(self.dice[:half], [each for each in bonuses if not each["opposing"]], self.total, self.amendments),
            Hand(self.dice[half:], [each for each in bonuses if each["opposing"]], self.against),
        ]

    @property
    def row(self) -> str:
        """The text that a roll on a random table drew, which is shown in place of a total."""
        return "" if self.roll.move else " ".join(self.roll.answers.get("drawn", ("", []))[1])

    @property
    def result(self) -> str:
        """What the dice came to, in words. Free dice that are repeated have several totals."""
        if not self.roll.faces:
            return next((note.text for note in self.notes if note.thrown), "")
        return (
            self.row
            or self.said
            or ", ".join(map(plain, [self.total] if self.roll.move else self.roll.free_dice.totals))
        )

    @property
    def gist(self) -> str:
        """A short summary of the outcome, which uses only what everyone who sees the card can read on it."""
        if self.roll.is_message and self.roll.void:
            return ""
        if self.has_thrown:
            return ", ".join([self.result, *([self.tier.name] if self.tier else [])])
        stated = [line for _, lines in self.roll.answers.values() for line in lines]
        return "who will help?" if self.roll.gathering else ", ".join(stated[:2])

    @property
    def news(self) -> str:
        """One line for the banner."""
        what = self.gist if not self.roll.void else "voided" if self.roll.faces else "undone"
        return f"{self.roll.name} · {self.roll.title}{': ' if what else ''}{what}"


def build_cards(rolls: Sequence[Roll], sheets: Mapping[int, Sheet]) -> list[Card]:
    return [build_card(rows, sheets) for rows in read_rows(rolls)]


def build_card(rows: CardRows, sheets: Mapping[int, Sheet]) -> Card:
    roll, table, state = rows.roll, replace(rows.table, sheets=sheets), rows.table.cards[rows.roll.id]
    play = Play(state.game, table, Author())
    waiting = [build_waiting(play, each) for each in play.waiting()]
    lapsed = [each for each in table.prompts.values() if each.lapsed and not roll.void]
    card = Card(roll, table, rows.notes, waiting, lapsed, rows.unsettled, replaced=rows.replaced, folded=rows.folded)
    card.withdrawn = cards.is_withdrawn(play, state)
    _add_dice(card, play)
    return card


def _add_dice(card: Card, play: Play) -> None:
    roll, state, spec = card.roll, card.state, card.state.roll
    if spec is None:
        kept, card.total = roll.free_dice.kept, roll.free_dice.totals[0]
        card.dice = [ShownDie(die, roll.faces[n], n not in kept) for n, die in enumerate(state.dice)]
    if spec is None or not roll.dice:
        return
    given = [each for each in play.amendments_to(roll.id) if not (each.die or each.withdraws)]
    adjustments = outcome.counted(each.adjustment for each in given)
    card.amendments = [(one, [each.name for each in given if each.adjustment == one]) for one in adjustments]
    card.open = not cards.why_closed(play, state, card.timing, "something later" if roll.acted_on else "")
    card.rating = cards.rating_of(state, play.sheets[state.actor_id])
    if roll.gathering:
        card.dice = [ShownDie.of(spec, die) for die in cards.gathered_pool(play, state).dice]
        return
    reading = cards.reading_of(play, state)
    card.dice = [ShownDie.of(spec, die, reading.faces[n], n not in reading.kept) for n, die in enumerate(state.dice)]
    for n in {position for each in adjustments for position, _ in each.rerolled} & {*range(len(card.dice))}:
        card.dice[n] = replace(card.dice[n], first=state.faces[n])
    card.total, card.said = reading.score, say(spec, reading, cards.stat_name(state, play.sheets[state.actor_id]))
    if spec.opposed:
        card.against = reading.values.own[OPPOSING] + sum(each.amount for each in state.bonuses if each.opposing)
        card.total += card.against
    if len(spec.tiers) > 1:
        card.tier = spec.tier(roll.tier)
        card.span = "" if roll.ruled_tier else spec.span(card.tier, roll.advanced)
