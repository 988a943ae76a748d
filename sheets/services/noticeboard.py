"""Lines not to cross, veils, the table's rulings, and what the display shows."""

from sheets.domain import limits
from sheets.domain.parsing import clean_text
from sheets.domain.refusal import Refusal
from sheets.domain.topics import NOTICEBOARD
from sheets.journal import Journal, journaled
from sheets.models import Agreement, Event


@journaled
def agree(journal: Journal, *, kind: str, text: str) -> None:
    if kind not in Agreement.Kind.values:
        raise Refusal("There is no such list.")
    limits.room_for_one_more(journal.campaign.agreements.count(), limits.ENTRIES, "lines, veils and rulings")
    journal.campaign.agreements.get_or_create(kind=kind, text=clean_text(text, f"The {kind}", required=True))
    journal.begin(Event.Kind.FIXED, anonymous=True)
    journal.touch(NOTICEBOARD)


@journaled
def strike(journal: Journal, *, agreement_id: int) -> None:
    journal.require_gm("strike that out")
    journal.campaign.agreements.filter(pk=agreement_id).delete()
    journal.begin(Event.Kind.FIXED)
    journal.touch(NOTICEBOARD)


@journaled
def show_join_code(journal: Journal, *, shown: bool) -> None:
    journal.require_gm("put the join code on the display")
    journal.change_campaign(shows_join_code=shown)
    journal.begin(Event.Kind.FIXED)
    journal.touch(NOTICEBOARD)
