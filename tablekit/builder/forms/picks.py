"""The common picks, each as a row among a move's steps, and the outcomes that hold steps."""

from collections.abc import Mapping

from moves.engine.schema.rolls import RollSpec
from moves.gamefiles.converting import Doc, names_of
from sheets.domain.schema import TABLE
from tablekit.builder.forms.base import Rows, Section, TableForm, put
from tablekit.builder.forms.effects import EFFECTS
from tablekit.builder.forms.fields import Choices, Line, Number, Text
from tablekit.builder.forms.steps import StepForm, Steps


class PickForm(StepForm):
    handled_keys, named_by = "ask key from count", "label"

    def prepare(self) -> None:
        self.add("label", Line("The question", needed=True))
        if self.is_new:
            self.written = {"ask": "pick", "key": self.fresh_key("pick"), "label": ""} | self.written
        written = self.written.get("count", 1)
        fewest, most = written if isinstance(written, list) else (written, written)
        self.add("fewest", Number("At least", 0, 20, needed=True), fewest)
        self.add("most", Number("At most", 1, 99, needed=True), most)

    def clean(self) -> None:
        if self.cleaned_data.get("fewest", 0) > self.cleaned_data.get("most", 99):
            self.add_error("most", "This cannot be less than “At least”.")

    def write(self, table: Doc) -> None:
        if self.is_changed("fewest", "most"):
            fewest, most = self.cleaned_data["fewest"], self.cleaned_data["most"]
            put(table, "count", most if fewest == most else [fewest, most], 1)


class OptionForm(TableForm):
    shorthand = named_by = "text"
    label = "Option"

    def prepare(self) -> None:
        self.add("text", (Text if "\n" in self.name else Line)(self.label, needed="steps" not in self.written))
        Steps(self, "steps", "", EFFECTS, "Add an effect to it")


class OptionsForm(PickForm):
    caption, blank = "Pick from a list", {"ask": "pick"}

    @classmethod
    def fits(cls, step: Doc) -> bool:
        return super().fits(step) and "options" in step

    def prepare(self) -> None:
        super().prepare()
        adds = {"Add an option": OptionForm}
        self.options = Rows(self, "options", "", OptionForm, adds, keyed=True, twice="That is an option already.")

    def clean(self) -> None:
        super().clean()
        if not self.options.forms:
            self.add_error(None, "Add the options to pick from.")
        elif self.is_changed("fewest") and self.cleaned_data.get("fewest", 0) > len(self.options.forms):
            self.add_error("fewest", "There are not that many options.")


class SomeoneForm(PickForm):
    caption, blank = "Pick someone at the table", {"ask": "pick", "from": "sheets"}

    def prepare(self) -> None:
        super().prepare()
        kinds = {key: name for key, name in names_of(self.scope.game.sheets).items() if key != TABLE}
        only = self.add("only", Choices("Among", kinds, default=[], hint="With none ticked, anyone."))
        self.scope.picked[self.written["key"]] = (f"The pick “{self.name}”", only or [*kinds])


class GearPickForm(PickForm):
    caption, blank = "Pick an item that is carried", {"ask": "pick", "from": "gear"}


PICKS: list[type[StepForm]] = [OptionsForm, SomeoneForm, GearPickForm]
MENU = "Add an effect or a pick"


class OutcomeForm(TableForm):
    shorthand, removable = "text", False

    def prepare(self) -> None:
        # A pick under one result is not made under another.
        known = dict(self.scope.picked)
        self.add("text", Text(self.key))
        Steps(self, "steps", "", [*EFFECTS, *PICKS], MENU)
        self.scope.picked = known

    @property
    def label_of_row(self) -> str:
        return self.key


class Outcomes(Section):
    """A text and steps for each tier in `labels`. Outcomes under any other key are removed from the file."""

    def __init__(self, parent: TableForm, heading: str, labels: Mapping[str, str]) -> None:
        super().__init__(parent, "outcomes")
        self.heading, written = heading, parent.written.get("outcomes", {})
        for key, label in labels.items():
            self.forms[key] = OutcomeForm(parent.scope, f"{self.name}-{key}", written.get(key), label)

    def write(self, table: Doc) -> None:
        values = {key: form.value() for key, form in self.forms.items()}
        in_order = dict.fromkeys([*table.get("outcomes", {}), *values])
        self.put(table, {key: values[key] for key in in_order if values.get(key)})


def outcome_labels(roll: RollSpec) -> dict[str, str]:
    labels = {key: f"Any {key.replace('_', ' ')}" for tier in roll.tiers for key in tier.also}
    return labels | {tier.key: f"{tier.name} {roll.span(tier, tier.advanced)}".strip() for tier in roll.tiers}
