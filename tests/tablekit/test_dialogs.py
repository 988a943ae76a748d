"""Every dialog opens, for every kind of sheet of every bundled game, and says what a player needs."""

from urllib.parse import urljoin

import pytest
from django.urls import reverse
from lxml import html

from moves.engine.known_moves import moves_of
from moves.rulesets import bundled_games
from tests.support.cast import Table, browser_of
from tests.support.pages import dialog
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


def test_the_odds_wait_until_the_stat_is_chosen(db):
    nix = Table("forged-in-the-dark").seat("Ana", "nix")
    move = nix.table.game.stat_move
    assert not dialog(nix, move).xpath("//*[@id='odds']")
    assert dialog(nix, move, **{"a.stat": "prowl"}).xpath("//*[@id='odds']")


def test_a_modifier_that_adds_dice_says_so(db):
    nix = Table("forged-in-the-dark").seat("Ana", "nix")
    assert "Roofwalker +1d" in dialog(nix, nix.table.game.stat_move).text_content()


def test_each_real_die_for_a_new_character_says_what_it_is_for(db):
    table = Table("cairn")
    page = browser_of(table.gm.seat).get(reverse("creation", args=[table.slug]), {"real": "1"})
    legends = html.document_fromstring(page.text).xpath("//*[@role='radiogroup']/legend/text()")
    assert legends[-4:] == ["Die 14 · Armor", "Die 15 · Weapon", "Die 16 · Tool", "Die 17 · Keepsake"]
