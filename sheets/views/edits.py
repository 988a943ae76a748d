"""Taps and typing on a sheet. Each view reads a request and calls one service."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from sheets.domain.limits import NAME
from sheets.domain.parsing import row_id, tidy, whole_number
from sheets.domain.schema import ModifierSpec
from sheets.journal import Tap
from sheets.models import Event
from sheets.services import characters, entries, gear, numbers, texts
from sheets.views.base import action, fields_under


def _text(request: HttpRequest, name: str) -> str:
    return request.POST.get(name, "")


def _on(request: HttpRequest, name: str = "value") -> bool:
    return bool(request.POST.get(name))


@action
def number(request: HttpRequest, tap: Tap, sheet_id: int, key: str) -> Event:
    if "by" in request.POST:
        return numbers.adjust_number(tap, sheet_id=sheet_id, key=key, by=whole_number(_text(request, "by"), "The step"))
    return numbers.set_number(tap, sheet_id=sheet_id, key=key, value=_text(request, "value"))


@action
def learn_stat(request: HttpRequest, tap: Tap, sheet_id: int) -> Event:
    return numbers.learn_stat(tap, sheet_id=sheet_id, name=_text(request, "name"))


@action
def flag(request: HttpRequest, tap: Tap, sheet_id: int, key: str) -> Event:
    return numbers.set_flag(tap, sheet_id=sheet_id, key=key, on=_on(request))


@action
def text(request: HttpRequest, tap: Tap, sheet_id: int, key: str) -> HttpResponse:
    base = whole_number(_text(request, "base"), "The revision", 0, 2**31 - 2)
    try:
        texts.save_text(tap, sheet_id=sheet_id, key=key, text=_text(request, "value"), base=base)
    except texts.Conflict as conflict:
        return render(request, "sheets/conflict.html", {"conflict": conflict}, status=409)
    return HttpResponse(headers={"X-Revision": base + 1})


@action
def add_gear(request: HttpRequest, tap: Tap, sheet_id: int) -> Event:
    return gear.add_gear(tap, sheet_id=sheet_id, name=_text(request, "name"))


@action
def change_gear(request: HttpRequest, tap: Tap, sheet_id: int, entry_id: int, field: str) -> Event:
    return gear.change_gear(tap, sheet_id=sheet_id, gear_id=entry_id, field=field, value=_text(request, "value"))


@action
def remove_gear(request: HttpRequest, tap: Tap, sheet_id: int, entry_id: int) -> Event:
    return gear.remove_gear(tap, sheet_id=sheet_id, gear_id=entry_id)


@action
def renew_gear(request: HttpRequest, tap: Tap, sheet_id: int, entry_id: int) -> Event:
    return gear.renew_gear(tap, sheet_id=sheet_id, gear_id=entry_id)


@action
def add_bond(request: HttpRequest, tap: Tap, sheet_id: int) -> Event:
    other = row_id(_text(request, "other") or 0, "The other character")
    return entries.add_bond(tap, sheet_id=sheet_id, other_id=other, text=_text(request, "text"))


@action
def rewrite_bond(request: HttpRequest, tap: Tap, sheet_id: int, entry_id: int) -> Event:
    return entries.rewrite_bond(tap, sheet_id=sheet_id, bond_id=entry_id, text=_text(request, "value"))


@action
def resolve_bond(request: HttpRequest, tap: Tap, sheet_id: int, entry_id: int) -> Event:
    return entries.resolve_bond(tap, sheet_id=sheet_id, bond_id=entry_id, resolved=_on(request))


@action
def remove_bond(request: HttpRequest, tap: Tap, sheet_id: int, entry_id: int) -> Event:
    return entries.remove_bond(tap, sheet_id=sheet_id, bond_id=entry_id)


@action
def add_debility(request: HttpRequest, tap: Tap, sheet_id: int) -> Event:
    return entries.add_debility(tap, sheet_id=sheet_id, stat=_text(request, "stat"), name=_text(request, "name"))


@action
def remove_debility(request: HttpRequest, tap: Tap, sheet_id: int, entry_id: int) -> Event:
    return entries.remove_debility(tap, sheet_id=sheet_id, debility_id=entry_id)


@action
def add_condition(request: HttpRequest, tap: Tap, sheet_id: int) -> Event:
    return entries.add_condition(tap, sheet_id=sheet_id, kind=_text(request, "kind"), label=_text(request, "label"))


@action
def end_modifier(request: HttpRequest, tap: Tap, sheet_id: int, entry_id: int) -> Event:
    return entries.end_modifier(tap, sheet_id=sheet_id, modifier_id=entry_id)


@action
def add_modifier(request: HttpRequest, tap: Tap, sheet_id: int) -> Event:
    modifier = ModifierSpec.model_construct(
        label=tidy(_text(request, "label"), "The modifier’s name", NAME, required=True),
        bonus=whole_number(_text(request, "bonus"), "The bonus", -9, 9),
        moves=[tidy(move, "The move", NAME) for move in request.POST.getlist("move")[:1] if move],
        offered=_on(request, "offered"),
        until=_text(request, "until"),
    )
    return entries.add_modifier(tap, sheet_id=sheet_id, modifier=modifier)


@action
def add_sheet(request: HttpRequest, tap: Tap, kind: str) -> Event:
    if preset := _text(request, "preset"):
        return characters.add_preset(tap, kind=kind, key=preset, hidden=_on(request, "hidden"))
    return characters.add_sheet(
        tap,
        kind=kind,
        name=_text(request, "name"),
        hidden=_on(request, "hidden"),
        numbers=fields_under(request.POST, "n."),
        texts=fields_under(request.POST, "text."),
    )


@action
def hide(request: HttpRequest, tap: Tap, sheet_id: int) -> Event:
    return characters.set_hidden(tap, sheet_id=sheet_id, hidden=_on(request))


@action
def hand_over(request: HttpRequest, tap: Tap, sheet_id: int) -> Event:
    return characters.hand_over(tap, sheet_id=sheet_id, seat_id=row_id(_text(request, "seat"), "The seat") or None)
