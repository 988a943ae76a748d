"""Which regions each live page has, what each depends on, and who sees it alike."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Any

from moves.engine.repertoire import STAT_ROLL, moves_of
from moves.engine.schema.game import Move
from moves.presenters.buttons import Button, bond_button, move_button
from moves.presenters.menu import aimed_at, menu, watches_others
from sheets.access.permissions import permissions, visible_to
from sheets.domain.schema import TABLE
from sheets.domain.state import Sheet
from sheets.domain.topics import FEED, ROSTER, SHEETS, WAITING, sheet_topic
from sheets.models import Seat
from tablekit.live.presence import presence_topic
from tablekit.live.snapshot import Region, Snapshot
from tablekit.table import noticeboard
from tablekit.table.feed import feed_page
from tablekit.table.waiting import waiting_for

SHEET_REGIONS = ("vitals", "moves", "details", "gear", "tray")


@dataclass(frozen=True)
class Screen:
    """One page as one seat sees it: a sheet's play screen, or without a sheet the GM's dashboard."""

    snapshot: Snapshot
    seat: Seat
    sheet_id: int | None = None
    back_to: str = ""

    @property
    def allowed(self) -> bool:
        if self.sheet_id is None:
            return self.seat.is_gm
        sheet = self.snapshot.sheets.get(self.sheet_id)
        return sheet is not None and sheet.kind != TABLE and permissions(self.seat, sheet).reads

    def regions(self) -> Iterator[Region]:
        snapshot, seat = self.snapshot, self.seat
        if self.sheet_id is None:
            yield self._of_sheet("tools", "table/tools.html", snapshot.table_sheet)
            yield from noticeboard.for_the_gm(snapshot)
        else:
            sheet = snapshot.sheets[self.sheet_id]
            yield Region("header", "sheets/header.html", (seat.id, sheet.id), [ROSTER], lambda: self._header(sheet))
            yield from (self._of_sheet(part, f"sheets/{part}.html", sheet) for part in SHEET_REGIONS)
        yield from noticeboard.on_every_screen(snapshot, seat, self.sheet_id)
        yield from noticeboard.for_a_seat(snapshot, seat)
        yield Region(
            "waiting", "table/waiting.html", seat.id, [WAITING, SHEETS, FEED], lambda: waiting_for(snapshot, seat)
        )
        yield Region("party", "table/party.html", seat.is_gm, [ROSTER], self._party, self._roster)
        yield from map(self._tile, self._tiled())
        # Cards are pushed one by one, so the feed as a whole is rarely drawn again.
        audience = (seat.id, self.back_to)
        yield Region(
            "feed",
            "table/feed.html",
            audience,
            [FEED],
            lambda: feed_page(snapshot, seat, back_to=self.back_to),
            lambda: snapshot.campaign.last_event,
        )

    def _of_sheet(self, name: str, template: str, sheet: Sheet) -> Region:
        rights, game, sheets = permissions(self.seat, sheet), self.snapshot.game, self.snapshot.sheets

        def context() -> dict[str, Any]:
            return {
                "sheet": sheet,
                "sheets": sheets,
                "permissions": rights,
                "menu": lambda: menu(game, sheet, sheets, gm=rights.gm),
                "move_names": lambda: {key: move.name for key, move in moves_of(game, sheet).items()},
                "stat_roll": STAT_ROLL,
                "bond_button": lambda bond: bond_button(game, sheets, sheet, bond),
                "has_boxes": lambda: any(move.playbook or game.has_box(move) for move in game.moves.values()),
            }

        topics = [sheet_topic(sheet.id), ROSTER, *(self._menu_topics(sheet) if name in ("moves", "tools") else [])]
        return Region(name, template, (sheet.id, rights), topics, context)

    def _menu_topics(self, sheet: Sheet) -> list[str]:
        """The other sheets that can decide whether a move is possible: the table's, and the same player's."""
        snapshot = self.snapshot
        if watches_others(snapshot.game, sheet) or sheet.kind == TABLE:
            return [SHEETS]
        same_player = [each for each in snapshot.sheets.values() if each.seat_id and each.seat_id == sheet.seat_id]
        return [
            sheet_topic(each.id)
            for each in (*same_player, *([snapshot.table_sheet] if snapshot.table_sheet.tracks else []))
        ]

    def _header(self, sheet: Sheet) -> dict[str, Any]:
        mine = [each for each in self.snapshot.sheets.values() if each.seat_id == self.seat.id and not each.deleted]
        shared = [each for each in self._tiled() if each.spec.run_by == "party"]
        return {"sheet": sheet, "seat": self.seat, "mine": mine + shared, "role": self._role(sheet)}

    def _role(self, sheet: Sheet) -> str:
        books = " · ".join(self.snapshot.game.playbooks[key].name for key in sheet.playbooks)
        return books or ("" if sheet.spec.run_by == "player" else sheet.spec.name)

    def _tiled(self) -> list[Sheet]:
        return [s for s in visible_to(self.seat, self.snapshot.sheets).values() if s.spec.run_by != "table"]

    def _tile(self, sheet: Sheet) -> Region:
        snapshot, rights = self.snapshot, permissions(self.seat, sheet)

        def context() -> dict[str, Any]:
            return {
                "sheet": sheet,
                "gm": rights.gm,
                "reads": rights.reads,
                "role": self._role(sheet),
                "player": snapshot.seats.get(sheet.seat_id or 0),
                "online": sheet.seat_id in snapshot.online,
                "own_moves": lambda: self._tile_moves(sheet),
                "table": snapshot.table_sheet,
                "aimed": lambda: aimed_at(snapshot.game, snapshot.table_sheet, sheet),
            }

        return Region(
            f"tile-{sheet.id}",
            "table/tile.html",
            rights.gm,
            [sheet_topic(sheet.id), ROSTER, presence_topic(sheet.seat_id)],
            context,
        )

    def _tile_moves(self, sheet: Sheet) -> list[tuple[Move, Button]]:
        """Asking the engine about each of a hundred NPCs would be slow, so it is asked only when there is no party."""
        game, sheets = self.snapshot.game, self.snapshot.sheets
        anyone = any(each.in_party for each in sheets.values())
        return [
            (move, Button(key, move.name) if anyone else move_button(game, sheets, sheet, key, move, gm=True))
            for key, move in moves_of(game, sheet).items()
            if move.listed
        ]

    def _choosing(self) -> list[Seat]:
        playing = {sheet.seat_id for sheet in self._tiled()}
        return [seat for seat in self.snapshot.seats.values() if not seat.is_gm and seat.id not in playing]

    def _roster(self) -> Hashable:
        return tuple(sheet.id for sheet in self._tiled()), tuple(seat.name for seat in self._choosing())

    def _party(self) -> dict[str, Any]:
        kinds = list(self.snapshot.game.sheets)
        tiled = sorted(self._tiled(), key=lambda sheet: kinds.index(sheet.kind))
        tiles = [self.snapshot.draw(self._tile(sheet)) for sheet in tiled]
        return {"gm": self.seat.is_gm, "choosing": self._choosing(), "tiles": tiles}
