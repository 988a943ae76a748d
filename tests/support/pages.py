"""Fetching a page or a dialog as one of the cast."""

from django.urls import reverse
from lxml import html

from tests.support.cast import browser_of


def page(actor, route, *arguments):
    return browser_of(actor.seat).get(reverse(route, args=[actor.table.slug, *arguments]))


def dialog(actor, move, **query):
    reply = browser_of(actor.seat).get(reverse("move", args=[actor.table.slug, actor.id, move]), query)
    return html.document_fromstring(reply.text).forms[0]
