import pytest
from django.urls import reverse
from lxml import html

from sheets.domain import limits
from sheets.domain.refusal import NotYours, Refusal
from sheets.services import seat_admin, texts
from sheets.services.texts import Conflict
from tablekit.notebook import reader, selectors
from tablekit.notebook.models import Page
from tablekit.notebook.services import attachments, audience, pages, showing
from tests.support.cast import browser_of
from tests.support.notebook import sizes, write_page


def opened(reader, page):
    return browser_of(reader.seat).get(reverse("page", args=[reader.table.slug, page]))


def screen_of(reader):
    return browser_of(reader.seat).get(reverse("table", args=[reader.table.slug]), follow=True).text


def titles(reader):
    return [page.title for page in selectors.pages_visible_to(reader.seat)]


def test_a_gms_page_starts_hidden_and_is_revealed_to_some_or_to_all(table, vex, brakka):
    page = write_page(table.gm, "Dock 9", "Rusty", "A trap", shared=True)
    assert titles(vex) == []
    audience.set_audience(table.gm.tap, page=page, everyone=False, seat_ids=[vex.seat.id])
    assert ["Dock 9" in screen_of(each) for each in (vex, brakka)] == [True, False]
    audience.set_audience(table.gm.tap, page=page, everyone=True)
    assert "Rusty" in (text := opened(brakka, page).text)
    assert "A trap" not in text
    assert "A trap" in opened(table.gm, page).text


def test_hiding_a_page_again_takes_it_off_every_screen_and_out_of_the_feed(table, vex):
    page = write_page(table.gm, "Dock 9")
    showing.show(table.gm.tap, page=page)
    audience.set_audience(table.gm.tap, page=page, everyone=False)
    assert "Dock 9" not in screen_of(vex)
    assert "Dock 9" not in browser_of(vex.seat).get(reverse("display", args=[table.campaign.display_token])).text


def test_a_hidden_page_is_answered_like_one_that_never_was(table, vex):
    page = write_page(table.gm, "Dock 9")
    hidden, missing = opened(vex, page), opened(vex, "0" * 12)
    assert (hidden.status_code, hidden.text.replace(page, "0" * 12)) == (404, missing.text)


def test_a_players_page_is_private_until_shared_and_then_anyone_writes_on_it(table, vex, brakka):
    page = write_page(vex, "Diary")
    assert [titles(each) for each in (vex, table.gm, brakka)] == [["Diary"], ["Diary"], []]
    audience.set_audience(vex.tap, page=page, everyone=True)
    pages.save_text(brakka.tap, page=page, part="text", text="Ben was here", base=0)
    with pytest.raises(Conflict):
        pages.save_text(vex.tap, page=page, part="text", text="Typed at the same time", base=0)
    with pytest.raises(NotYours):
        pages.delete_page(brakka.tap, page=page)


def test_a_page_stays_with_the_gm_when_its_author_leaves(table, vex, brakka):
    write_page(vex, "Diary")
    seat_admin.remove_seat(table.gm.tap, seat_id=vex.seat.id)
    assert [titles(each) for each in (table.gm, brakka)] == [["Diary"], []]


@pytest.mark.parametrize("typed", ["[[Ora’s Den]]", "[[ora's  den]]", "[[Ora’s Den|her place]]"])
def test_a_link_finds_its_page_however_it_is_typed(table, vex, typed):
    den = write_page(table.gm, "Ora’s Den", revealed=True)
    linking = write_page(table.gm, "Ora", f"She is at {typed}.", revealed=True)
    assert html.fromstring(opened(vex, linking).text).xpath("//*[@class='prose']//a/@href") == [
        f"/t/{table.slug}/#page={den}"
    ]
    assert [each.title for each in reader.backlinks(vex.seat, Page.objects.get(slug=den))] == ["Ora"]


def test_titles_and_texts_stay_text(table, vex):
    title = '<img src=x onerror="a()">'
    page = write_page(table.gm, title, f"<script>a()</script> [[{title}]] [x](javascript:a())", revealed=True)
    found = browser_of(vex.seat).get(reverse("search_pages", args=[table.slug]), {"q": "script"})
    for text in (opened(vex, page).text, found.text):
        assert not html.fromstring(text).xpath("//script | //img | //a[starts-with(@href, 'javascript')]")
        assert title in html.fromstring(text).text_content()


