"""Form fields that each stand for one value of a game file."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from django import forms
from pydantic import ValidationError

from moves.engine.schema.steps import RollDice
from sheets.domain.limits import LARGEST, LINE, NAME, PAGE
from sheets.domain.parsing import clean_text, whole_number
from sheets.domain.refusal import Refusal


@contextmanager
def _as_validation_error() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise forms.ValidationError(str(refusal)) from None


class Field(forms.Field):
    """A field for one key. `default` is what the game takes when the key is missing, so it is never written."""

    control = "input"  # This names the control in `templates/builder/fields.html` that draws the field.
    holds: type = str

    def __init__(self, label: str, *, default: Any = "", hint: str = "", needed: bool = False) -> None:
        super().__init__(label=label, help_text=hint, required=False)
        self.default, self.needed = default, needed

    def can_show(self, value: Any) -> bool:
        """Return whether the field can show a value from the file. A number field cannot show a formula, say."""
        return value == self.default or type(value) is self.holds

    def as_typed(self, value: Any) -> list[str]:
        """Return what a browser sends for this value."""
        return ["" if value is None else str(value)]

    def has_changed(self, initial: Any, data: Any) -> bool:
        return [str(data).replace("\r\n", "\n")] != self.as_typed(initial)


class Line(Field):
    limit, lines = LINE, False

    def can_show(self, value: Any) -> bool:
        return isinstance(value, str) and (self.lines or "\n" not in value)

    def to_python(self, value: Any) -> Any:
        with _as_validation_error():
            return (
                clean_text(value or "", "This", self.limit, required=self.needed, lines=self.lines).strip()
                or self.default
            )


class Name(Line):
    limit = NAME


class Text(Line):
    control, limit, lines = "textarea", PAGE, True


class Colour(Line):
    control = "colour"

    def as_typed(self, value: Any) -> list[str]:
        return [value.lower()]

    def validate(self, value: Any) -> None:
        if not re.fullmatch("#[0-9a-fA-F]{6}", value):
            raise forms.ValidationError("Give a colour such as #6d5bd0.")


class Number(Field):
    control, holds = "number", int

    def __init__(
        self, label: str, low: int = -LARGEST, high: int = LARGEST, default: int | None = None, **options: Any
    ) -> None:
        super().__init__(label, default=default, **options)
        self.low, self.high = low, high

    def to_python(self, value: Any) -> Any:
        if not (value or "").strip() and not self.needed:
            return self.default
        with _as_validation_error():
            return whole_number(value, "This", self.low, self.high)


class Amount(Field):
    """A whole number, or dice that may have a minus in front."""

    def to_python(self, value: Any) -> Any:
        typed = re.sub("[−–—]", "-", "".join((value or "").lower().split())).removeprefix("+")
        if re.fullmatch(r"-?\d{1,6}", typed, re.ASCII) and int(typed):
            return int(typed)
        try:
            dice = RollDice.model_validate({"do": "roll", "dice": typed.removeprefix("-")}).dice
        except ValidationError:
            dice = None
        if not dice or dice.formulas or not dice.sample.dice:
            raise forms.ValidationError("Give a whole number other than 0, or dice such as d6 or 2d4+1.")
        return typed


class Numbers(Field):
    """A list of whole numbers, typed on one line with commas or spaces between them."""

    holds = list

    def as_typed(self, value: Any) -> list[str]:
        return [", ".join(map(str, value))]

    def to_python(self, value: Any) -> Any:
        with _as_validation_error():
            return [whole_number(each, "Each value") for each in re.findall(r"[^,;\s]+", value or "")]


class Lines(Field):
    """A list of texts, one to a line."""

    control = "textarea"

    def can_show(self, value: Any) -> bool:
        return isinstance(value, list) and all(isinstance(each, str) and "\n" not in each for each in value)

    def as_typed(self, value: Any) -> list[str]:
        return ["\n".join(value)]

    def to_python(self, value: Any) -> Any:
        with _as_validation_error():
            text = clean_text(value or "", "This", 10 * PAGE, required=self.needed, lines=True)
        return [line.strip() for line in text.split("\n") if line.strip()]


class Tick(Field):
    control, holds = "tick", bool

    def __init__(self, label: str, *, default: bool = False) -> None:
        super().__init__(label, default=default)

    def as_typed(self, value: Any) -> list[str]:
        return ["1" if value else ""]

    def to_python(self, value: Any) -> Any:
        return bool(value)


class Choice(Field):
    control = "select"

    def __init__(self, label: str, choices: Mapping[str, str], **options: Any) -> None:
        super().__init__(label, **options)
        self.choices = dict(choices)

    def can_show(self, value: Any) -> bool:
        return value == self.default or (isinstance(value, str) and value in self.choices)

    def as_typed(self, value: Any) -> list[str]:
        return [value if value in self.choices else next(iter(self.choices), "")]

    def has_changed(self, initial: Any, data: Any) -> bool:
        return bool(data != initial)

    def validate(self, value: Any) -> None:
        if value not in self.choices:
            raise forms.ValidationError("Choose one." if self.choices else "There is nothing to choose from yet.")


class Radios(Choice):
    control = "radios"


class Choices(Choice):
    control, widget = "ticks", forms.SelectMultiple

    def can_show(self, value: Any) -> bool:
        return set(self.as_typed(value)) <= set(self.choices)

    def as_typed(self, value: Any) -> list[str]:
        return [value] if isinstance(value, str) else list(value)

    def to_python(self, value: Any) -> Any:
        return [each for each in value if each in self.choices]

    def has_changed(self, initial: Any, data: Any) -> bool:
        return set(self.to_python(data)) != set(self.as_typed(initial))

    def validate(self, value: Any) -> None:
        if self.needed and not value:
            raise forms.ValidationError("Tick at least one.")
