"""Every dialog opens, for every kind of sheet of every bundled game."""

from urllib.parse import urljoin

import pytest
from django.urls import reverse

from moves.engine.known_moves import moves_of
from moves.rulesets import bundled_games
from tests.support.cast import Table, browser_of
from tests.support.screens import dialog_links


@pytest.mark.parametrize("game", bundled_games())
def test_every_button_that_opens_a_dialog_gets_one(db, game):
    table = Table(game)
    party = [table.seat(key, key) for key in list(table.game.ready_made)[:2]]
    others = [table.add(kind, spec.name) for kind, spec in table.game.sheets.items() if spec.run_by in ("gm", "party")]
    client = browser_of(table.gm.seat)
    pages = [reverse(name, args=[table.slug]) for name in ("table", "house_rules")]
    pages += [reverse("play", args=[table.slug, each.id]) for each in (party[0], *others)]
    links = {urljoin(page, link) for page in pages for link in dialog_links(client.get(page).text)}
    links |= {
        reverse("move", args=[table.slug, each.id, key]) + "?real=1"
        for each in (table.gm, party[0], *others)
        for key in moves_of(table.game, each.sheet)
    }
    assert len(links) > 20
    for link in sorted(links):
        reply = client.get(link, follow=True)
        assert (reply.status_code, 'id="dialog-title"' in reply.text, "built-in method" in reply.text) == (
            200,
            True,
            False,
        )
