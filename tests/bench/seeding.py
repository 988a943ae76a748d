"""Data folders to measure against. One table is played through the services, and SQL copies its rows."""

import random
import shutil
from dataclasses import dataclass

from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from django.db import connection, transaction

from moves.models import Roll
from sheets.models import Campaign, Change, Character, Event, Gear, Note, Ruleset
from tablekit.storage import backups, database
from tests.bench.clients import MOVE, Pass
from tests.support.cast import Table, browser_of

PLAYERS = 5
# Enough to fill the feed's first page, so that a longer history draws no more cards.
ROLLS = 25
HISTORY = [Event, Roll, Note, Change]
# Far above any id of the played table, so that a copy's ids are the original's plus a multiple of it.
STRIDE = 10_000


@dataclass
class Seeded:
    folder: object
    tables: list[list[Pass]]


def one_table(folder):
    call_command("migrate", verbosity=0)
    with transaction.atomic():
        _play()
    return _keep(folder)


def many_tables(one, folder, tables, played):
    """Unless `played`, the other tables have an empty feed, and so connect sooner."""
    with _starting_from(one):
        models = [model for model in apps.get_models() if model is not Ruleset and (played or model not in HISTORY)]
        for model in models:
            _copy(model, tables - 1, models)
    return _keep(folder)


def long_history(one, folder, events):
    with _starting_from(one):
        _lengthen(events)
    return _keep(folder)


def larger_table(one, folder, npcs, players=PLAYERS, items=0):
    """Each further player has rolled once, and so has a roll that is still open."""
    with _starting_from(one):
        table = Table.of(Campaign.objects.get())
        for n in range(npcs):
            table.add("npc", f"NPC {n}")
        for n in range(PLAYERS, players):
            Character.objects.update(ready_made="")
            table.seat(f"Player {n}", next(iter(table.game.ready_made))).makes(MOVE, 1 + n % 6, 3)
        for sheet in Character.objects.exclude(seat=None):
            more = range(sheet.gear_set.count(), items)
            Gear.objects.bulk_create(Gear(character=sheet, present=True, name=f"Item {n}", harm=n % 3) for n in more)
    return _keep(folder)


def _starting_from(seeded):
    shutil.copy(seeded.folder / database.path().name, database.path())
    # The server's small cache makes so large a transaction slow.
    connection.cursor().execute("PRAGMA cache_size=-200000")
    return transaction.atomic()


def _play():
    table, dice = Table("space-opera"), random.Random(1)
    party = [table.seat(key.title(), key) for key in list(table.game.ready_made)[:PLAYERS]]
    for n in range(ROLLS):
        party[n % PLAYERS].makes(MOVE, dice.randint(1, 6), dice.randint(1, 6))


def _lengthen(events):
    played = Event.objects.count()
    times, latest = events // played, list(Roll.objects.filter(latest=True).values_list("id", flat=True))
    Roll.objects.update(latest=False)
    for model in HISTORY:
        _copy(model, times, HISTORY, number=f"number + n * {played}")
    Roll.objects.filter(id__in=[pk + times * STRIDE for pk in latest]).update(latest=True)
    Campaign.objects.update(last_event=Event.objects.count())


def _copy(model, times, together, **expressions):
    """Rows that point at others of the models copied `together` point at those rows' copies."""

    def value(field):
        follows = field.name == "row" and Campaign in together
        if field.primary_key or follows or (field.is_relation and field.related_model in together):
            return f'"{field.column}" + n * {STRIDE}'
        return "lower(hex(randomblob(6)))" if field.unique else expressions.get(field.name, f'"{field.column}"')

    fields, table = model._meta.fields, model._meta.db_table
    with connection.cursor() as cursor:
        cursor.execute(
            f"WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {times}) "
            f"INSERT INTO {table} ({', '.join(connection.ops.quote_name(field.column) for field in fields)}) "
            f"SELECT {', '.join(map(value, fields))} FROM copies CROSS JOIN {table}"
        )


def _keep(folder):
    shutil.copytree(settings.DATA_DIR, folder, ignore=shutil.ignore_patterns("*.sqlite3*"))
    backups.copy(database.path(), folder / database.path().name)
    campaigns = Campaign.objects.order_by("id").prefetch_related("seats__characters")
    seeded = Seeded(folder, [[_pass(seat) for seat in each.seats.all()] for each in campaigns])
    connection.close()
    return seeded


def _pass(seat):
    sheet = next((each.id for each in seat.characters.all()), "")
    return Pass(f"/t/{seat.campaign.slug}/", sheet, browser_of(seat).cookies[settings.SESSION_COOKIE_NAME].value)
