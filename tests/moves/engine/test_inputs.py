"""A move's button is worked out again only when one of its inputs changes, so nothing else may change it."""

from dataclasses import replace

import pytest

from moves.engine.inputs import inputs_of
from moves.engine.known_moves import moves_of
from moves.presenters.menu import MenuItem
from moves.rulesets import bundled_games
from sheets.domain.schema import TURN_TRACKS
from sheets.domain.turns import turn_of, with_derived_tracks
from tests.support.cast import Table
from tests.support.games import SEVEN


def shown(game, sheets, actor, key):
    item = MenuItem(game, sheets, sheets[actor], key, game.moves[key], gm=True)
    return item.button, item.shortcuts and item.shortcuts.choices


def with_track(game, sheets, sheet, key, value):
    changed = replace(sheet, tracks=sheet.tracks | {key: replace(sheet.tracks[key], value=value)})
    return sheets | {sheet.id: with_derived_tracks(changed, turn_of(game.turns, sheets.values()))}


@pytest.mark.parametrize("name", SEVEN)
def test_no_track_outside_a_moves_inputs_changes_its_button(db, name):
    table = Table(name)
    first, _ = (table.seat(key, key) for key in list(table.game.ready_made)[:2])
    game = table.game
    others = [table.add(kind, kind).id for kind, spec in game.sheets.items() if spec.run_by in ("gm", "party")]
    if game.turns:
        table.gm.makes("set_mode", mode=game.turns.during)
    for key in (key for key, move in game.moves.items() if move.playbook):
        first.learns(key)
    sheets = table.sheets
    for actor in (first.id, table.gm.id, *others):
        for key in moves_of(game, sheets[actor]).keys() & game.moves.keys():
            inputs, usual = inputs_of(game, key, game.moves[key]), shown(game, sheets, actor, key)
            for sheet in sheets.values():
                read = inputs.tracks if inputs.any_sheet or sheet.id in (actor, table.gm.id) else set()
                for track in sheet.tracks.keys() - {*read, *TURN_TRACKS}:
                    for value in (0, sheet.tracks[track].top or 9):
                        changed = with_track(game, sheets, sheet, track, value)
                        assert shown(game, changed, actor, key) == usual, (key, sheet.name, track, value)


def test_marking_experience_concerns_only_the_move_that_spends_it():
    game = bundled_games()["space-opera"]
    listed = {key: move for key, move in game.moves.items() if move.listed}
    assert [key for key, move in listed.items() if "experience" in inputs_of(game, key, move).tracks] == ["advance"]
