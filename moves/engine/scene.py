"""What a move can see: the sheets, and the answers given so far. References are read from here."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from moves.engine.dice.outcome import Reading
from moves.engine.schema.game import Game
from moves.engine.state import Fact, Facts
from sheets.domain.formatting import plain
from sheets.domain.formulas import Formula
from sheets.domain.ledger import Ledger
from sheets.domain.limits import LINE
from sheets.domain.parts import BondState, GearState, RecordState, StatState
from sheets.domain.schema import ItemSpec
from sheets.domain.state import Sheet, rating_for, sheet_ref
from sheets.domain.turns import Turn
from sheets.domain.values import SheetValues, on_gear, on_listed_item, on_record

Thing = Sheet | GearState | BondState | ItemSpec | RecordState
# This is added to `Scene.reads` when a formula reads a number on a GM's sheet other than the actor's.
GM_NUMBERS = "<the GM's numbers>"
# In a reaction's facts, this key lists the records that the roll itself made, which cannot be used on it.
JUST_MADE = "<just made>"
_PLACEHOLDER = re.compile(r"\{([a-z][a-z0-9_]*(?:\.[a-z0-9_]+){0,3})\}")


@dataclass
class Scene:
    game: Game
    ledger: Ledger
    actor_id: int
    facts: Facts = field(default_factory=dict)
    reads: set[str] = field(default_factory=set)
    reading: Reading | None = None  # the dice, once they have fallen

    @property
    def sheets(self) -> Mapping[int, Sheet]:
        return self.ledger.sheets

    @property
    def actor(self) -> Sheet:
        return self.ledger.sheets[self.actor_id]

    def rating(self, key: str) -> StatState | None:
        return rating_for(self.actor, key, self.sheets.values())

    def with_facts(self, **facts: Fact) -> "Scene":
        return replace(self, facts={**self.facts, **facts})

    def take_reads(self) -> set[str]:
        """The keys that have been read since the last time, which tells what a refusal depends on."""
        reads = set(self.reads)
        self.reads.clear()
        return reads

    def amount(self, formula: Formula) -> int:
        self.ledger.spend(len(formula))
        return formula.value(self)

    def holds(self, condition: Formula) -> bool:
        self.ledger.spend(1 + len(condition))
        return condition.holds(self)

    def number(self, reference: str) -> int:
        """The value of a reference. Whatever was not picked, or is not on the sheet, counts as 0."""
        head, _, rest = reference.partition(".")
        fact = self.fact(head)
        if not isinstance(fact, list):
            return fact if isinstance(fact, int) else int(bool(fact))
        if not rest:
            return len(fact)
        if head == "it" and isinstance(other := self.facts.get(rest), list) and self.game.format > 1:
            return fact[0] in other
        match things := self.things(head):
            case [Sheet() as sheet, *_]:
                return 0 if self._is_hidden(sheet) else self._on_sheet(sheet, rest)
            case [GearState() | ItemSpec() | RecordState(), *_]:
                return sum(_on_thing(thing, rest) for thing in things)
        if rest == "value" and self.game.format > 1 and (rated := list(filter(None, map(self.rating, fact)))):
            return sum(each.value + self.actor.boost(each.key) for each in rated)
        return fact.count(rest.partition(".")[0])

    def each(self, reference: str) -> Sequence[int] | None:
        """Return a reference's value for each thing picked, or for each member of a list on the picked sheets."""
        head, _, rest = reference.partition(".")
        if self.reading and reference in self.reading.values.hands and reference not in self.facts:
            return self.reading.values.hands[reference]
        if not isinstance(fact := self.fact(head), list):
            return None
        if not rest:
            return [1] * len(fact)
        if not (sheets := self.sheets_at(head)):
            return [_on_thing(thing, rest) for thing in self.things(head)] if self.things(head) else None
        self.ledger.spend(sum(50 + 20 * len(sheet.gear) for sheet in sheets))
        numbers = [self._on_sheet(sheet, rest) for sheet in sheets]
        lists = [found for sheet in sheets if (found := SheetValues(sheet).each(rest)) is not None]
        # With one sheet, "target.armor" is a single number and not a list, even inside sum() or count().
        return [each for found in lists for each in found] if lists else numbers if len(sheets) > 1 else None

    def fact(self, key: str) -> Fact:
        match key:
            case "actor":
                return [self.actor.ref]
            case "gm" | "table":
                return [sheet_ref(self.ledger.table_id)]
            case "rollers":
                return [self.actor.ref, *self.picked("allies")]
            case "party":
                return [sheet.ref for sheet in self.sheets.values() if sheet.in_party]
        if key in self.game.number_tables:
            return next((self.game.number_tables[key].get(tier, 0) for tier in self.picked("tier")), 0)
        if key in self.game.shared and key not in self.facts:
            return [sheet.ref for sheet in self.sheets.values() if sheet.kind == key and sheet.in_scene][:1]
        self.reads.add(key)
        return self.facts.get(key, self.reading.values.number(key) if self.reading else 0)

    def offer_values(self, given: Mapping[str, Formula]) -> Facts:
        """Work out the values that an offer hands to its move.

        A lone key passes on what was picked or typed, and any other formula its value. A lone reference to something
        that nobody picked, or that is hidden, is left out, so that the other move's default applies.
        """
        return {
            key: self.fact(lone) if lone.isidentifier() else self.amount(formula)
            for key, formula in given.items()
            if "." not in (lone := formula.lone_reference) or not self._is_nothing(lone.partition(".")[0])
        }

    def _is_nothing(self, key: str) -> bool:
        return self.fact(key) == [] or any(map(self._is_hidden, self._sheets_named(key)))

    def _is_hidden(self, sheet: Sheet) -> bool:
        """Whether a sheet is out of this move's reach. The GM may have hidden it since the card named it."""
        return sheet.hidden and sheet.id != self.actor_id

    def picked(self, key: str) -> list[str]:
        fact = self.fact(key)
        return fact if isinstance(fact, list) else []

    def named(self, key: str) -> list[str]:
        """The keys that a pick chose, or the key itself where no pick has that name."""
        self.reads.add(key)
        return self.picked(key) if key in self.facts else [key]

    def things(self, key: str) -> list[Thing]:
        return [thing for ref in self.picked(key) if (thing := self._thing(ref))]

    def sheets_at(self, key: str) -> list[Sheet]:
        """The sheets that a key stands for, as far as they are still there."""
        return [sheet for sheet in self._sheets_named(key) if not (sheet.deleted or self._is_hidden(sheet))]

    def records_at(self, key: str) -> list[tuple[Sheet, RecordState]]:
        """Return the records that a pick chose and that still exist, each with its sheet."""
        picked = self.picked(key)
        return [(sheet, record) for sheet, record in self._records() if record.ref in picked] if picked else []

    def _records(self) -> Iterator[tuple[Sheet, RecordState]]:
        there = (
            sheet for sheet in self.sheets.values() if sheet.records and not (sheet.deleted or self._is_hidden(sheet))
        )
        return ((sheet, record) for sheet in there for record in sheet.records if record.kind in sheet.spec.records)

    def _sheets_named(self, key: str) -> list[Sheet]:
        """Return the sheets that a pick chose. A bond stands for the character that it is with."""
        things = [self.sheets[t.other_id] if isinstance(t, BondState) else t for t in self.things(key)]
        return [thing for thing in things if isinstance(thing, Sheet)]

    def fill(self, text: str, quote: Callable[[str], str] = str) -> str:
        """Replace each {key} with what was typed or picked. Braces around anything else are just text."""

        def words(found: re.Match[str]) -> str:
            head = found[1].split(".")[0]
            return (
                quote(self._words(found[1]))
                if head in self.facts or head in self.game.number_tables or self._was_rolled(head) or self.fact(head)
                else found[0]
            )

        return _PLACEHOLDER.sub(words, text)

    def _was_rolled(self, key: str) -> bool:
        return self.reading is not None and key in self.reading.values.own

    def line(self, text: str) -> str:
        return self.fill(text)[:LINE]

    def _words(self, key: str) -> str:
        fact = self.facts.get(f"{key}.text") or (self.fact(key) if "." not in key else self.number(key))
        if not isinstance(fact, list):
            return fact if isinstance(fact, str) else plain(fact)
        names = [sheet.public_name if self._is_hidden(sheet) else sheet.name for sheet in self._sheets_named(key)]
        names = [thing.name for thing in self.things(key) if isinstance(thing, BondState) and thing.name] or names
        names += [thing.name for thing in self.things(key) if isinstance(thing, GearState | ItemSpec | RecordState)]
        names = names or [stat.name for stat in map(self.rating, fact) if stat]
        # Written options name nothing at the table, so their words are kept beside their keys.
        return ", ".join(names) or str(self.facts.get(f"{key}.words", ""))

    def _on_sheet(self, sheet: Sheet, reference: str) -> int:
        name, _, part = reference.partition(".")
        if sheet.spec.run_by == "gm" and sheet.id != self.actor_id and name not in ("bonds", *self.game.sheets):
            self.reads.add(GM_NUMBERS)
            self.ledger.has_read_secrets = True
        self.ledger.spend(3 + (sheet.weight if reference in sheet.spec.formulas else len(sheet.gear)))
        if name == "bonds":
            return sum(bond.other_id == sheet.id and not bond.resolved for bond in self.actor.bonds)
        if name == "mode" and part and self.turn:
            return self.turn.mode == part
        return SheetValues(sheet).number(reference)

    @property
    def playbooks(self) -> list[str]:
        """The actor's playbooks that this game has. An old card is read under old rules, which may lack some."""
        return [key for key in self.actor.playbooks if key in self.game.playbooks]

    @property
    def turn(self) -> Turn | None:
        return self.ledger.turn

    def key(self, reference: str) -> str:
        """Return a plain key as it is. For a reference such as "item.lasts", return the choice in that item's field."""
        head, _, name = reference.partition(".")
        items = [thing for thing in self.things(head) if isinstance(thing, GearState)]
        return str(items[0].extras.get(name) or "") if items and name else "" if name else reference

    def _thing(self, ref: str) -> Thing | None:
        kind, _, key = str(ref).partition(":")
        if kind == "sheet" and key.isdecimal():
            return self.sheets.get(int(key))
        if kind == "record":
            return next((record for _, record in self._records() if record.ref == ref), None)
        own: Sequence[GearState | BondState] = self.actor.gear if kind == "gear" else self.actor.bonds
        pk = int(key) if kind in ("gear", "bond") and key.isdecimal() else None
        return self.game.shop.get(ref) or next((thing for thing in own if thing.id == pk), None)


def _on_thing(thing: Thing, field: str) -> int:
    if isinstance(thing, ItemSpec):
        return on_listed_item(thing, field)
    if isinstance(thing, RecordState):
        return on_record(thing, field)
    return on_gear(thing, field) if isinstance(thing, GearState) else 0
