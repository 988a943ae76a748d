"""Form fields that read what phones and scripts send.

They do not limit a text's length. The services do, so that the limit also holds for a script that calls them.
"""

from typing import Any

from django import forms
from django.http import QueryDict

from sheets.domain.limits import LARGEST
from sheets.domain.parsing import whole_number
from sheets.domain.refusal import Refusal


class Form(forms.Form):
    @classmethod
    def read(cls, data: QueryDict) -> dict[str, Any]:
        """Return the cleaned fields, or raise the first error as a refusal, which the page shows beside the tap."""
        form = cls(data)
        for name, errors in form.errors.items():
            raise Refusal(str(errors[0]), field=name)
        return form.cleaned_data


class Text(forms.CharField):
    def __init__(self) -> None:
        super().__init__(required=False, strip=False)

    def to_python(self, value: Any) -> str:
        # Django would refuse a NUL, and with it all that was typed.
        return (super().to_python(value) or "").replace("\0", "")


class Texts(forms.Field):
    """A field that is sent several times, and is read as the list of its values."""

    widget = forms.SelectMultiple

    def __init__(self) -> None:
        super().__init__(required=False)


class WholeNumber(forms.Field):
    """An integer, which may be typed with spaces, a plus, or any dash for a minus.

    An empty field is read as `blank`, or is an error if `blank` is None.
    """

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
    """A boolean that is true for any value except an empty one."""

    def __init__(self) -> None:
        super().__init__(required=False)

    def to_python(self, value: Any) -> bool:
        return bool(value)


class Secrecy(Switch):
    """A boolean that is true if it is sent at all, even empty, so that no spelling of it makes a secret public."""

    def to_python(self, value: Any) -> bool:
        return value is not None


def fields_under(data: QueryDict, prefix: str) -> dict[str, str]:
    """Return the fields whose names start with `prefix`. A game file names them, so no form class can list them."""
    return {name.removeprefix(prefix): data.get(name, "") for name in data if name.startswith(prefix)}