def test_links_follow_a_new_title_unless_that_would_give_it_away(table):
    page = write_page(table.gm, "The stranger")
    public = write_page(table.gm, "Inn", "See [[The stranger]]", "See [[the stranger|him]]", revealed=True)
    hidden = write_page(table.gm, "Plot", "See [[The stranger]]")
    pages.retitle(table.gm.tap, page=page, title="The prince", kind="person")
    assert [Page.objects.values_list("text", "secret").get(slug=slug) for slug in (public, hidden)] == [
        ("See [[The stranger]]", "See [[The prince|him]]"),
        ("See [[The prince]]", ""),
    ]


def test_search_ignores_case_and_accents_and_takes_in_the_tables_notes(table, vex):
    write_page(table.gm, "Market", "Behind the CAFÉ", "A cafe spy", revealed=True)
    write_page(table.gm, "Café Noir", revealed=True)
    texts.save_text(table.gm.tap, sheet_id=table.gm.id, key="shared_notes", text="Meet at the cafe", base=0)
    vex.seat.campaign.refresh_from_db()
    assert [each.title for each in reader.search(vex.seat, "cafe")] == ["Café Noir", "Market", "Shared notes"]
    assert [len(reader.search(each.seat, "spy cafe")) for each in (vex, table.gm)] == [0, 1]


def test_search_does_not_tell_whom_a_links_words_stand_for(table, vex):
    write_page(table.gm, "The prince")
    write_page(table.gm, "Inn", "Run by [[The prince|a stranger]]", revealed=True)
    assert [len(reader.search(vex.seat, words)) for words in ("prince", "stranger")] == [0, 1]


def test_two_players_who_are_each_shown_a_secret_do_not_see_one_another_point(table, vex, brakka):
    page = write_page(table.gm, "Map", picture=sizes())
    for each in (vex, brakka):
        showing.show(table.gm.tap, page=page, to=each.seat.id)
    showing.look(table.gm.tap, page=page)
    showing.point(vex.tap, page=page, x=1, y=1)
    assert ["Ana points here" in screen_of(each) for each in (vex, table.gm, brakka)] == [True, True, False]


def test_a_pages_hidden_clock_is_on_the_dashboard_only_while_the_page_is_pinned(table):
    page = write_page(table.gm, "The Syndicate")
    attachments.add_clock(table.gm.tap, page=page, name="The debt", segments=4)
    assert "The debt" in opened(table.gm, page).text
    assert "The debt" not in screen_of(table.gm)
    pages.pin(table.gm.tap, page=page, pinned=True)
    assert "The debt" in screen_of(table.gm)
    pages.delete_page(table.gm.tap, page=page)
    assert table.gm.sheet.clocks == []


def test_a_bond_can_be_with_anyone_whose_page_everyone_can_read(table, vex):
    page = write_page(table.gm, "Ora", kind="person")
    audience.set_audience(table.gm.tap, page=page, everyone=False, seat_ids=[vex.seat.id])
    with pytest.raises(Refusal, match="whose page everyone can read"):
        attachments.add_bond(vex.tap, sheet_id=vex.id, page=page, text="We were partners")
    audience.set_audience(table.gm.tap, page=page, everyone=True)
    attachments.add_bond(vex.tap, sheet_id=vex.id, page=page, text="We were partners")
    assert html.fromstring(screen_of(vex)).xpath("//*[@id='bonds']//summary//small/text()") == ["Ora"]


@pytest.mark.parametrize(("title", "cause"), [(" ", "title"), ("a" * 500, "title"), ("A [draft]", "links are written")])
def test_a_bad_title_is_refused_with_its_cause(table, title, cause):
    with pytest.raises(Refusal, match=cause):
        write_page(table.gm, title)


def test_the_gms_pages_do_not_count_towards_a_players_limit(monkeypatch, table, vex):
    monkeypatch.setattr(limits, "PLAYER_PAGES", 1)
    write_page(table.gm, "Plot")
    write_page(vex, "Diary")
    with pytest.raises(Refusal, match="pages of your own"):
        write_page(vex, "Another")
