"""What a phone must survive."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def gm(evening):
    return evening.host()


@pytest.fixture
def ana(evening, gm):
    return evening.join("Ana", "Vex Marlow")


def open_sheet(gm, name):
    gm.page.get_by_role("link", name=name).click()
    gm.is_live()


def test_a_double_tap_rolls_once(gm, ana):
    ana.open_move("Act Under Pressure")
    ana.button("Roll").dblclick(delay=40)
    expect(ana.dialog).to_be_hidden()
    ana.make("Hit The Pavement")
    expect(gm.cards.first).to_contain_text("Hit The Pavement")
    expect(gm.cards).to_have_count(2)


def test_a_roll_whose_reply_was_lost_says_so_and_is_not_rolled_again(gm, ana):
    def lose_the_reply(route):
        # Playwright sends this itself, and does not know the browser's name for loopback.
        url = route.request.url.replace("tablekit.test", "127.0.0.1")
        assert route.fetch(url=url, headers=route.request.all_headers() | {"origin": url.split("/t/")[0]}).ok
        route.abort()

    ana.page.route("**/make", lose_the_reply, times=1)
    ana.open_move("Act Under Pressure")
    ana.tap("Roll")
    expect(ana.dialog.get_by_role("alert")).to_contain_text("did not reach the table")
    expect(gm.cards).to_have_count(1)
    ana.roll()
    ana.make("Hit The Pavement")
    expect(gm.cards.first).to_contain_text("Hit The Pavement")
    expect(gm.cards).to_have_count(2)


def test_a_push_leaves_typing_focus_and_open_sections_alone(gm, ana):
    open_sheet(gm, "Vex Marlow")
    ana.tab("Gear")
    ana.page.get_by_text("Harm 2 · close").click()
    ana.tab("Sheet")
    ana.page.route("**/texts/*", lambda route: route.abort())
    ana.field("Look").fill("Unsaved and unfocused")
    notes = ana.page.locator("#pane-sheet").get_by_role("textbox", name="Notes")
    notes.fill("Half a thou")

    gm.edits("Cool")
    gm.tap("Raise Cool")
    gm.page.get_by_role("checkbox", name="Pistol: Equipped").uncheck()
    gm.field("Pronouns").fill("they/them")
    expect(ana.field("Pronouns")).to_have_value("they/them")
    ana.page.keyboard.type("ght")
    expect(notes).to_have_value("Half a thought")
    expect(ana.field("Look")).to_have_value("Unsaved and unfocused")

    ana.page.unroute("**/texts/*")
    expect(gm.field("Look")).to_have_value("Unsaved and unfocused")
    expect(gm.field("Notes")).to_have_value("Half a thought")
    ana.tab("Gear")
    expect(ana.field("Tags")).to_be_visible()
    expect(ana.page.get_by_role("checkbox", name="Pistol: Equipped")).not_to_be_checked()


def test_when_two_people_edit_one_field_both_texts_are_shown(gm, ana):
    open_sheet(gm, "Vex Marlow")
    ana.tab("Sheet")
    ana.page.route("**/texts/*", lambda route: route.abort())
    ana.field("Look").fill("Mine")
    with gm.page.expect_response("**/texts/look"):
        gm.field("Look").fill("Theirs")
    ana.page.unroute("**/texts/*")
    expect(ana.page.get_by_role("alert")).to_contain_text("Theirs")
    expect(ana.field("Look")).to_have_value("Mine")
    ana.tap("Keep both")
    expect(gm.field("Look")).to_have_value("Theirs / Mine")


def test_bad_input_is_explained_in_place_and_kept(gm, ana):
    ana.tab("Sheet")
    ana.edits("Cool").fill("99")
    ana.field("Name").fill(" ")
    expect(ana.page.locator("#number-cool")).to_contain_text("Cool must be between −3 and +3.")
    expect(ana.page.locator("#text-name")).to_contain_text("The name cannot be empty.")
    deep = ana.edits("Deep")
    ana.tap("Raise Deep")
    expect(deep).to_have_value("+0")
    expect(ana.edits("Cool")).to_have_value("99")
    ana.field("Cool").fill("2")
    expect(gm.tile("Vex Marlow")).to_contain_text("Cool +2")
    expect(ana.page.locator("#number-cool").get_by_role("alert")).to_have_count(0)


def test_the_odds_follow_a_number_as_it_is_typed(ana):
    ana.open_move("Act Under Pressure")
    ana.field("Other bonus or penalty").fill("7")
    expect(ana.dialog.get_by_role("group", name="Odds")).to_contain_text("100%")


def test_a_mis_tap_has_an_undo_right_there(gm, ana):
    ana.tap("Tracks")
    ana.tap("Wounds box 2")
    gm.sees_track("Wounds: 2 of 3")
    ana.tap("Undo", ana.page.locator("#tracks"))
    ana.sees_track("Wounds: 0 of 3")


def test_a_phone_that_was_offline_shows_it_and_catches_up(gm, ana):
    ana.page.context.set_offline(True)
    expect(ana.page.get_by_role("status")).to_have_text("Reconnecting")
    gm.from_tile("Vex Marlow", "Award experience")
    gm.confirm()
    ana.page.context.set_offline(False)
    ana.is_live()
    ana.sees_track("Experience: 1 of 5")


def test_markup_in_a_name_stays_text(evening, gm, ana):
    name = '<img src=x onerror="throw 1">'
    ana.tab("Sheet")
    ana.field("Name").fill(name)
    expect(gm.tile(name)).to_be_visible()
    ana.tab("Moves")
    ana.make("Defend")
    expect(gm.cards.first).to_contain_text(name)
    expect(gm.page.locator("img")).to_have_count(0)
