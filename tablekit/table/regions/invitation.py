"""The join link and its QR code."""

from typing import Any

import segno
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.safestring import mark_safe

from sheets.models import Campaign
from tablekit.table.addresses import reachable_hosts


def address_of(request: HttpRequest) -> str:
    return settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"


def invitation(campaign: Campaign, address: str, wanted: str = "") -> dict[str, Any]:
    """Return the template context for the join link and the display's link.

    `address` is the origin at which the browser reached the server, and `wanted` is the host that the GM picked.
    """
    scheme, own = address.split("://")
    hosts = [own] if settings.PUBLIC_URL else reachable_hosts(own)
    host = wanted if wanted in hosts else (hosts or [own])[0]
    origin = f"{scheme}://{host}"
    link = f"{origin}{reverse('join', args=[campaign.join_token])}"
    return {
        "public": bool(settings.PUBLIC_URL),
        "hosts": hosts,
        "host": host,
        "origin": origin,
        "link": link,
        "qr": qr_code(link),
        "display_link": f"{origin}{reverse('display', args=[campaign.display_token])}",
    }


def qr_code(link: str) -> str:
    return mark_safe(segno.make(link, error="m").svg_inline(omitsize=True, border=3, light="#fff", dark="#111"))
