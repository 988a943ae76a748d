"""Every tier of every move of every bundled game runs, and its odds equal a brute-force count."""

from collections import Counter
from itertools import product

import pytest

from moves.engine.dice import RandomDice
from moves.engine.known_moves import moves_of
from moves.engine.schema.steps import AskText, Pick
from moves.rulesets import bundled_games
from sheets.domain import bookkeeping, records
from tests.support.by_hand import tier_by_hand
from tests.support.memory import Table

MOVES = [(name, key) for name, game in bundled_games().items() for key in game.moves]


def any_reply(question):
    if isinstance(question.step, Pick):
        return [choice.id for choice in question.choices][: max(question.fewest, 1)]
    return ["Something"] if isinstance(question.step, AskText) else question.values


def replies_for(actor, key, on=None):
    """Answer the dialog from the top, since an answer can bring more questions."""
    replies = {}
    while fresh := [q for q in actor.previews(key, on=on, **replies).questions if q.key not in replies]:
        replies[fresh[0].key] = any_reply(fresh[0])
    return replies


def stock(actor):
    """Records of each kind with their numbers halfway, and one of each listed record and item."""
    sheet = actor.sheet

    def add(ledger):
        for record in sheet.records:
            records.remove(ledger, sheet, record.id)
        for kind, spec in sheet.spec.records.items():
            values = {key: next(iter(each.options), min(each.max, 40) // 2) for key, each in spec.fields.items()}
            for listed in spec.listed or [""] * (1 if spec.fields or spec.most else 20):
                records.add(ledger, sheet, kind, spec.name, values=values | {"open": 1}, listed=listed)
        for item in sheet.spec.gear.items.values() if sheet.spec.has_bounds and sheet.spec.gear else ():
            bookkeeping.add_gear(ledger, sheet, item)

    actor.table.edits(add)


def cast_for(table, key):
    game, move = table.game, table.game.moves[key]
    hero, friend = (table.seat(name, name) for name in list(game.ready_made)[:2])
    others = {kind: table.add(kind, spec.name) for kind, spec in game.sheets.items() if spec.run_by in ("gm", "party")}
    if hero.sheet.spec.bonds:
        hero.bonds_with(friend, "Friends")
    for item in friend.sheet.gear:
        hero.gains(item.name)
    for each in (hero, friend, table.gm, *others.values()):
        stock(each)
    for each in (hero, friend):
        tops = {key: 12 if track.ceiling is None else track.ceiling for key, track in each.sheet.tracks.items()}
        # With stress to spare, a vice can be a relief.
        each.has(**tops | ({"stress": 3} if key == "indulge_vice" else {}))
    if game.turns:
        table.gm.makes("set_mode", mode=game.turns.during)
    actor = {"character": hero, "table": table.gm, **others}[move.sheets[0]].overruled
    if move.playbook:
        actor.learns(key)
    if game.has_box(move):
        actor.advances(key)
    return actor, friend, [hero, friend, table.gm, *others.values()]


@pytest.mark.parametrize(("name", "key"), MOVES)
def test_every_tier_runs_to_its_end(subtests, name, key):
    table = Table(name)
    cast, move = cast_for(table, key), table.game.moves[key]
    start = table.state
    roll = move.reacts != "before" and table.game.roll_of(move)
    for tier in [each.key for each in roll.reachable(table.game.has_box(move))] if roll else [""]:
        table.state = start
        with subtests.test(tier):
            play_out(name, table, *cast, key, tier)


def roll_to_react_to(table, roller, reaction):
    game, known = table.game, moves_of(table.game, roller.sheet)
    key = next(key for key in (game.stat_move, *known) if key in known and game.fits(reaction, known[key]))
    plan = replies_for(roller, key)
    if reaction.reacts == "before":
        return roller.overruled.makes(key, ask_for_help=True, **plan)
    middling = [die.faces[len(die.faces) // 2] for die in roller.drafts(key, **plan).pool.dice]
    return roller.overruled.makes(key, *middling, **plan)


def play_out(name, table, actor, friend, everyone, key, tier):
    on, faces, move = None, (), table.game.moves[key]
    if move.reacts:
        on = roll_to_react_to(table, actor if move.reacts == "own" else friend, move)
    options = replies_for(actor, key, on) | {"on": on}
    if tier:
        for extra in (0, 2, 4, -4):
            draft = actor.drafts(key, extra=extra, **options)
            throws = list(product(*(die.faces for die in draft.pool.dice)))
            tiers = [tier_by_hand(name, draft, throw) for throw in throws]
            assert {chance.tier.key: chance.ways for chance in draft.odds if chance.ways} == Counter(tiers)
            if tier in tiers:
                break
        faces, options["extra"] = throws[tiers.index(tier)], extra

    made = actor.makes(key, *faces, dice=None if faces else RandomDice(), **options)
    while asked := [each for each in everyone if any(not (p.moves or p.for_dice) for p in each.waiting)]:
        asked[0].overruled.answers(*any_reply(asked[0].question))
    assert made.result[1] == tier
    # A lone tier, as of a roll for damage, has nothing to say beyond its number.
    assert not (tier and draft.roll.tiers[1:]) or any(line.style == "rule" for line in made.lines)
