"""A running campaign learns of a newer edition, and takes it without losing its house rules."""

import pytest
from django.urls import reverse
from lxml import html

from moves.gamefiles import gamefile
from moves.gamefiles.editing import editions
from moves.gamefiles.editing.compare import rule_changes
from moves.rulesets import bundled_sources
from tests.support.cast import Table, browser_of
from tests.support.releases import GAMES, game_source

CORRECTED = ["space-opera", "24xx", "meta-tactics"]


def merged(source):
    return editions.merge(source, editions.upgrade_for(source))


@pytest.mark.parametrize("game", bundled_sources())
def test_the_newest_edition_has_no_upgrade_even_with_house_rules(game):
    source = bundled_sources()[game]
    assert editions.upgrade_for(source) is editions.upgrade_for(source + '[moves.ours]\nname = "Ours"\n') is None


@pytest.mark.parametrize("game", GAMES)
def test_every_game_that_has_changed_since_the_release_says_how(game):
    assert bool(editions.upgrade_for(game_source(game))) == (game_source(game) != bundled_sources()[game])


@pytest.mark.parametrize("game", CORRECTED)
def test_released_house_rules_are_all_kept(game):
    plain, ours = game_source(game), game_source(f"{game}-house-rules")
    assert merged(plain).source == bundled_sources()[game]
    source, kept, conflicts = merged(ours)
    house_rules = rule_changes(gamefile.load(plain), gamefile.load(ours))
    assert rule_changes(gamefile.parse(bundled_sources()[game]), gamefile.parse(source)) == house_rules != []
    assert (bool(kept), conflicts, editions.upgrade_for(source)) == (True, [], None)


def test_a_house_rule_that_conflicts_is_listed_and_gives_way():
    ours = "# Ours\n" + game_source("space-opera").replace("but you live.", "but fine.").replace(
        "Bribe Some", "Pay Some"
    )
    source, kept, conflicts = merged(ours)
    assert (kept, conflicts) == (["Bribe Someone is called Pay Someone"], ["Face Death: outcomes strong"])
    assert [each in source for each in ("# Ours", "Pay Someone", "claim on you", "but fine.")] == [1, 1, 1, 0]
    assert (
        gamefile.parse(source).moves["face_death"]
        == gamefile.parse(bundled_sources()["space-opera"]).moves["face_death"]
    )


def test_a_renamed_stat_and_a_changed_number_are_described_by_their_values():
    ours = game_source("24xx").replace('"Shooting"', '"Gunplay"').replace("start = 2", "start = 5")
    assert sorted(merged(ours).kept) == ["Credits: start is 5, not 2", "Shooting is called Gunplay"]


def test_the_dashboard_says_what_changes_until_the_gm_takes_it(db):
    table = Table("", game_source("meta-tactics").replace('name = "Maneuver"', 'name = "Stunt"'))
    gm, dashboard = browser_of(table.gm.seat), reverse("table", args=[table.slug])
    assert "A full item cannot be reloaded" in gm.get(dashboard).text
    preview = html.document_fromstring(gm.post(reverse("preview_rules", args=[table.slug]), {"form": "edition"}).text)
    [form] = preview.xpath("//form[.//*[@name='source']]")
    assert "Maneuver is called Stunt" in preview.text_content()
    assert "A full item cannot be reloaded" in preview.text_content()
    gm.post(reverse("adopt_rules", args=[table.slug]), dict(form.form_values()))
    assert table.campaign.rolls.latest("id").title == "Takes a newer edition"
    moves = Table.of(table.campaign).game.moves
    assert (moves["maneuver"].name, len(moves["reload"].needs)) == ("Stunt", len(table.game.moves["reload"].needs) + 1)
    assert "has a newer edition" not in gm.get(dashboard).text
