"""The regions of one sheet's play screen. Each names the parts of the sheet that it shows."""

from collections.abc import Iterable
from functools import partial

from moves.engine.known_moves import move_of, moves_of
from moves.presenters.buttons import bond_button, bond_moves, record_buttons
from moves.presenters.menu import MenuItem, menu
from moves.presenters.topics import move_topics
from sheets.access.permissions import Permissions
from sheets.domain.formulas import Formula
from sheets.domain.schema import SheetSpec
from sheets.domain.state import Sheet, shared_tracks
from sheets.domain.topics import sheet_topic, sheet_topics, track_part
from sheets.domain.values import parts_read
from tablekit.live.regions import Fragment, Region
from tablekit.live.snapshot import Snapshot


def header(snapshot: Snapshot, sheet_id: int, seat_id: int) -> Fragment:
    sheet, there = snapshot.sheets[sheet_id], [each for each in snapshot.sheets.values() if not each.deleted]
    mine = [each for each in there if each.seat_id == seat_id] + [each for each in there if each.spec.run_by == "party"]
    seat, role = snapshot.seats[seat_id], role_of(snapshot, sheet)
    topics = sheet_topics(sheet_id, "mark", "record", "modifier")
    return snapshot.render("sheets/header.html", topics, sheet=sheet, seat=seat, mine=mine, role=role)


def role_of(snapshot: Snapshot, sheet: Sheet) -> str:
    books = " · ".join(snapshot.game.playbooks[key].name for key in sheet.playbooks)
    return books or ("" if sheet.spec.run_by == "player" or sheet.name == sheet.spec.name else sheet.spec.name)


def track_topics(snapshot: Snapshot, sheet_id: int | str, spec: SheetSpec) -> list[str]:
    """Return the topics that make a sheet's tracks stale.

    A track's maximum can be a formula that reads the rest of the sheet, and budgets show only while the table keeps
    turns.
    """
    mode = sheet_topic(snapshot.table_sheet.id, track_part("mode"))
    read = parts_read(spec, spec.formulas.values())
    return [*sheet_topics(sheet_id, "track", "stat", "modifier", "mark", *read), mode]


def vitals(snapshot: Snapshot, sheet_id: int, rights: Permissions) -> Fragment:
    sheet = snapshot.sheets[sheet_id]
    shared = shared_tracks(sheet, snapshot.sheets.values())
    topics = track_topics(snapshot, sheet_id, sheet.spec)
    topics += [topic for party, _ in shared for topic in track_topics(snapshot, party.id, party.spec)]
    return snapshot.render("sheets/vitals.html", topics, sheet=sheet, shared=shared, permissions=rights)


def moves(snapshot: Snapshot, sheet_id: int, rights: Permissions) -> Fragment:
    game, sheet = snapshot.game, snapshot.sheets[sheet_id]
    groups = {name: _listed(items, rights) for name, items in menu(game, sheet, snapshot.sheets).items()}
    headed = [sheet.spec.derived[key].value for key in sheet.spec.group_values.values()]
    return snapshot.render(
        "sheets/moves.html",
        sheet_topics(sheet_id, "stat", "mark", "gear", "modifier", "custommove", *parts_read(sheet.spec, headed)),
        (region for regions in groups.values() for region in regions),
        sheet=sheet,
        permissions=rights,
        groups=groups,
        has_boxes=any(
            sheet.kind in move.sheets and (move.is_learnable or game.has_box(move)) for move in game.moves.values()
        ),
    )


def tools(snapshot: Snapshot, sheet_id: int, rights: Permissions) -> Fragment:
    """Draw the table's own sheet for the dashboard, without the moves that pass the turn, which the turn bar has."""
    sheet = snapshot.sheets[sheet_id]
    items = menu(snapshot.game, sheet, snapshot.sheets)
    groups = {name: _listed((each for each in items[name] if not each.passes_turn), rights) for name in items}
    topics = sheet_topics(sheet_id, "track", "mark", "custommove")
    inside = (region for regions in groups.values() for region in regions)
    return snapshot.render("table/tools.html", topics, inside, sheet=sheet, permissions=rights, groups=groups)


