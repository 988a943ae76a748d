"""What other rules would change in a campaign, shown to its GM before they adopt them."""

import difflib
from collections.abc import Iterable, Sequence

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from moves.gamefiles import gamefile
from moves.gamefiles.editing.compare import difference, rule_changes
from moves.rulesets import game_of
from sheets.domain.refusal import Refusal
from sheets.journal.loading import load_sheets
from sheets.models import Campaign


def preview_of(
    request: HttpRequest,
    campaign: Campaign,
    source: str,
    *,
    report: Iterable[str] = (),
    edition: Sequence[str] = (),
    kept: Sequence[str] = (),
    conflicts: Sequence[str] = (),
) -> HttpResponse:
    """Render what adopting `source` would change.

    `report` comes from converting a game. `edition` says what a newer edition changes, and `kept` and `conflicts` list
    the house rules that did and did not merge cleanly with it.
    """
    before = campaign.ruleset.source
    if source.strip() == before.strip():
        raise Refusal("That changes nothing.")
    old, new = game_of(campaign.ruleset_id), gamefile.parse(source)
    sheets = [sheet for sheet in load_sheets(campaign).values() if not sheet.purged and not sheet.deleted]
    diff = difflib.unified_diff(before.splitlines(), source.splitlines(), n=0)
    context = {
        "campaign": campaign,
        "source": source,
        "report": report,
        "edition": edition,
        "kept": kept,
        "conflicts": conflicts,
        "rules": rule_changes(old, new),
        "effects": [(sheet, lines) for sheet in sheets if (lines := difference(old, new, sheet).lines)],
        # The first two lines of a diff name its files.
        "changed": [line for line in diff if line[0] in "+-"][2:],
    }
    return render(request, "house_rules/preview.html", context)
