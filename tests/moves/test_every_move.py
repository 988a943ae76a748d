"""Every tier of every move of every bundled game runs, and its odds equal a brute-force count."""

from collections import Counter
from itertools import product

import pytest

from moves.engine.schema.steps import AskText, Pick
from moves.rulesets import bundled_games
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


def tier_by_hand(roll, faces, bonus, advanced):
    """Deliberately not the engine's code."""
    keep = int(roll.first.dice.partition("kh")[2] or len(faces))
    total = bonus + (faces[0] - faces[1] if roll.opposed else sum(sorted(faces, reverse=True)[:keep]))
    return [t.key for t in roll.tiers if (t.start is None or total >= t.start) and (advanced or not t.advanced)][-1]


def cast_for(table, key):
    game, move = table.game, table.game.moves[key]
    hero, friend = (table.seat(name, name) for name in list(game.ready_made)[:2])
    others = {kind: table.add(kind, spec.name) for kind, spec in game.sheets.items() if spec.run_by in ("gm", "party")}
    if hero.sheet.spec.bonds:
        hero.bonds_with(friend, "Friends")
    for item in friend.sheet.gear:
        hero.gains(item.name)
    for each in (hero, friend):
        each.has(**{k: track.maximum or 12 for k, track in each.sheet.tracks.items()})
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
            play_out(table, *cast, key, tier)


def play_out(table, actor, friend, everyone, key, tier):
    on, faces = None, ()
    if reacts := table.game.moves[key].reacts:
        on = friend.makes("roll_a_stat", 4, 4, ask_for_help=reacts == "before", **replies_for(friend, "roll_a_stat"))
    options = replies_for(actor, key, on) | {"on": on}
    if tier:
        for extra in (0, 4, -4):
            draft = actor.drafts(key, extra=extra, **options)
            bonus = sum(each.net for each in draft.pool.bonuses)
            throws = list(product(*(range(1, die.sides + 1) for die in draft.pool.dice)))
            tiers = [tier_by_hand(draft.roll, throw, bonus, draft.advanced) for throw in throws]
            assert {chance.tier.key: chance.ways for chance in draft.odds if chance.ways} == Counter(tiers)
            if tier in tiers:
                break
        faces, options["extra"] = throws[tiers.index(tier)], extra

    made = actor.makes(key, *faces, **options)
    while asked := [each for each in everyone if any(not (p.moves or p.for_dice) for p in each.waiting)]:
        asked[0].overruled.answers(*any_reply(asked[0].question))
    assert made.result[1] == tier
    assert not tier or any(line.style == "rule" for line in made.lines)
