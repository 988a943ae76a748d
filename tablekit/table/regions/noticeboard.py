"""The regions that are about the table as a whole, and not about one sheet."""

from collections import Counter
from functools import partial

from moves.models import ANY_CARD, Roll
from moves.presenters.menu import menu
from moves.presenters.topics import move_topics
from sheets.access.permissions import permissions
from sheets.domain.topics import ANY_SHEET, NOTICEBOARD, ROSTER, SIGNAL, sheet_topics, track_part
from sheets.domain.turns import turn_of
from tablekit.live.regions import Fragment
from tablekit.live.snapshot import Snapshot
from tablekit.notebook.models import PAGE_LIST, PageClock
from tablekit.notebook.reader import markdown_for

RECENT_MOVES = 30


def signal(snapshot: Snapshot, seated: bool) -> Fragment:
    return snapshot.render("table/signal.html", [SIGNAL], seated=seated, polled=False)


def clocks(snapshot: Snapshot, gm: bool) -> Fragment:
    table = snapshot.table_sheet
    hidden = [clock.id for clock in table.clocks if clock.hidden]
    # The GM's list leaves out a hidden clock that belongs to a notebook page, until that page is pinned.
    filed = PageClock.objects.filter(clock__in=hidden, page__pinned=False).values_list("clock", flat=True)
    left_out = set(filed if gm else hidden)
    shown = [clock for clock in table.clocks if clock.id not in left_out]
    return snapshot.render("table/clocks.html", [PAGE_LIST, *sheet_topics(table.id, "clock")], clocks=shown, gm=gm)


def tables(snapshot: Snapshot) -> Fragment:
    table = snapshot.table_sheet
    names = {key: each.name for key, each in snapshot.game.named_tables.items() if not each.group}
    grouped = len(names) < len(snapshot.game.named_tables)
    names |= {each.key: each.name for each in table.roll_tables}
    return snapshot.render("table/tables.html", sheet_topics(table.id, "rolltable"), tables=names, grouped=grouped)


def notes(snapshot: Snapshot, seat_id: int) -> Fragment:
    table, seat = snapshot.table_sheet, snapshot.seats[seat_id]
    context = {"sheet": table, "permissions": permissions(seat, table), "prose": partial(markdown_for, seat)}
    return snapshot.render("table/notes.html", [PAGE_LIST, *sheet_topics(table.id, "text")], **context)


def board(snapshot: Snapshot, gm: bool) -> Fragment:
    agreements = list(snapshot.campaign.agreements.all())
    return snapshot.render("table/board.html", [NOTICEBOARD], gm=gm, agreements=agreements, sessions=snapshot.sessions)


def running(snapshot: Snapshot) -> Fragment:
    return snapshot.render("table/running.html", [NOTICEBOARD], sessions=snapshot.sessions)


def turn(snapshot: Snapshot, gm: bool, sheet_id: int | None) -> Fragment:
    game, sheets, table = snapshot.game, snapshot.sheets, snapshot.table_sheet
    now = turn_of(game.turns, [table])
    assert now
    up = now.yet_to_act(sheets.values()) if now.kept else []
    groups = menu(game, table, sheets, gm=True).values() if gm and sheet_id is None else []
    controls = [item for group in groups for item in group if item.passes_turn]
    topics = {*sheet_topics(table.id, "track"), *sheet_topics(ANY_SHEET, "mark", track_part(now.spec.actions))}
    topics = topics.union(*(move_topics(snapshot.campaign.ruleset_id, sheets, table, item.key) for item in controls))
    yours = any(sheet.id == sheet_id for sheet in up)
    return snapshot.render("table/turn.html", tuple(topics), turn=now, up=up, yours=yours, controls=controls)


def spotlight(snapshot: Snapshot) -> Fragment:
    """Draw the characters who made the fewest of the latest moves, if they are at least two moves behind."""
    latest = Roll.objects.filter(campaign_id=snapshot.campaign.id, event__cancelled_by=None).order_by("-id")
    made = Counter(latest.values_list("character_id", flat=True)[:RECENT_MOVES])
    counts = [made[pk] for pk in snapshot.party]
    fewest = min(counts) if counts and max(counts) - min(counts) >= 2 else None
    quiet = [snapshot.sheets[pk].name for pk in snapshot.party if made[pk] == fewest]
    return snapshot.render("table/spotlight.html", [ANY_CARD, ROSTER], quiet=quiet, played=any(counts))
