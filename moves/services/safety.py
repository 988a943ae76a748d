"""Raising and lowering a safety signal."""

from moves.services.plain_cards import post
from sheets.domain.refusal import Refusal
from sheets.domain.safety import SIGNALS
from sheets.domain.topics import SIGNAL
from sheets.journal import Journal, journaled
from sheets.models import Event


@journaled
def signal(journal: Journal, *, kind: str) -> None:
    """Raise a signal on every screen, or with no kind lower it. Nothing records who did."""
    if kind and kind not in SIGNALS:
        raise Refusal("There is no such signal.")
    journal.begin(Event.Kind.FIXED, anonymous=True)
    if kind and kind != journal.campaign.signal:
        title, meaning = SIGNALS[kind]
        post(journal, journal.table, title, name="Someone at the table", answers={"means": ["", [meaning]]})
    journal.change_campaign(signal=kind)
    journal.touch(SIGNAL)
