"""The common effects, each as a row among a move's steps."""

from collections.abc import Callable, Mapping
from typing import Any

from moves.gamefiles.converting import Doc
from moves.gamefiles.rewriting import inline
from sheets.domain.schema import CHARACTER, TABLE, SheetSpec
from tablekit.builder.forms.base import Rows, Scope, TableForm, names_of
from tablekit.builder.forms.fields import Choice, Choices, Line, Number, Text, Tick


class StepForm(TableForm):
    understood = "do"

    @classmethod
    def fits(cls, step: Doc) -> bool:
        return all(step.get(key) == cls.blank[key] for key in ("do", "ask", "from") if key in cls.blank)

    @classmethod
    def is_possible(cls, scope: Scope) -> bool:
        return True


class OtherStep(StepForm):
    """One that no form can show. It can be removed, and otherwise stays as it is."""

    caption = "Written in the game file"
    left_alone: dict[str, str] = {}

    @property
    def quoted(self) -> str:
        return inline(self.written)


class SayForm(StepForm):
    caption, blank = "Say a line on the card", {"say": ""}

    @classmethod
    def fits(cls, step: Doc) -> bool:
        return "say" in step

    def prepare(self) -> None:
        self.add("say", Text("The line", needed=True))


class EffectForm(StepForm):
    """It goes to a sheet, and is offered only the sheets that have something for it to act on."""

    @staticmethod
    def things_on(spec: SheetSpec) -> Mapping[str, Any]:
        return {"sheet": spec.name}

    @classmethod
    def targets(cls, scope: Scope) -> dict[str, tuple[str, list[str]]]:
        sheets = scope.game.sheets
        every = {"actor": ("Whoever makes the move", scope.actors), **scope.picked}
        every |= {"party": ("Every character", [CHARACTER])} | {k: (sheets[k].name, [k]) for k in scope.game.shared}
        every |= {"table": ("The GM’s own sheet", [TABLE])} if sheets[TABLE].tracks else {}
        return {key: pair for key, pair in every.items() if any(cls.things_on(sheets[kind]) for kind in pair[1])}

    @classmethod
    def is_possible(cls, scope: Scope) -> bool:
        return bool(cls.targets(scope))

    def add_target(self) -> dict[str, str]:
        """Returns the names of the things on the sheets that it goes to."""
        targets = self.targets(self.scope)
        to = self.add("to", Choice("For", {key: label for key, (label, _) in targets.items()}, default="actor"))
        self.kinds = targets[to][1] if to else [*self.scope.game.sheets]
        return {k: n for kind in self.kinds for k, n in names_of(self.things_on(self.scope.game.sheets[kind])).items()}

    def refuse_zero(self, name: str) -> None:
        if self.cleaned_data.get(name) == 0:
            self.add_error(name, "With 0 this would do nothing.")


class AdjustForm(EffectForm):
    caption, blank = "Change a number", {"do": "adjust", "by": 1}

    @staticmethod
    def things_on(spec: SheetSpec) -> Mapping[str, Any]:
        return spec.tracks | spec.stats

    def prepare(self) -> None:
        self.add("number", Choice("Number", self.add_target()))
        if "set" in self.written:
            self.add("set", Number("Set it to", needed=True))
        else:
            self.add("by", Number("By", needed=True, hint="With a minus, it goes down."))

    def clean(self) -> None:
        self.refuse_zero("by")


class HarmForm(EffectForm):
    caption, blank = "Deal harm", {"do": "harm", "amount": 1}

    @staticmethod
    def things_on(spec: SheetSpec) -> Mapping[str, Any]:
        return spec.tracks if spec.harm else {}

    def prepare(self) -> None:
        self.add_target()
        self.add("amount", Number("How much", 1, needed=True))


class TickForm(EffectForm):
    caption, blank = "Tick or clear a box", {"do": "flag"}

    @staticmethod
    def things_on(spec: SheetSpec) -> Mapping[str, Any]:
        return spec.flags

    def prepare(self) -> None:
        self.add("flag", Choice("Box", self.add_target()))
        self.add("on", Tick("It becomes ticked", default=True))


class BonusForm(EffectForm):
    caption, blank = "Give a bonus or a penalty", {"do": "modifier", "bonus": 1, "until": "used"}

    def prepare(self) -> None:
        self.add_target()
        self.add("bonus", Number("Bonus", -20, 20, default=0))
        lasts = {"used": "For the next roll", "": "Until it is ended by hand"}
        self.add("until", Choice("It lasts", lasts | {k: v.capitalize() for k, v in self.scope.game.periods.items()}))
        self.add("label", Line("Called", hint="By default, the move’s name."))


class ItemForm(EffectForm):
    caption, blank = "Give an item", {"do": "gear"}

    @classmethod
    def fits(cls, step: Doc) -> bool:
        return super().fits(step) and "name" in step

    @staticmethod
    def things_on(spec: SheetSpec) -> Mapping[str, Any]:
        return {"gear": spec.gear} if spec.gear else {}

    def prepare(self) -> None:
        self.add_target()
        self.add("name", Line("Item", needed=True))


class NewRecordForm(EffectForm):
    caption, blank = "Add a record", {"do": "add"}

    @staticmethod
    def things_on(spec: SheetSpec) -> Mapping[str, Any]:
        return spec.records

    def prepare(self) -> None:
        self.add("record", Choice("Kind", self.add_target()))
        self.add("name", Line("Called", needed="listed" not in self.written))


class OfferForm(EffectForm):
    caption, blank = "Offer another move", {"do": "offer"}

    @classmethod
    def is_possible(cls, scope: Scope) -> bool:
        return bool(scope.game.moves)

    def prepare(self) -> None:
        self.add_target()
        moves = {k: move for k, move in self.scope.game.moves.items() if {*move.sheets} & {*self.kinds}}
        offered = self.written.get("moves", "")
        several = isinstance(offered, list)
        self.add("moves", (Choices if several else Choice)("Move", names_of(moves), needed=True))


class TableRollForm(StepForm):
    caption, blank = "Roll on a table", {"do": "roll"}

    @classmethod
    def fits(cls, step: Doc) -> bool:
        return super().fits(step) and isinstance(step.get("table"), str)

    @classmethod
    def is_possible(cls, scope: Scope) -> bool:
        return bool(scope.game.random_tables)

    def prepare(self) -> None:
        tables = {key: each.name or key for key, each in self.scope.game.random_tables.items()}
        self.add("table", Choice("Table", tables))


EFFECTS: list[type[StepForm]] = [
    AdjustForm,
    HarmForm,
    BonusForm,
    TickForm,
    ItemForm,
    NewRecordForm,
    TableRollForm,
    OfferForm,
    SayForm,
]


def add_steps(parent: TableForm, key: str, heading: str, kinds: list[type[StepForm]], menu: str) -> None:
    def existing(scope: Scope, prefix: str, step: Any, _: str) -> TableForm:
        return next((kind for kind in kinds if kind.fits(step)), OtherStep)(scope, prefix, step)

    adds: dict[str, Callable[..., TableForm]] = {kind.caption: kind for kind in kinds}
    rows = Rows(parent, key, heading, existing, adds, menu=menu)
    # Only now, since a pick among these rows can give an effect a sheet to go to.
    possible = [kind.caption for kind in kinds if kind.is_possible(parent.scope)]
    rows.adds = {key: label for key, label in rows.adds.items() if label in possible}
