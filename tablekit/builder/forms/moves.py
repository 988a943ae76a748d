"""A move: who makes it, what it rolls and costs, and what comes of it."""

from collections.abc import Collection
from typing import Any

from moves.gamefiles.converting import Doc, names_of
from sheets.domain.schema import CHARACTER, TABLE
from sheets.domain.spec import listed
from tablekit.builder.forms.base import Rows, Scope, TableForm, put
from tablekit.builder.forms.effects import EFFECTS
from tablekit.builder.forms.fields import Choice, Choices, Name, Number, Text, Tick
from tablekit.builder.forms.part import PartForm, remove_at
from tablekit.builder.forms.picks import MENU, PICKS, Outcomes, outcome_labels
from tablekit.builder.forms.steps import Steps
from tablekit.builder.problems import roll_name

ANY_STAT = "*"
STAT_PICK = {"ask": "pick", "key": "stat", "label": "Stat", "from": "stats"}


def remove_move_mentions(document: Doc, key: str) -> None:
    for path in [
        ("playbooks", "*", "moves"),
        ("sheets", "*", "records", "*", "moves"),
        ("stat_roll",),
        ("session_end",),
    ]:
        remove_at(document, (*path, key))
    for owner in [document, *document.get("playbooks", {}).values()]:
        for step in owner.get("creation" if owner is document else "steps", []):
            # A pick with nothing left in `only` would offer every move, so its last one has to be removed by hand.
            if step.get("from") == "moves" and len(only := listed(step.get("only", []))) > 1 and key in only:
                only.remove(key)


def _tracks_that_pay(scope: Scope) -> dict[str, str]:
    kinds = [*scope.actors, *scope.game.shared, TABLE]
    return {key: name for kind in kinds for key, name in names_of(scope.game.sheets[kind].tracks).items()}


class CostForm(TableForm):
    named_by, blank, handled_keys = "track", {"amount": 1}, "track"

    def table_of(self, written: Any) -> Doc:
        return {"track": self.key, "amount": written}

    def prepare(self) -> None:
        tracks = _tracks_that_pay(self.scope)
        self.add("track", Choice("Spend", ({self.key: self.key} if self.key else {}) | tracks), self.key)
        self.add("amount", Number("How much", 1, needed=True))

    def key_among(self, taken: Collection[str]) -> str:
        return self.name

    def value(self) -> Any:
        return super().value()["amount"]


class MoveForm(PartForm):
    noun, handled_keys = "move", "roll stat examples"

    def prepare(self) -> None:
        scope, game = self.scope, self.scope.game
        self.add("name", Name("Name", needed=True))
        self.add("text", Text("When you make it"))
        self.add("group", Name("Under the heading", default="Moves"))
        book = self._add_playbook() if game.playbooks else None
        kinds = Choices("Who has it", names_of(game.sheets), default=[CHARACTER], needed=True)
        scope.actors = self.add("sheets", kinds) or [CHARACTER]
        if not book:
            self.add("learned", Tick("It has to be learned"))
        roll = self._add_roll()
        if _tracks_that_pay(scope):
            Rows(self, "costs", "Costs", CostForm, {"Add a cost": CostForm}, keyed=True, twice="That is spent already.")
        Steps(self, "before", "Before the roll" if roll else "First", [*PICKS, *EFFECTS], "Add a pick or an effect")
        Outcomes(self, "What comes of it" if roll else "", outcome_labels(game.rolls[roll]) if roll else {})
        Steps(self, "steps", "Whatever the result" if roll else "Then", [*EFFECTS, *PICKS], MENU)

    def _add_playbook(self) -> str | None:
        books = self.scope.game.playbooks
        if book := self.add("playbook", Choice("Playbook", {"": "None: everyone has it"} | names_of(books))):
            starts = book != self.written.get("playbook") or self.key in books[book].moves
            self.add("starts", Tick("A new character of that playbook has it"), starts)
        return str(book) if book else None

    def clean(self) -> None:
        name, book = self.cleaned_data.get("name", "").casefold(), self.cleaned_data.get("playbook") or None
        for key, move in self.scope.game.moves.items() if self.is_changed("name") else ():
            beside = {*move.sheets} & {*self.scope.actors} and (not book or move.playbook in (None, book))
            if key != self.key and move.name.casefold() == name and beside:
                self.add_error("name", "The same sheet has a move of that name already.")
                return

    def _add_roll(self) -> str | None:
        game, stat = self.scope.game, self.written.get("stat", "")
        usual = next(iter(game.rolls)) if stat or self.is_new else ""
        rolls = {key: roll_name(key) for key in game.rolls} | {"": "No roll"}
        roll: str | None = self.add("roll", Choice("It rolls", rolls), self.written.get("roll", usual))
        # The plain pick of a stat is one of this field's choices, and so needs no row of its own.
        self.picks_any_stat = stat == "stat" and self.written.get("before", [])[:1] == [STAT_PICK]
        if self.picks_any_stat:
            self.written["before"] = self.written["before"][1:]
            stat = ANY_STAT
        specs = [game.sheets[kind] for kind in self.scope.actors]
        stats = {key: name for spec in specs for key, name in spec.stats.items()}
        if stats and not any(step.get("key") == "stat" for step in self.written.get("before", [])):
            stats[ANY_STAT] = "A stat that the player picks"
        stats |= {key: name for spec in specs for key, name in names_of(spec.tracks | spec.derived).items()}
        if stat and stat not in stats:
            stats[stat] = "What is picked before the roll"
        if roll:
            self.add("stat", Choice("With", stats | {"": "No stat"}), None if self.is_new else stat)
        return roll

    def write(self, table: Doc) -> None:
        roll, stat = self.cleaned_data["roll"], self.cleaned_data.get("stat", "")
        if stat == ANY_STAT:
            table["before"] = [STAT_PICK, *table.get("before", [])]
        elif self.picks_any_stat and not table.get("before"):
            table.pop("before", None)
        if self.is_changed("roll", "stat"):
            put(table, "stat", "stat" if stat == ANY_STAT else stat, "")
            put(table, "roll", roll, next(iter(self.scope.game.rolls)) if stat else "")
            # The examples were worked out for the old dice and stat, so they no longer hold.
            table.pop("examples", None)

    def apply(self, document: Doc) -> None:
        super().apply(document)
        if not self.is_changed("playbook", "starts"):
            return
        remove_at(document, ("playbooks", self.written.get("playbook", ""), "moves", self.key))
        if self.cleaned_data.get("starts"):
            book = document["playbooks"][self.cleaned_data["playbook"]]
            book["moves"] = [*dict.fromkeys([*listed(book.get("moves", [])), self.path[-1]])]

    def remove_mentions(self, document: Doc) -> None:
        remove_move_mentions(document, self.key)
