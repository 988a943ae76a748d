"""The display, the dashboard and a phone's header keep to the room that they have."""

import re

import pytest
from playwright.sync_api import expect

from sheets.domain.limits import LINE, NAME
from tests.support.browsers import PHONE
from tests.support.remote import Remote

pytestmark = pytest.mark.slow

GAMES = ["Space Opera", "24XX", "Meta Tactics", "Forged in the Dark", "Ironsworn", "Fate Accelerated", "Cairn"]
every_game = pytest.mark.parametrize("game", GAMES)
CUT_OFF = """() => [...document.querySelectorAll("main *")].filter((each) => {
  const own = each.getBoundingClientRect();
  const room = (each.parentElement.closest("[data-fits]") ?? document.body).getBoundingClientRect();
  const outside = own.top < room.top - 1 || own.left < room.left - 1 || own.right > room.right + 1
    || own.bottom > Math.min(room.bottom, innerHeight) + 1;
  return own.width > 1 && !each.closest("svg") && outside;
}).map((each) => each.id || each.className || each.tagName)"""
SPLIT_WORDS = """() => {
  const split = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    if (texts.currentNode.parentElement.closest(".unseen, textarea, .status")) continue;
    for (const word of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map((line) => line.top)).size > 1) split.push(word[0]);
    }
  }
  return split;
}"""
# A word in a sentence is exempt, and a box is tapped by its label.
SMALL_TARGETS = """() => [...document.querySelectorAll("button:not(.term), summary, a.button, label:has(input)")]
  .filter((each) => each.offsetWidth && Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.ariaLabel || each.textContent.trim())"""


def fill_the_table(evening, characters):
    """Returns their players. A ready-made character can be taken only once, so the rest are copies."""
    gm = evening.remote
    players = [Remote(evening.server).join(gm, key, key) for key in list(evening.game.ready_made)[:characters]]
    exported = players[0].request(f"{players[0].sheet}export").text.encode()
    for _ in range(characters - len(players)):
        assert players[0].upload(f"{gm.table}characters/import", exported).status == 200
    return players


def longest_card(game, tiers, player):
    """The game's own longest, and then one that is longer than any game's."""
    real = {"real": 1, "dice": 2, "die1": 6, "die2": 6}
    move, stat = re.search(r"moves/(\w+)\?a\.stat=(\w+)", player.request(player.sheet).text).groups()
    if game == "Space Opera":
        player.request(f"{player.sheet}moves/go_in_blazing/advanced", {"value": 1})
        yield player.request(f"{player.sheet}moves/go_in_blazing/make", real)
    elif game == "24XX":
        risk = {"a.risk": ("The reactor goes, " * 20)[:LINE], "a.death": 1}
        yield player.request(f"{player.sheet}moves/roll_a_stat/make", real | risk | {"dice": 1})
    elif game == "Meta Tactics":
        fields = {"a.more": 3, "die1": 3, "die2": 3}
        yield player.request(f"{player.sheet}moves/defensive_action/make", real | fields)
    else:
        yield player.request(f"{player.sheet}moves/{move}/make", {"a.stat": stat, "a.opposed": 1, "extra": 3})
    outcomes = {f"outcome.{key}": "It goes on and on. " * 80 + "The end." for key in tiers}
    player.request(f"{player.sheet}custom-moves", {"name": "W" * NAME, "stat": stat, **outcomes})
    key = re.search(r"moves/(custom_\d+)", player.request(player.sheet).text)[1]
    yield player.request(f"{player.sheet}moves/{key}/make", {"extra": 0})


@every_game
def test_the_display_fits_eight_characters_six_clocks_a_signal_and_the_longest_card(evening, game):
    gm, remote = evening.host(game), evening.remote
    player, *_ = fill_the_table(evening, 8)
    if game == "Meta Tactics":
        gm.tap("Situation")
    for n in range(6):
        remote.request(f"{remote.table}clocks", {"name": f"The patrol closes in from sector {n}", "segments": 8})
    remote.request(f"{remote.table}signal", {"kind": "x"})
    remote.request(f"{remote.table}join-code", {"value": 1})
    tv = evening.display()
    expect(tv.page.locator("#cast .tile")).to_have_count(8)
    expect(tv.page.locator(".clock")).to_have_count(6)
    for reply in longest_card(game, [tier.key for tier in evening.game.usual_roll.tiers], player):
        assert reply.status == 200, reply.text
        shown = tv.page.locator(f"#card-{reply.headers['X-Card']}")
        expect(shown).to_be_visible()
        for width, height in [(1280, 720), (1920, 1080)]:
            tv.page.set_viewport_size({"width": width, "height": height})
            tv.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
            assert tv.page.evaluate(CUT_OFF) == []
            # A thirtieth of a 50-inch screen is 2 cm, which can be read from three metres.
            assert shown.locator(".tier strong").bounding_box()["height"] >= height / 30
    expect(shown).to_contain_text("The end.")


@every_game
def test_six_characters_are_on_one_screen_of_the_dashboard(evening, game):
    gm = evening.host(game)
    gm.page.set_viewport_size({"width": 1280, "height": 720})
    fill_the_table(evening, 6)
    gm.tap("Start a session")
    characters = gm.page.locator("#tiles .tile:has(.presence)")
    expect(characters).to_have_count(6)
    expect(characters.last).to_be_in_viewport(ratio=1)
    expect(gm.page.get_by_role("img", name="QR code")).to_be_hidden()
    if evening.game.needs_gm:
        expect(gm.page.locator("#tools .move").last).to_be_in_viewport(ratio=1)
    assert gm.page.evaluate(SMALL_TARGETS) == []
    gm.tap("QR code")
    expect(gm.page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)


@every_game
def test_a_phones_header_takes_a_sixth_and_large_text_breaks_no_word(evening, game):
    evening.host(game)
    # What Safari leaves of an iPhone SE.
    phone = PHONE | {"viewport": {"width": 375, "height": 553}}
    ana = evening.join("Ana", next(iter(evening.game.ready_made.values())).name, phone)
    assert ana.page.get_by_role("banner").bounding_box()["height"] <= 553 / 6
    for tab in ana.page.get_by_role("tab").all():
        tab.click()
        assert ana.page.evaluate(SMALL_TARGETS) == []
    ana.page.add_style_tag(content=":root { font-size: 150% }")
    for tab in ana.page.get_by_role("tab").all():
        tab.click()
        assert ana.page.evaluate(SPLIT_WORDS) == []
