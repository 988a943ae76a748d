"""The notebook, from the GM's prep to the next evening."""

import base64
import json
import re

import pytest
from playwright.sync_api import expect

from tests.bench.phone import visits
from tests.support.browsers import LAPTOP
from tests.support.notebook import drawing

pytestmark = pytest.mark.slow

DROP_OR_PASTE = """async (place, [kind, data]) => {
  const files = new DataTransfer();
  const bytes = Uint8Array.from(atob(data), (each) => each.charCodeAt(0));
  files.items.add(new File([bytes], "a.png", { type: "image/png" }));
  const options = { bubbles: true, cancelable: true, dataTransfer: files, clipboardData: files };
  place.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, options));
}"""


def file_of(data):
    return {"name": "picture.png", "mimeType": "image/png", "buffer": data}


def new_page(person, title, kind="Note", picture=None):
    person.tab("Notebook")
    if person.button("All pages").is_visible():
        person.tap("All pages")
    person.tap("New page")
    person.field("Title").fill(title)
    person.choose(kind)
    if picture:
        person.dialog.get_by_label("Picture", exact=True).set_input_files(file_of(picture))
    person.confirm("Create page")
    expect(person.page.locator("#page").get_by_role("heading", name=title)).to_be_visible()


def write(person, part, text):
    person.field(part).fill(text)
    expect(person.page.locator("form[data-ui-state=unsaved]")).to_have_count(0)
    person.tap("Done")


def open_page(person, title):
    person.page.locator("#pane-notebook").get_by_role("link", name=title).first.click()


def sees_picture(within, title, width):
    expect(picture := within.get_by_role("img", name=title, exact=True)).to_be_visible()
    expect(picture).to_have_js_property("naturalWidth", width)


def viewer(person):
    return person.page.get_by_role("region", name=re.compile("^Shown: "))


def test_prep_is_revealed_in_play_and_moves_to_another_campaign(evening, tmp_path):
    gm = evening.host()
    new_page(gm, "The Syndicate", "Faction", drawing("red", (300, 200)))
    write(gm, "What the table reads", "They run [[Dock 9]].")
    write(gm, "Only for the GM", "The harbormaster is theirs.")
    gm.tap("Add a clock")
    gm.field("What it counts down to").fill("The debt")
    gm.confirm()
    new_page(gm, "The warrant", "Handout", drawing("gold", (400, 500)))
    new_page(gm, "Dock 9", "Place", drawing("teal", (800, 600)))
    gm.tap("Pin")
    ana, ben, tv = evening.join("Ana", "Vex Marlow"), evening.join("Ben", "Brakka Dunn"), evening.display()
    gm.tap("Start a session")

    gm.tap("Show to everyone")
    for person in (ana, ben, tv):
        sees_picture(viewer(person), "Dock 9", 800)
    ana.tap("Zoom in")
    # Zoomed in twice over, a quarter of the frame's width from its middle is an eighth of the picture's.
    frame = ana.page.locator(".zoom").bounding_box()
    ana.page.touchscreen.tap(frame["x"] + 0.75 * frame["width"], frame["y"] + frame["height"] / 2)
    for person in (ben, tv):
        expect(viewer(person).locator(".spot")).to_have_attribute("cx", re.compile(r"^62\.[3-7]%"))
    gm.tap("Stop showing")
    expect(viewer(tv)).to_be_hidden()

    open_page(gm, "The Syndicate")
    gm.tap(re.compile("^Who can read it"))
    gm.confirm(re.compile("^Reveal to everyone"))
    ben.tab("Notebook")
    open_page(ben, "The Syndicate")
    sees_picture(ben.page, "The Syndicate", 300)
    assert not re.search("harbormaster is theirs|The debt|The warrant", ben.page.content())
    open_page(ben, "Dock 9")
    expect(ben.page.locator("#backlinks")).to_contain_text("The Syndicate")
    ben.page.go_back()
    expect(ben.page.locator("#page")).to_contain_text("They run Dock 9.")

    gm.tap("All pages")
    gm.page.get_by_role("searchbox", name="Search the notebook").fill("warr")
    gm.page.locator("#found").get_by_role("link", name="The warrant").click()
    gm.tap("Show to one player, or on the TV")
    gm.confirm("To Ana alone")
    sees_picture(viewer(ana), "The warrant", 400)
    ana.tap("Put away")
    assert "The warrant" not in ben.page.content() + tv.page.content()
    gm.tap("Show to everyone")
    for person in (ana, ben, tv):
        sees_picture(viewer(person), "The warrant", 400)

    gm.page.get_by_role("link", name="Seats and data").click()
    with gm.page.expect_download() as download:
        gm.page.get_by_role("link", name=re.compile("^Export")).first.click()
    download.value.save_as(tmp_path / "campaign.json")
    old = gm.page.url
    gm.page.goto(evening.server.url)
    gm.page.locator("[data-loaded] input[type=file]").set_input_files(tmp_path / "campaign.json")
    gm.is_live()
    assert not old.startswith(gm.page.url)
    gm.page.locator("#pins").get_by_role("link", name="Dock 9").click()
    sees_picture(gm.page, "Dock 9", 800)
    open_page(gm, "The Syndicate")
    expect(gm.page.locator("#page")).to_contain_text(re.compile("harbormaster is theirs.*The debt", re.S))


