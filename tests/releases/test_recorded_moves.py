"""The moves that were recorded with a release give the same tiers and the same sheets."""

import pytest

from tests.support import recordings
from tests.support.cast import Table
from tests.support.releases import GAMES, episodes, game_source


def replay(table, episode):
    actors, cards = recordings.set_up(table, episode["setup"]), []
    before = recordings.summary(table.sheets)
    assert before == episode["start"]
    for step in episode["steps"]:
        cards.append(recordings.play(table, actors, step, cards))
        after = recordings.summary(table.sheets)
        shown = [card for card in (cards[-1], cards[step["card"]] if "card" in step else None) if card]
        assert [list(card.result) for card in shown] == step["results"], step
        assert recordings.changes(before, after) == step["changes"], step
        before = after


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_through_the_services(db, game):
    for episode in episodes(game):
        replay(Table("", game_source(game)), episode)
