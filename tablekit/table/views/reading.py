"""Pages to read, print or keep: a session's recap, and a sheet on paper."""

from datetime import date, timedelta, timezone

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from moves.presenters.menu import menu
from moves.presenters.recap import Recap, recap_of, story_of
from moves.rulesets import game_of
from sheets.access.permissions import permissions
from sheets.domain.formatting import as_text
from sheets.models import Seat
from sheets.views.base import download, open_sheet, seated
from tablekit.table.views.forms import ReaderForm


@seated
def recap(request: HttpRequest, seat: Seat, number: int) -> HttpResponse:
    told = recap_of(get_object_or_404(seat.campaign.sessions, number=number), seat)
    widest = max([1, *(abs(each.edge) for each in told.luck)])
    bars = [(each, round(50 * abs(each.edge) / widest)) for each in told.luck]
    return render(
        request, "reading/recap.html", {"campaign": seat.campaign, "recap": told, "bars": bars, "story": story_of}
    )


@seated
def recap_markdown(request: HttpRequest, seat: Seat, number: int) -> HttpResponse:
    told = recap_of(get_object_or_404(seat.campaign.sessions, number=number), seat)
    zone = timezone(timedelta(minutes=ReaderForm.read(request.GET)["utc_offset"]))
    text = _markdown(told, seat.campaign.name, told.session.started.astimezone(zone).date())
    return download(text, f"{seat.campaign.name} session {number}", ".md", "text/markdown")


@seated
def paper(request: HttpRequest, seat: Seat, sheet_id: int) -> HttpResponse:
    game = game_of(seat.campaign.ruleset_id)
    sheet, sheets = open_sheet(seat, sheet_id)
    context = {
        "campaign": seat.campaign,
        "game": game,
        "sheet": sheet,
        "sheets": sheets,
        "permissions": permissions(seat, sheet),
        "books": [game.playbooks[key].name for key in sheet.playbooks],
        "menu": menu(game, sheet, sheets),
    }
    return render(request, "reading/paper.html", context)


def _markdown(told: Recap, campaign: str, day: date) -> str:
    sections = {
        "Luck against the odds": [
            f"{as_text(each.sheet.name)}: {each.good} of {each.rolls} went well, against {each.expected:.1f} expected "
            f"`{('+' if each.edge > 0 else '-') * round(2 * abs(each.edge)) or '='}`"
            for each in told.luck
        ],
        "Harm": [f"{as_text(sheet.name)}: {amount}" for sheet, amount in told.harm]
        + [as_text(f"{sheet.name}: {hurt}") for sheet, hurt in told.hurts],
        "Advancements": [as_text(f"{name}: {'; '.join(lines)}") for name, lines in told.advancements],
        "Rolls": [
            as_text(f"{c.roll.name}, {c.roll.title}: {c.result}{f', {c.tier.name}' if c.tier else ''}")
            + as_text(f". {story}" if (story := story_of(c)) else "")
            for c in told.cards
        ],
    }
    lines = [f"# {as_text(campaign)}: session {told.session.number}", "", day.isoformat()]
    for heading, items in sections.items():
        lines += ["", f"## {heading}", "", *([f"- {item}" for item in items] or ["None."])]
    return "\n".join(lines) + "\n"