def test_two_fingers_zoom_a_picture_and_point_at_nothing(evening):
    gm, ana = evening.host(), evening.join("Ana", "Vex Marlow")
    new_page(gm, "Map", picture=drawing(size=(800, 600)))
    gm.tap("Show to everyone")
    sees_picture(viewer(ana), "Map", 800)
    touch = ana.page.context.new_cdp_session(ana.page)
    for kind, apart in [("touchStart", 40), ("touchMove", 80), ("touchMove", 120), ("touchEnd", 0)]:
        fingers = [{"x": 195 + side * apart, "y": 400, "id": side + 1} for side in (-1, 1) if apart]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    gm.field("What the table reads").fill("North is up")
    expect(viewer(ana)).to_contain_text("North is up")
    assert round(viewer(ana).get_by_role("img").bounding_box()["width"]) == 3 * 390
    expect(viewer(ana).locator(".spot")).to_have_count(0)


def test_a_picture_is_dropped_pasted_or_photographed_and_a_bad_one_is_refused(evening):
    gm, ana = evening.host(), evening.join("Ana", "Vex Marlow")
    new_page(gm, "Map")
    for kind, width in [("drop", 100), ("paste", 200)]:
        data = base64.b64encode(drawing(size=(width, 50))).decode()
        gm.page.locator("#page-heading").evaluate(DROP_OR_PASTE, [kind, data])
        sees_picture(gm.page, "Map", width)
    gm.page.get_by_label("Picture", exact=True).set_input_files(file_of(b"<svg/>"))
    expect(gm.page.get_by_role("alert")).to_contain_text("not a picture that Tablekit reads")
    sees_picture(gm.page, "Map", 200)

    tv = evening.display()
    ana.make("Defend", 4, 4)
    ana.tab("Sheet")
    ana.tap("Change the portrait")
    ana.page.get_by_label("Take a photo").set_input_files(file_of(drawing(size=(900, 900))))
    gm.tab("Party")
    for place in (gm.tile("Vex Marlow"), gm.card("Defend"), tv.page.locator("#cast"), tv.page.locator("#latest")):
        expect(place.locator(".avatar img")).to_have_js_property("naturalWidth", 240)


