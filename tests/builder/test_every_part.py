"""Every part of every game has a form, which changes only what is changed in it."""

import re
import tomllib

import pytest
from django.utils.datastructures import MultiValueDict

from moves.rulesets import bundled_sources
from tablekit.builder.editing import Editing
from tablekit.builder.outline import listings
from tests.support.cast import Table
from tests.support.drafts import Draft
from tests.support.releases import game_source
from tests.support.sampling import slow_except

SOURCES = {**bundled_sources(), **{f"released {game}": game_source(game) for game in ("space-opera", "24xx")}}


def paths_in(source, path=()):
    for listing in listings(Editing(source, path, MultiValueDict()).scope, path):
        for key in listing.entries:
            yield (*listing.path, key)
            yield from paths_in(source, (*listing.path, key)) if listing.path == ("sheets",) else ()


@pytest.mark.parametrize("game", slow_except(["space-opera", "released 24xx"], SOURCES))
def test_a_form_that_is_left_as_it_was_changes_nothing(game):
    source = SOURCES[game]
    for path in [("game",), ("file",), *paths_in(source)]:
        editing = Editing(source, path, MultiValueDict())
        assert editing.result, (path, [form.errors for form in editing.form.all_forms() if form.errors])
        assert editing.result.source == source, path


@pytest.mark.slow
@pytest.mark.parametrize("game", ["space-opera", "cairn", "released 24xx"])
def test_every_page_is_drawn_and_sent_back_unchanged(db, game):
    draft = Draft(Table("", SOURCES[game]))
    for path in paths_in(SOURCES[game]):
        draft.opens("/".join(path))
    assert draft.done().source == SOURCES[game]


@pytest.mark.parametrize("game", ["fate-accelerated", "released space-opera"])
def test_a_new_name_changes_one_line_and_keeps_the_comments(db, game):
    source, draft = SOURCES[game], Draft(Table("", SOURCES[game]))
    key, wanted = next(iter(draft.game.moves)), tomllib.loads(source)
    wanted["moves"][key]["name"] = 'Дерзость "<b>"'
    draft.opens(f"moves/{key}").fills({"Name": 'Дерзость "<b>"'}).done()
    assert draft.document == wanted
    assert sum(old != new for old, new in zip(source.split("\n"), draft.source.split("\n"), strict=True)) == 1
    assert re.findall("#.*", draft.source) == re.findall("#.*", source)
