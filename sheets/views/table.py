"""Taps on what belongs to the whole table: clocks, lines, rulings, the display and appeals to the GM."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from sheets import forms
from sheets.journal import Tap
from sheets.models import Event
from sheets.services import appeals, clocks, noticeboard
from sheets.views.base import action


@action
def add_clock(request: HttpRequest, tap: Tap) -> Event:
    return clocks.add_clock(tap, **forms.ClockForm.read(request.POST))


@action
def tick_clock(request: HttpRequest, tap: Tap, clock_id: int) -> Event:
    return clocks.tick_clock(tap, clock_id=clock_id, **forms.TickForm.read(request.POST))


@action
def hide_clock(request: HttpRequest, tap: Tap, clock_id: int) -> Event:
    return clocks.hide_clock(tap, clock_id=clock_id, hidden=forms.SwitchForm.read(request.POST)["value"])


@action
def remove_clock(request: HttpRequest, tap: Tap, clock_id: int) -> Event:
    return clocks.remove_clock(tap, clock_id=clock_id)


@action
def agree(request: HttpRequest, tap: Tap, kind: str) -> Event:
    return noticeboard.agree(tap, kind=kind, **forms.TextForm.read(request.POST))


@action
def strike(request: HttpRequest, tap: Tap, agreement_id: int) -> Event | HttpResponse:
    """An agreement has no history, so that a line stays anonymous. Its Undo agrees on the same words again."""
    struck = tap.seat.campaign.agreements.filter(pk=agreement_id).first()
    event = noticeboard.strike(tap, agreement_id=agreement_id)
    return render(request, "table/struck.html", {"campaign": tap.seat.campaign, "struck": struck}) if struck else event


@action
def show_join_code(request: HttpRequest, tap: Tap) -> Event:
    return noticeboard.show_join_code(tap, shown=forms.SwitchForm.read(request.POST)["value"])


@action
def decline_appeal(request: HttpRequest, tap: Tap, slug: str) -> Event:
    return appeals.decline(tap, slug=slug)


@action
def withdraw_appeal(request: HttpRequest, tap: Tap, slug: str) -> Event:
    return appeals.withdraw(tap, slug=slug)
