"""The tiles that show every sheet at a glance."""

from moves.engine.known_moves import moves_of
from moves.engine.schema.game import Move
from moves.presenters.buttons import Button, is_quick, move_button
from moves.presenters.menu import aimed_at
from sheets.access.permissions import permissions, visible_to
from sheets.domain.topics import ANY_SHEET, ROSTER, sheet_topics
from sheets.models import Seat
from sheets.models.seat import DISPLAY
from tablekit.live import presence
from tablekit.live.regions import Fragment, Region
from tablekit.live.snapshot import Snapshot
from tablekit.table.regions.sheet import role_of, track_topics


def party(snapshot: Snapshot, gm: bool) -> Fragment:
    """Draw the party's tiles, then the NPCs'. An NPC that is out of the scene gets only a line in a collapsed list."""
    kinds = list(snapshot.game.sheets)
    tiled = [each for each in visible_to(_onlooker(gm), snapshot.sheets).values() if each.spec.run_by != "table"]
    groups: dict[str, list[Region]] = {"party": [], "npcs": [], "offstage": []}
    for each in sorted(tiled, key=lambda sheet: kinds.index(sheet.kind)):
        group = "offstage" if each.gone else "npcs" if each.spec.run_by == "gm" else "party"
        groups[group].append(Region(f"tile-{each.id}", _tile, (each.id, gm)))
    playing = {DISPLAY, *(sheet.seat_id for sheet in tiled)}
    choosing = [seat for seat in snapshot.seats.values() if not seat.is_gm and seat.id not in playing]
    tiles = [tile for group in groups.values() for tile in group]
    hosts = {seat.id for seat in snapshot.seats.values() if seat.is_gm}
    own = [sheet for sheet in tiled if gm and sheet.in_party and sheet.seat_id in hosts]
    context = {"gm": gm, "own": own, "choosing": choosing, "present": {sheet.kind for sheet in tiled}}
    return snapshot.render("table/party.html", [ROSTER], tiles, **context, **groups)


def _onlooker(gm: bool) -> Seat:
    """Return an unsaved seat that owns no sheet. Tiles are drawn for it, so that all players share the same HTML."""
    return Seat(id=DISPLAY, is_gm=gm)


def _tile(snapshot: Snapshot, sheet_id: int, gm: bool) -> Fragment | None:
    game, sheets, table = snapshot.game, snapshot.sheets, snapshot.table_sheet
    if not (sheet := sheets.get(sheet_id)) or not (rights := permissions(_onlooker(gm), sheet)).exists:
        return None
    own_moves = {key: move for key, move in moves_of(game, sheet).items() if move.listed} if gm else {}
    # Asking the engine about each of a hundred NPCs would be slow, so it is asked only when there is no party.
    asks = bool(own_moves) and not snapshot.party
    topics = (
        sheet_topics(ANY_SHEET) if asks else sheet_topics(sheet_id, "text", "gear", "debility", "record", "custommove")
    )

    def button(key: str, move: Move) -> Button:
        if asks:
            return move_button(game, sheets, sheet, key, move, gm=True)
        return Button(key, move.name, is_quick(sheet, move))

    return snapshot.render(
        "table/tile.html",
        [*topics, *track_topics(snapshot, sheet_id, sheet.spec), presence.topic(sheet.seat_id)],
        sheet=sheet,
        gm=gm,
        reads=rights.reads,
        role=role_of(snapshot, sheet),
        player=snapshot.seats[sheet.seat_id].name if sheet.seat_id in snapshot.seats else "",
        online=sheet.seat_id in snapshot.online,
        own_moves=[(move, button(key, move)) for key, move in own_moves.items() if sheet.spec.run_by == "gm"],
        table=table,
        aimed=aimed_at(game, table, sheet) if gm else {},
    )
