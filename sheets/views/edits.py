"""Taps and typing on a sheet. Each view reads a request and calls one service."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_htmx.http import trigger_client_event

from sheets import forms
from sheets.domain.limits import NAME
from sheets.domain.parsing import clean_text
from sheets.domain.schema import ModifierSpec
from sheets.fields import fields_under
from sheets.journal import Tap
from sheets.models import Event
from sheets.services import characters, entries, gear, numbers, texts
from sheets.views.base import action


@action
def number(request: HttpRequest, tap: Tap, sheet_id: int, key: str) -> Event:
    if "by" in request.POST:
        return numbers.adjust_number(tap, sheet_id=sheet_id, key=key, **forms.StepForm.read(request.POST))
    return numbers.set_number(tap, sheet_id=sheet_id, key=key, **forms.ValueForm.read(request.POST))


@action
def learn_stat(request: HttpRequest, tap: Tap, sheet_id: int) -> Event:
    return numbers.learn_stat(tap, sheet_id=sheet_id, **forms.NameForm.read(request.POST))


@action
def flag(request: HttpRequest, tap: Tap, sheet_id: int, key: str) -> Event:
    return numbers.set_flag(tap, sheet_id=sheet_id, key=key, on=forms.SwitchForm.read(request.POST)["value"])


@action
def text(request: HttpRequest, tap: Tap, sheet_id: int, key: str) -> HttpResponse:
    return save_typed(
        request, lambda text, base: texts.save_text(tap, sheet_id=sheet_id, key=key, text=text, base=base)
    )


def save_typed(request: HttpRequest, save: Callable[[str, int], Event]) -> HttpResponse:
    """Save an autosaving field, or show the conflict. `save` takes the text and the revision that was typed over."""
    data = forms.RevisionForm.read(request.POST)
    try:
        save(data["value"], data["base"])
    except texts.Conflict as conflict:
        return render(request, "sheets/conflict.html", {"conflict": conflict}, status=409)
    revision = data["base"] + 1
    # The header is for scripts that were written against release 0.1.0.
    return trigger_client_event(HttpResponse(headers={"X-Revision": revision}), "saved", {"revision": revision})


@action
def add_gear(request: HttpRequest, tap: Tap, sheet_id: int) -> Event:
    return gear.add_gear(tap, sheet_id=sheet_id, **forms.NameForm.read(request.POST))


@action
def change_gear(request: HttpRequest, tap: Tap, sheet_id: int, entry_id: int, field: str) -> Event:
    return gear.change_gear(tap, sheet_id=sheet_id, gear_id=entry_id, field=field, **forms.ValueForm.read(request.POST))


@action
def remove_gear(request: HttpRequest, tap: Tap, sheet_id: int, entry_id: int) -> Event:
    return gear.remove_gear(tap, sheet_id=sheet_id, gear_id=entry_id)


@action
def renew_gear(request: HttpRequest, tap: Tap, sheet_id: int, entry_id: int) -> Event:
    return gear.renew_gear(tap, sheet_id=sheet_id, gear_id=entry_id)


@action
def add_bond(request: HttpRequest, tap: Tap, sheet_id: int) -> Event:
    data = forms.BondForm.read(request.POST)
    return entries.add_bond(tap, sheet_id=sheet_id, other_id=data["other"], text=data["text"])


@action
def rewrite_bond(request: HttpRequest, tap: Tap, sheet_id: int, entry_id: int) -> Event:
    return entries.rewrite_bond(
        tap, sheet_id=sheet_id, bond_id=entry_id, text=forms.ValueForm.read(request.POST)["value"]
    )


@action
def resolve_bond(request: HttpRequest, tap: Tap, sheet_id: int, entry_id: int) -> Event:
    return entries.resolve_bond(
        tap, sheet_id=sheet_id, bond_id=entry_id, resolved=forms.SwitchForm.read(request.POST)["value"]
    )


@action
def remove_bond(request: HttpRequest, tap: Tap, sheet_id: int, entry_id: int) -> Event:
    return entries.remove_bond(tap, sheet_id=sheet_id, bond_id=entry_id)


@action
def add_debility(request: HttpRequest, tap: Tap, sheet_id: int) -> Event:
    return entries.add_debility(tap, sheet_id=sheet_id, **forms.DebilityForm.read(request.POST))


@action
def remove_debility(request: HttpRequest, tap: Tap, sheet_id: int, entry_id: int) -> Event:
    return entries.remove_debility(tap, sheet_id=sheet_id, debility_id=entry_id)


@action
def add_condition(request: HttpRequest, tap: Tap, sheet_id: int) -> Event:
    return entries.add_condition(tap, sheet_id=sheet_id, **forms.ConditionForm.read(request.POST))


@action
def end_modifier(request: HttpRequest, tap: Tap, sheet_id: int, entry_id: int) -> Event:
    return entries.end_modifier(tap, sheet_id=sheet_id, modifier_id=entry_id)


@action
def add_modifier(request: HttpRequest, tap: Tap, sheet_id: int) -> Event:
    data = forms.ModifierForm.read(request.POST)
    modifier = ModifierSpec.model_construct(
        label=clean_text(data["label"], "The modifier’s name", NAME, required=True),
        bonus=data["bonus"],
        moves=[clean_text(move, "The move", NAME) for move in data["move"][:1] if move],
        offered=data["offered"],
        until=data["until"],
    )
    return entries.add_modifier(tap, sheet_id=sheet_id, modifier=modifier)


@action
def add_sheet(request: HttpRequest, tap: Tap, kind: str) -> Event:
    data = forms.NewSheetForm.read(request.POST)
    if preset := data["preset"]:
        return characters.add_preset(tap, kind=kind, key=preset, hidden=data["hidden"])
    return characters.add_sheet(
        tap,
        kind=kind,
        name=data["name"],
        hidden=data["hidden"],
        numbers=fields_under(request.POST, "n."),
        texts=fields_under(request.POST, "text."),
    )


@action
def hide(request: HttpRequest, tap: Tap, sheet_id: int) -> Event:
    return characters.set_hidden(tap, sheet_id=sheet_id, hidden=forms.SwitchForm.read(request.POST)["value"])


@action
def hand_over(request: HttpRequest, tap: Tap, sheet_id: int) -> Event:
    return characters.hand_over(tap, sheet_id=sheet_id, seat_id=forms.HandOverForm.read(request.POST)["seat"] or None)
