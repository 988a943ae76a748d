"""The regions that are about the table as a whole, and not about one sheet."""

from collections import Counter

from moves.models import ANY_CARD, Roll
from moves.presenters.menu import menu
from moves.presenters.topics import move_topics
from sheets.access.permissions import Permissions
from sheets.domain.topics import ANY_SHEET, NOTICEBOARD, ROSTER, SIGNAL, sheet_topics, track_part
from sheets.domain.turns import turn_of
from tablekit.live.regions import Fragment
from tablekit.live.snapshot import Snapshot

LATELY = 30


def signal(snapshot: Snapshot, seated: bool) -> Fragment:
    return snapshot.render("table/signal.html", [SIGNAL], seated=seated, polled=False)


def clocks(snapshot: Snapshot, gm: bool) -> Fragment:
    table = snapshot.table_sheet
    shown = [clock for clock in table.clocks if gm or not clock.hidden]
    return snapshot.render("table/clocks.html", sheet_topics(table.id, "clock"), clocks=shown, gm=gm)


def tables(snapshot: Snapshot) -> Fragment:
    table = snapshot.table_sheet
    names = {key: each.name for key, each in snapshot.game.random_tables.items() if each.name}
    names |= {each.key: each.name for each in table.roll_tables}
    return snapshot.render("table/tables.html", sheet_topics(table.id, "rolltable"), tables=names)


def notes(snapshot: Snapshot, rights: Permissions) -> Fragment:
    table = snapshot.table_sheet
    return snapshot.render("table/notes.html", sheet_topics(table.id, "text"), sheet=table, permissions=rights)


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
    """Who has made the fewest of the latest moves, if anyone stands out."""
    latest = Roll.objects.filter(campaign_id=snapshot.campaign.id, event__cancelled_by=None).order_by("-id")
    made = Counter(latest.values_list("character_id", flat=True)[:LATELY])
    counts = [made[pk] for pk in snapshot.party]
    fewest = min(counts) if counts and max(counts) - min(counts) >= 2 else None
    quiet = [snapshot.sheets[pk].name for pk in snapshot.party if made[pk] == fewest]
    return snapshot.render("table/spotlight.html", [ANY_CARD, ROSTER], quiet=quiet, played=any(counts))
