"""Say that a campaign has new events. A wake carries nothing more, and may be lost: listeners read the database."""

from django.dispatch import Signal

woken = Signal()


def wake(campaign_id: int) -> None:
    # The change is committed, so a listener that fails must not fail the request.
    woken.send_robust(None, campaign_id=campaign_id)
