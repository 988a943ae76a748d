"""Changing a campaign's rules. Old rolls stay pinned to the rules that they were made under."""

from itertools import groupby

from moves.engine.schema.game import Game
from moves.gamefiles.editing import editions
from moves.gamefiles.editing.compare import rule_changes
from moves.rulesets import game_of, pin
from moves.services.plain_cards import post
from moves.services.sheet_migration import fit_sheets
from sheets.domain.refusal import Refusal
from sheets.domain.topics import ROSTER
from sheets.journal import Journal, journaled
from sheets.models import Event
from sheets.services.characters import add_standing_sheets

MAX_CHANGES_ON_CARD = 4


@journaled
def adopt_rules(journal: Journal, *, source: str, replacing: str) -> None:
    """Switch to new rules. `replacing` is the digest of the ruleset that the GM's preview was compared with."""
    journal.require_gm("change the rules")
    campaign = journal.campaign
    if replacing != campaign.ruleset_id:
        raise Refusal("The rules have changed since this preview. Start again from the house rules.")
    ruleset = pin(source)
    old, new = game_of(campaign.ruleset_id), game_of(ruleset.pk)
    journal.begin(Event.Kind.FIXED, "the change of rules")
    _announce(journal, source, old, new)
    sheets = sorted((sheet for sheet in journal.sheets.values() if not sheet.purged), key=lambda sheet: sheet.kind)
    for _, of_one_kind in groupby(sheets, lambda sheet: sheet.kind):
        fit_sheets(journal, list(of_one_kind), old, new)
    journal.change_campaign(ruleset=ruleset)
    journal.touch(ROSTER)
    add_standing_sheets(journal)


def _announce(journal: Journal, source: str, old: Game, new: Game) -> None:
    if editions.is_newer_edition(journal.campaign.ruleset.source, source):
        post(journal, journal.table, "Takes a newer edition")
        return
    changes = rule_changes(old, new)
    lines = [line.rstrip(".") for line in changes[:MAX_CHANGES_ON_CARD]]
    if left_out := changes[MAX_CHANGES_ON_CARD:]:
        lines.append(f"and {len(left_out)} more")
    post(journal, journal.table, "Changes the rules", answers={"rules": ["", lines]})
