"""The part of the character sheet's form that says how a new character gets its stats."""

from typing import Any

from moves.gamefiles.converting import Doc
from moves.gamefiles.editing.house_rules import placing_label, ranked_like
from tablekit.builder.forms.base import TableForm, put
from tablekit.builder.forms.fields import Choice, Numbers

WAYS = {
    "any": "Sets each stat freely",
    "values": "Places fixed values",
    "none": "Takes its playbook’s stats",
}


def _spreads_in(steps: list[Doc]) -> list[Doc]:
    return [step for step in steps if step.get("ask") == "spread"]


def _spreads_of_playbooks(document: Doc) -> list[Doc]:
    return [step for book in document.get("playbooks", {}).values() for step in _spreads_in(book.get("steps", []))]


def _values_field(stats: int) -> str:
    """Return the field's name, which includes the number of stats so that adding or removing one resets it."""
    return f"spread_{stats}"


def add_fields(form: TableForm, stats: int) -> None:
    spread = next(iter(_spreads_in(form.scope.document.get("creation", []))), None)
    if spread and "total" in spread:
        return
    way = "none" if spread is None else "values" if spread.get("values") else "any"
    if form.add("placing", Choice("A new character", WAYS), way) == "values":
        values = (spread or {}).get("values", [])
        fitted = [*values, *values[-1:] * stats][:stats]
        form.add(
            _values_field(stats), Numbers("The values to place", hint="One for each stat, such as 2, 1, 0."), fitted
        )


def check(form: TableForm, stats: int, low: int, high: int) -> None:
    if (values := form.cleaned_data.get(name := _values_field(stats))) is None:
        return
    if len(values) != stats:
        form.add_error(name, f"Give as many values as there are stats, which is {stats}.")
    elif not all(low <= value <= high for value in values):
        form.add_error(name, "Each value has to lie between the lowest stat and the highest.")


def write(form: TableForm, document: Doc, before: list[str], after: list[str]) -> None:
    """Write the spread, and update the ready-made characters to fit. `before` and `after` are the stats' keys."""
    steps = document.get("creation", [])
    old, values = next(iter(_spreads_in(steps)), None), form.cleaned_data.get(_values_field(len(after)), [])
    if "placing" in form.fields and (form.is_changed("placing") or values != (old or {}).get("values", [])):
        new = (old or {"ask": "spread", "key": "stats"}) | {"label": placing_label(values) if values else "Stats"}
        put(new, "values", values, [])
        at = steps.index(old) if old else 0
        steps[at : at + bool(old)] = [] if form.cleaned_data["placing"] == "none" else [new]
        put(document, "creation", steps, [])
    elif before == after:
        return
    spreads = {step["key"]: step for step in [*_spreads_of_playbooks(document), *_spreads_in(steps)]}
    for ready in document.get("ready_made", {}).values():
        for key, spread in spreads.items():
            placed: dict[str, Any] = dict(zip(before, ready.get("answers", {}).get(key, []), strict=False))
            if values := spread.get("values"):
                # A new stat gets the lowest value.
                answer = ranked_like([int(placed.get(stat, min(values) - 1)) for stat in after], values)
            else:
                answer = [placed.get(stat, form.cleaned_data.get("stat_start", 0)) for stat in after]
            if placed or spread in steps:
                ready.setdefault("answers", {})[key] = answer
