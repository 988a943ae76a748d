"""Form fields that read what phones and scripts send. A service checks a text's length, so that scripts meet it too."""

from typing import Any

from django import forms
from django.http import QueryDict

from sheets.domain.limits import LARGEST
from sheets.domain.parsing import whole_number
from sheets.domain.refusal import Refusal


class Form(forms.Form):
    @classmethod
    def read(cls, data: QueryDict) -> dict[str, Any]:
        """The cleaned fields. The first error is raised as a refusal, which the page shows where the person tapped."""
        form = cls(data)
        for errors in form.errors.values():
            raise Refusal(str(errors[0]))
        return form.cleaned_data


class Text(forms.CharField):
    def __init__(self) -> None:
        super().__init__(required=False, strip=False)

    def to_python(self, value: Any) -> str:
        # Django would refuse a NUL, and with it all that was typed.
        return (super().to_python(value) or "").replace("\0", "")


class Texts(forms.Field):
    """All of a field's values."""

    widget = forms.SelectMultiple

    def __init__(self) -> None:
        super().__init__(required=False)


class WholeNumber(forms.Field):
    """Takes spaces, a plus, and any dash for a minus. Left blank, it is `blank`, and without one an error."""

    def __init__(self, label: str, low: int = -LARGEST, high: int = LARGEST, *, blank: int | None = None) -> None:
        super().__init__(label=label)
        self.low, self.high, self.blank = low, high, blank

    def to_python(self, value: Any) -> int:
        if self.blank is not None and not (value or "").strip():
            return self.blank
        try:
            return whole_number(value or "", str(self.label), self.low, self.high)
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None


class RowId(WholeNumber):
    def __init__(self, label: str, *, blank: int | None = None) -> None:
        super().__init__(label, 0, 2**63 - 1, blank=blank)


class Switch(forms.Field):
    """On with any value but an empty one."""

    def __init__(self) -> None:
        super().__init__(required=False)

    def to_python(self, value: Any) -> bool:
        return bool(value)


class Secrecy(Switch):
    """On if it is sent at all, so that no way of writing it can give a secret away."""

    def to_python(self, value: Any) -> bool:
        return value is not None


def fields_under(data: QueryDict, prefix: str) -> dict[str, str]:
    """For fields that a game file names, which no form class can list."""
    return {name.removeprefix(prefix): data.get(name, "") for name in data if name.startswith(prefix)}
