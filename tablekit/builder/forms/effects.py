"""The common effects, each as a row among a move's steps."""

from collections.abc import Mapping
from typing import Any, ClassVar

from moves.gamefiles.converting import Doc, names_of
from sheets.domain.schema import CHARACTER, TABLE, SheetSpec
from tablekit.builder.forms.base import Scope
from tablekit.builder.forms.fields import Amount, Choice, Choices, Line, Number, Text, Tick
from tablekit.builder.forms.steps import THROW, StepForm


class SayForm(StepForm):
    caption, blank = "Say a line on the card", {"say": ""}

    @classmethod
    def fits(cls, step: Doc) -> bool:
        return "say" in step

    def prepare(self) -> None:
        self.add("say", Text("The line", needed=True))


class EffectForm(StepForm):
    """An effect on a sheet. The form offers only the sheets that have something for the effect to act on."""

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
        """Add the field that chooses the sheet, and return the names of what the effect can act on there."""
        targets = self.targets(self.scope)
        to = self.add("to", Choice("For", {key: label for key, (label, _) in targets.items()}, default="actor"))
        self.kinds = targets[to][1] if to else [*self.scope.game.sheets]
        return {k: n for kind in self.kinds for k, n in names_of(self.things_on(self.scope.game.sheets[kind])).items()}


class AmountForm(EffectForm):
    """An effect whose amount is a number or dice. The file has the dice as a step just before the effect."""

    amount: ClassVar[str]  # This is the step's key for the amount.
    handled_keys = f"do {THROW}"

    def add_amount(self, field: Amount) -> None:
        written, throw = self.written.get(self.amount), self.written.get(THROW)
        if throw or type(written) is int:
            self.add("how_much", field, str(written).replace(throw["key"], throw["dice"]) if throw else str(written))
            self.handled_keys += f" {self.amount}"

    @property
    def label_of_dice(self) -> str:
        return "Harm"

    def steps(self) -> list[Doc]:
        step = self.value()
        throw = step.pop(THROW, None)
        if self.is_changed("how_much"):
            step[self.amount] = typed = self.cleaned_data["how_much"]
            if isinstance(typed, int):
                return [step]
            throw = (throw or {"do": "roll", "key": self.fresh_key("dice"), "label": self.label_of_dice}).copy()
            throw["dice"] = typed.removeprefix("-")
            step[self.amount] = typed.replace(throw["dice"], throw["key"])
        return [throw, step] if throw else [step]


class AdjustForm(AmountForm):
    caption, blank, amount = "Change a number", {"do": "adjust", "by": 1}, "by"

    @staticmethod
    def things_on(spec: SheetSpec) -> Mapping[str, Any]:
        return spec.tracks | spec.stats

    def prepare(self) -> None:
        self.numbers = self.add_target()
        self.add("number", Choice("Number", self.numbers))
        if "set" in self.written:
            self.add("set", Number("Set it to", needed=True))
        self.add_amount(Amount("By", hint="A number or dice. With a minus, as in -2 or -d6, it goes down."))

    @property
    def label_of_dice(self) -> str:
        return self.numbers.get(self.cleaned_data.get("number", ""), "Change")


class HarmForm(AmountForm):
    caption, blank, amount = "Deal harm", {"do": "harm", "amount": 1}, "amount"

    @staticmethod
    def things_on(spec: SheetSpec) -> Mapping[str, Any]:
        return spec.tracks if spec.harm else {}

    def prepare(self) -> None:
        self.add_target()
        self.add_amount(Amount("How much", hint="A number or dice, such as 2 or d6+1."))

    def clean(self) -> None:
        if str(self.cleaned_data.get("how_much")).startswith("-"):
            self.add_error("how_much", "Harm cannot be negative.")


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
