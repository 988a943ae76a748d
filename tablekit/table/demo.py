"""A campaign with a party and some play in it, for a host who wants to look around first."""

from itertools import cycle

from moves.engine.dice import RealDice
from moves.rulesets import bundled_sources, game_of, pin
from moves.services import creation, making, sessions
from sheets.domain.state import Sheet
from sheets.journal import Tap
from sheets.journal.loading import load_sheets
from sheets.journal.locks import writing
from sheets.models import Seat
from sheets.services import characters, clocks, noticeboard, numbers, seats
from tablekit.notebook.demo import pages

NAME = "Demo table"
# These faces are chosen so that the feed shows each tier.
THROWS = [(5, 6), (2, 1), (4, 4), (6, 4), (3, 4), (1, 3)]


def open_demo(key: str = "") -> Seat:
    with writing():
        gm = seats.open_campaign(name=NAME, ruleset=pin(next(iter(bundled_sources().values()))), key=key)
        if not gm.campaign.events.exists():
            _set_the_scene(Tap(gm))
            ready_made = list(game_of(gm.campaign.ruleset_id).ready_made)[:3]
            party = [_seat(gm, number, key) for number, key in enumerate(ready_made, 1)]
            _play(gm, party)
            pages.play(Tap(gm), party)
        return gm


def _set_the_scene(gm: Tap) -> None:
    sessions.start_session(gm)
    for kind, spec in gm.seat.campaign.rules.sheets.items():
        if spec.run_by in ("gm", "party"):
            characters.add_sheet(gm, kind=kind, name="The harbormaster" if spec.run_by == "gm" else "The Magpie")
    clocks.add_clock(gm, name="The patrol arrives", segments=6)
    [clock] = next(sheet.clocks for sheet in _sheets(gm.seat).values() if sheet.clocks)
    clocks.tick_clock(gm, clock_id=clock.id, by=2)
    pages.prepare(gm, next(sheet.id for sheet in _sheets(gm.seat).values() if sheet.name == "The harbormaster"))
    sessions.end_session(gm)
    sessions.start_session(gm)
    noticeboard.agree(gm, kind="veil", text="Torture")
    noticeboard.agree(gm, kind="ruling", text="A cocked die is rolled again.")


def _seat(gm: Seat, number: int, ready_made: str) -> tuple[Tap, int]:
    tap = Tap(seats.join(campaign=gm.campaign, name=f"Player {number}"))
    return tap, characters.created_by(creation.take_ready_made(tap, key=ready_made))


def _play(gm: Seat, party: list[tuple[Tap, int]]) -> None:
    game, sheets = game_of(gm.campaign.ruleset_id), _sheets(gm)
    plain = [
        key for key, move in game.moves.items() if move.stat and not (move.before or move.is_learnable or move.needs)
    ]
    for (tap, sheet_id), move, faces in zip(cycle(party), plain, THROWS, strict=False):
        making.make_move(tap, sheet_id=sheet_id, move=move, dice=RealDice(faces, real=False))
    tap, sheet_id = party[0]
    if harm := sheets[sheet_id].spec.harm:
        numbers.adjust_number(tap, sheet_id=sheet_id, key=harm.tracks[0], by=2)


def _sheets(gm: Seat) -> dict[int, Sheet]:
    gm.campaign.refresh_from_db()
    return load_sheets(gm.campaign)
