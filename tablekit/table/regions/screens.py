"""Which regions each live page has."""

from sheets.access.permissions import permissions
from sheets.domain.schema import TABLE
from sheets.models import Seat
from tablekit.live.regions import Region
from tablekit.live.snapshot import Snapshot
from tablekit.notebook import regions as notebook
from tablekit.table.regions import display, feed, noticeboard, party, sheet, waiting


def may_open(snapshot: Snapshot, seat: Seat, sheet_id: int | None) -> bool:
    if sheet_id is None or seat.is_display:
        return seat.is_gm or seat.is_display
    found = snapshot.sheets.get(sheet_id)
    return found is not None and found.kind != TABLE and permissions(seat, found).reads


def regions_of(
    snapshot: Snapshot, seat: Seat, sheet_id: int | None = None, back_to: str = "", address: str = "", reading: str = ""
) -> list[Region]:
    """Return the regions of a page: the display, a sheet's play screen or, with no sheet, the GM's dashboard."""
    regions = [
        Region("signal", noticeboard.signal, (not seat.is_display,)),
        Region("shown", notebook.shown, (seat.id,)),
        Region("clocks", noticeboard.clocks, (seat.is_gm,)),
        *([Region("turn", noticeboard.turn, (seat.is_gm, sheet_id))] if snapshot.game.turns else []),
    ]
    if seat.is_display:
        code = Region("code", display.join_code, (address,))
        return [*regions, Region("latest", display.latest), Region("cast", display.cast), code]
    table = snapshot.table_sheet
    return [
        *regions,
        *(_dashboard_regions(snapshot, seat) if sheet_id is None else _sheet_regions(snapshot, seat, sheet_id)),
        *([Region("scene", sheet.scene, (permissions(seat, table),))] if table.spec.records else []),
        Region("notes", noticeboard.notes, (seat.id,)),
        Region("pages", notebook.page_list, (seat.id,)),
        Region("page", notebook.open_page, (seat.id, reading)),
        Region("composer", notebook.composer, (seat.is_gm,)),
        Region("board", noticeboard.board, (seat.is_gm,)),
        Region("waiting", waiting.waiting, (seat.id,)),
        Region("party", party.party, (seat.is_gm,)),
        Region("feed", feed.feed, (seat.id, back_to)),
    ]


def _dashboard_regions(snapshot: Snapshot, seat: Seat) -> list[Region]:
    table = snapshot.table_sheet
    return [
        Region("tools", sheet.tools, (table.id, permissions(seat, table))),
        Region("tables", noticeboard.tables),
        Region("pins", notebook.pins),
        Region("running", noticeboard.running),
        Region("spotlight", noticeboard.spotlight),
    ]


def _sheet_regions(snapshot: Snapshot, seat: Seat, sheet_id: int) -> list[Region]:
    audience = sheet_id, permissions(seat, snapshot.sheets[sheet_id])
    parts = [Region(part.__name__, part, audience) for part in sheet.PARTS]
    return [Region("header", sheet.header, (sheet_id, seat.id)), *parts]
