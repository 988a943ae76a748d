"""Adding a campaign from an export, whole or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from typing import IO

from django.conf import settings
from django.db import connection, transaction
from filelock import FileLock, Timeout

from moves.rulesets import save_ruleset, stored_ruleset_of
from moves.selectors import latest_rolls
from moves.services.open_rolls import update_acted_on
from sheets.domain import limits
from sheets.domain.progress import Progress, ignore_progress, part_of
from sheets.domain.refusal import Refusal
from sheets.journal.locks import writing
from sheets.models import Campaign, Note
from sheets.services import deletion
from sheets.upgrades import reserve_abandoned
from tablekit.archive import consistency
from tablekit.archive.characters import import_character
from tablekit.archive.inserting import Inserter
from tablekit.archive.pictures import with_every_size
from tablekit.archive.reading import Export, read
from tablekit.archive.row_checks import checked_batches
from tablekit.archive.tables import TABLES

# `import_character` is re-exported, so that both kinds of import can be found in this module.
__all__ = ["clear_interrupted", "import_campaign", "import_character"]

READING_SHARE = 0.3  # Reading the file takes about this share of an import's time.
CACHE_KB = 32_000


def import_campaign(
    data: bytes | IO[bytes], editions: int | None = None, progress: Progress = ignore_progress
) -> Campaign:
    """Add the campaign in an export, and return it. `editions` is the most rulesets that it may have.

    An export holds no seat tokens, so players tap their names to get back in.
    """
    file = BytesIO(data) if isinstance(data, bytes) else data
    with read(file, "campaign", part_of(progress, 0, READING_SHARE)) as export, consistency.refusing_database_errors():
        _check_size(export, editions)
        with _atomic_import():
            campaign = _create_hidden_campaign(export)
            _insert_rows(campaign, export, part_of(progress, READING_SHARE, 1))
            consistency.check_campaign(campaign)
            with writing():
                Campaign.objects.filter(pk=campaign.pk).update(deleted=False, incomplete=False)
    campaign.refresh_from_db()
    return campaign


def clear_interrupted() -> None:
    """Remove what a killed import or purge left behind, unless an import is running now."""
    with suppress(Timeout), _lock().acquire(timeout=0):
        deletion.erase_incomplete()


def _lock() -> FileLock:
    return FileLock(settings.DATA_DIR / "importing.lock")


@contextmanager
def _atomic_import() -> Iterator[None]:
    """Make sure that a failed import leaves nothing behind. On PostgreSQL, it is simply one transaction.

    On SQLite, one long transaction would block every other campaign's writes. So the import commits each batch, and its
    campaign stays hidden until the last. Imports queue on a lock, whose holder erases any incomplete campaign before it
    lets go.
    """
    if connection.vendor != "sqlite":
        with transaction.atomic():
            yield
        return
    with _lock(), connection.cursor() as cursor:
        [usual] = cursor.execute("PRAGMA cache_size").fetchone()
        # The indexes outgrow the small cache that suits play.
        cursor.execute(f"PRAGMA cache_size = -{CACHE_KB}")
        try:
            yield
        finally:
            deletion.erase_incomplete()
            cursor.execute(f"PRAGMA cache_size = {usual}")


def _check_size(export: Export, editions: int | None) -> None:
    if not export.counts["games"]:
        raise Refusal("This file is damaged at games: it should hold the campaign’s rules.")
    if editions and export.counts["games"] > editions:
        raise Refusal(f"This campaign has had more than {editions} editions of its rules, which is the limit.")
    sheets = sum(not row["purged"] for batch in export.batches("sheets") for row in batch)
    for what, count, most in [
        ("seats", export.counts["seats"], limits.SEATS),
        ("sheets", sheets, limits.SHEETS),
        ("pages", export.counts["pages"], limits.GM_PAGES + limits.SEATS * limits.PLAYER_PAGES),
    ]:
        if count > most:
            raise Refusal(f"This campaign has more than {most} {what}, which is the limit.")


def _create_hidden_campaign(export: Export) -> Campaign:
    ruleset = stored_ruleset_of(next(export.batches("games"))[0])
    with writing():
        return Campaign.objects.create(ruleset=save_ruleset(ruleset), deleted=True, incomplete=True, **export.header)


def _insert_rows(campaign: Campaign, export: Export, progress: Progress) -> None:
    games = [save_ruleset(stored_ruleset_of(source)).pk for batch in export.batches("games") for source in batch]
    inserter, done = Inserter(campaign.pk, games=games), 0
    for name in TABLES:
        rows = checked_batches(name, export.batches(name), games)
        for count in inserter.insert(name, export.counts[name], with_every_size(rows) if name == "pictures" else rows):
            done += count
            progress(done / export.counts.total())
    campaign.last_event = campaign.events.order_by("-number").values_list("number", flat=True).first() or 0
    with writing():
        campaign.save(update_fields=["last_event"])
        reserve_abandoned(campaign.characters.all(), Note.objects.all())
        update_acted_on(latest_rolls(campaign.pk))