def _listed(items: Iterable[MenuItem], rights: Permissions) -> list[Region]:
    return [Region(f"move-{item.key}", _move, (item.sheet.id, item.key, rights)) for item in items]


def _move(snapshot: Snapshot, sheet_id: int, key: str, rights: Permissions) -> Fragment | None:
    game, sheets, sheet = snapshot.game, snapshot.sheets, snapshot.sheets[sheet_id]
    if not (move := move_of(game, sheet, key)):
        return None
    topics = tuple(move_topics(snapshot.campaign.ruleset_id, sheets, sheet, key))
    item = MenuItem(game, sheets, sheet, key, move, rights.gm)
    return snapshot.render("sheets/move.html", topics, sheet=sheet, permissions=rights, item=item)


def details(snapshot: Snapshot, sheet_id: int, rights: Permissions) -> Fragment:
    game, sheets, sheet = snapshot.game, snapshot.sheets, snapshot.sheets[sheet_id]
    quiet = [track_part(key) for key, track in sheet.tracks.items() if not track.spec.on_top]
    quiet += parts_read(sheet.spec, (part for each in sheet.spec.derived.values() for part in (each.value, each.max)))
    topics = {*sheet_topics(sheet_id, "stat", "text", "mark", "bond", "debility", "modifier", "custommove", *quiet)}
    topics |= _record_topics(snapshot, sheet)
    for key in bond_moves(game, sheet) if sheet.bonds else []:
        topics |= move_topics(snapshot.campaign.ruleset_id, sheets, sheet, key)
    return snapshot.render(
        "sheets/details.html",
        tuple(topics),
        sheet=sheet,
        sheets=sheets,
        role=role_of(snapshot, sheet),
        permissions=rights,
        move_names={key: move.name for key, move in moves_of(game, sheet).items()},
        bond_button=lambda bond: bond_button(game, sheets, sheet, bond),
        record_buttons=partial(record_buttons, game, sheets, sheet, gm=rights.gm),
    )


def scene(snapshot: Snapshot, rights: Permissions) -> Fragment:
    """Draw the records on the table's own sheet, which everyone sees."""
    sheet = snapshot.table_sheet
    buttons = partial(record_buttons, snapshot.game, snapshot.sheets, sheet, gm=rights.gm)
    topics = _record_topics(snapshot, sheet)
    return snapshot.render("table/scene.html", topics, sheet=sheet, permissions=rights, record_buttons=buttons)


def _record_topics(snapshot: Snapshot, sheet: Sheet) -> set[str]:
    of_moves = (move_topics(snapshot.campaign.ruleset_id, snapshot.sheets, sheet, key) for key in sheet.record_moves)
    return set(sheet_topics(sheet.id, "record")).union(*of_moves)


def gear(snapshot: Snapshot, sheet_id: int, rights: Permissions) -> Fragment:
    sheet = snapshot.sheets[sheet_id]
    # A derived value that limits what can be carried is shown with the gear.
    loads = {key: each for key, each in sheet.spec.derived.items() if each.max and _reads_gear(each.value)}
    formulas = [sheet.spec.armor, *(part for each in loads.values() for part in (each.value, each.max))]
    topics = sheet_topics(sheet_id, "gear", "modifier", *parts_read(sheet.spec, formulas))
    return snapshot.render("sheets/gear.html", topics, sheet=sheet, permissions=rights, loads=loads)


def _reads_gear(formula: Formula) -> bool:
    return any(name.partition(".")[0] in ("gear", "worn") for name in formula.references)


def tray(snapshot: Snapshot, sheet_id: int, rights: Permissions) -> Fragment:
    return snapshot.render("sheets/tray.html", [], sheet=snapshot.sheets[sheet_id], permissions=rights)


PARTS = (vitals, moves, details, gear, tray)