def test_what_is_typed_survives_a_push_and_a_reload(evening):
    gm, ana = evening.host(), evening.join("Ana", "Vex Marlow", LAPTOP)
    new_page(ana, "Diary")
    ana.page.route("**/text", lambda route: route.abort())
    ana.field("Text").fill("Not on the server yet")
    ana.field("Message").fill("Half a whisper")
    ana.page.get_by_label("Who hears it").select_option(label="Whisper to the GM")
    gm.tab("Notebook")
    open_page(gm, "Diary")
    gm.field("Text").fill("The GM was here")
    expect(ana.page.locator("#page .prose")).to_have_text("The GM was here")
    ana.page.reload()
    expect(ana.field("Text")).to_have_value("Not on the server yet")
    ana.page.unroute("**/text")
    ana.tap("Keep both")
    expect(gm.field("Text")).to_have_value("The GM was here\n\nNot on the server yet")
    ana.tap("Send")
    expect(gm.card("whispers to the GM")).to_contain_text("Half a whisper")
    expect(ana.field("Message")).to_have_value("")


def test_the_table_tells_the_story_and_hears_it_again_next_time(evening):
    gm, ana, tv = evening.host(), evening.join("Ana", "Vex Marlow"), evening.display()
    ana.tab("Notebook")
    ana.tap("Add a veil")
    ana.field("Keep this off screen").fill("Surgery")
    ana.confirm()
    expect(ana.page.locator("#agreed-veil")).to_contain_text("Surgery")
    gm.tap("Start a session")
    ana.tab("Moves")
    ana.make("Read A Person", 1, 2)
    gm.tap("Add to the story", gm.card("Read A Person"))
    gm.field("What was said, or what happened").fill("She reads you instead.")
    gm.confirm()
    expect(tv.page.locator("#latest")).to_contain_text("She reads you instead.")
    gm.tap("End session 1")
    gm.page.get_by_role("link", name="Read the recap").click()
    gm.tap("Write the story")
    write(gm, "The story", "We were found out.")
    gm.tap("Start a session")
    for person in (ana, tv):
        expect(viewer(person)).to_contain_text(re.compile(r"Previously\s+We were found out"))


def test_a_first_visit_stays_under_100_kb_with_a_full_feed_and_notebook(evening):
    evening.host()
    ana, gm = evening.join("Ana", "Vex Marlow"), evening.remote
    for number in range(60):
        reply = gm.request(f"{gm.table}uploads/pages", {"title": f"Page {number} of the notebook", "kind": "place"})
        page = json.loads(reply.headers["HX-Trigger"])["page"]["slug"]
        gm.request(f"{gm.table}pages/{page}/audience", {"everyone": 1})
    for _ in range(25):
        gm.request(f"{ana.page.url.removeprefix(evening.server.url)}moves/act_under_pressure/make", {})
    expect(ana.page.locator("#pages li")).to_have_count(40)
    assert 50 < visits(evening, ana)["first_visit_kb"] < 100


def test_a_shown_picture_leaves_whispers_and_calls_in_sight_and_back_puts_it_away(evening):
    gm, ana = evening.host(), evening.join("Ana", "Vex Marlow")
    new_page(gm, "Map", picture=drawing())
    ana.tab("Table")
    gm.tap("Show to everyone")
    sees_picture(viewer(ana), "Map", 64)
    gm.page.get_by_label("Message").fill("Look behind you")
    gm.page.get_by_label("Who hears it").select_option(label="Whisper to Ana")
    gm.tap("Send")
    evening.remote.request(f"{ana.page.url.removeprefix(evening.server.url)}moves/defend/call", {})
    expect(ana.waiting).to_be_in_viewport(ratio=1)
    ana.button("Defend", ana.waiting).click(trial=True)
    ana.page.go_back()
    expect(viewer(ana)).to_have_count(0)
    expect(ana.card("whispers to Ana")).to_be_visible()


def test_a_whisper_to_someone_who_has_left_is_not_said_aloud(evening):
    gm, _ = evening.host(), evening.join("Ana", "Vex Marlow")
    gm.field("Message").fill("You are the traitor")
    [seat] = (hearer := gm.page.get_by_label("Who hears it")).select_option(label="Whisper to Ana")
    evening.remote.request(f"{evening.remote.table}seats/{seat}/remove", {})
    expect(hearer.locator("option")).to_have_count(1)
    expect(gm.page.locator("#composer:invalid")).to_be_visible()
