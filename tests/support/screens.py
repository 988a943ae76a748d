"""Open pages without a browser: fetched through the real views, and fed by the real push."""

from contextlib import contextmanager
from copy import deepcopy

from django.test import Client, TestCase
from django.urls import reverse
from lxml import html

from sheets.journal.loading import read_sheets
from sheets.journal.wake import woken
from tablekit.live.room import Room
from tablekit.live.screen import Screen
from tests.support.cast import browser_of

CARDS = ".//article[@data-news]"


class OpenPage:
    def __init__(self, table, seat, sheet_id=None, reading=""):
        self.client = Client() if seat.is_display else browser_of(seat)
        self.url = reverse("play", args=[table.slug, sheet_id]) if sheet_id else reverse("table", args=[table.slug])
        if seat.is_display:
            self.url = reverse("display", args=[table.campaign.display_token])
        self.reading = reading and reverse("page", args=[table.slug, reading])
        self.shown = self.fetch()
        self.screen = Screen(
            seat.id,
            self.shown.get("data-shell"),
            table.campaign.display_token if seat.is_display else seat.token,
            sheet_id,
            "",
            "http://testserver",
        )
        self.screen.initial_digests = self.shown.get("data-drawn")
        self.screen.open_page(reading)
        self.received = []

    def fetch(self):
        reply = self.client.get(self.url)
        assert reply.status_code == 200
        body = html.document_fromstring(reply.text).body
        if self.reading:
            empty = body.get_element_by_id("page")
            (page := html.fragment_fromstring(self.client.get(self.reading).text)).tail = empty.tail
            empty.getparent().replace(empty, page)
        return body

    def receive(self, message):
        """What the page's script does with a push."""
        self.received.append(message)
        for part in html.fragments_fromstring(message) if message.strip() else []:
            fresh = part[0] if part.tag == "template" else part
            if (old := self.shown.get_element_by_id(fresh.get("id"), None)) is not None:
                old.getparent().replace(old, fresh)
            elif fresh is not part:
                self.shown.get_element_by_id("feed").insert(0, fresh)

    def assert_current(self):
        shown, fresh = deepcopy(self.shown), self.fetch()
        # A live feed keeps what it has shown, where a fresh one has a button for older entries.
        older = shown.findall(CARDS)[len(fresh.findall(CARDS)) :]
        for extra in [*older, *shown.xpath("//*[@id='older']"), *fresh.xpath("//*[@id='older']")]:
            extra.drop_tree()
        shown.set("data-drawn", fresh.get("data-drawn"))
        assert words(shown) == words(fresh)


def words(element):
    return html.tostring(element, encoding="unicode").replace(">", "> ").split()


@contextmanager
def commits_of():
    """What the writes of a block hand over. A test's own transaction would otherwise keep them from committing."""
    commits = []

    def note(commit, **_):
        commits.append(commit)

    woken.connect(note)
    with TestCase.captureOnCommitCallbacks(execute=True):
        yield commits
    woken.disconnect(note)


class Screens:
    def __init__(self, table, *pages):
        self.table, self.pages = table, [OpenPage(table, *page) for page in pages]
        self.reconnect()
        self.push()

    def reconnect(self):
        self.room = Room(self.table.id)
        self.room.screens = dict.fromkeys(each.screen for each in self.pages)

    def push(self, commit=None):
        messages = self.room.updates(commit)
        for each in self.pages:
            if each.screen in messages:
                each.receive(messages[each.screen])

    def follow(self, play, handed_over):
        """Push after each step of some play: as the worker that wrote it does, or as any other."""
        while True:
            with commits_of() as commits:
                ended = next(play, self) is self
            if ended:
                return
            self.converge(commits[0] if handed_over and len(commits) == 1 else None)

    def converge(self, commit=None):
        self.push(commit)
        # A fresh page is drawn from the cached sheets too, so those are checked against the database.
        assert self.table.sheets == read_sheets(self.table.campaign)
        for each in self.pages:
            each.assert_current()


def dialog_links(page):
    return html.document_fromstring(page).xpath("//*[@data-dialog]/@hx-get")
