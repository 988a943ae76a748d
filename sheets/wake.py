"""Tell every process that a campaign has new events.

The channel layer may drop or reorder messages, so a wake carries nothing: listeners read the database.
"""

import logging

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer

log = logging.getLogger(__name__)


def group(campaign_id: int) -> str:
    return f"campaign.{campaign_id}"


def wake(campaign_id: int) -> None:
    try:
        if layer := get_channel_layer():
            async_to_sync(layer.group_send)(group(campaign_id), {"type": "wake"})
    except Exception:
        # The change is committed, and the heartbeat will find it.
        log.exception("Could not wake the table")
