"""Make the README's picture from the running app: `make screenshot`."""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tablekit.notebook.demo import drawings
from tablekit.notebook.images import Sizes
from tests.support.browsers import Evening, Person, find_chromium, launch
from tests.support.server import Server

FRAME = """<body style="margin:0; width:1840px; height:700px; display:flex; gap:28px; align-items:center;
justify-content:center; background:linear-gradient(135deg, #2a2152, #12131c)">
<style>img {{ height:630px; border:7px solid #050508; border-radius:22px; box-shadow:0 12px 40px #000a }}</style>{}"""


def choose(person: Person, label: str, picture: Sizes) -> None:
    file = {"name": "picture.webp", "mimeType": "image/webp", "buffer": picture.full}
    person.page.get_by_label(label, exact=True).set_input_files(file)


def play(evening: Evening) -> list[Person]:
    gm = evening.host()
    ana, ben = evening.join("Ana", "Vex Marlow"), evening.join("Ben", "Brakka Dunn")
    others = [evening.join("Cy", "Oru Tessaly"), evening.join("Di", "Ilsabet Corvane")]
    gm.tap("Start a session")
    for number, player in enumerate([ana, ben, *others]):
        player.tab("Sheet")
        choose(player, "Portrait", drawings.portrait(number))
        player.tab("Moves")
    gm.tab("Notebook")
    for title, picture in [("Tallow Station", drawings.station()), ("The Lantern Syndicate", drawings.emblem())]:
        gm.tap("New page")
        gm.field("Title").fill(title)
        gm.choose("Place" if "Station" in title else "Faction")
        choose(gm, "Picture", picture)
        gm.confirm()
        gm.tap("Pin")
        gm.tap("All pages")
    gm.tab("Party")
    others[0].make("Trust Your Feelings", 5, 4)
    ben.on_tracks("Vitality box 2")
    ana.make("Act Under Pressure", 3, 2)
    ben.tab("Table")
    ben.tap("Help", ben.card("Act Under Pressure"))
    expect(ben.dialog).to_be_visible()
    ana.tab("Sheet")
    ana.page.wait_for_timeout(500)
    return [ana, ben, gm]


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        sync_playwright() as playwright,
        Server(Path(scratch) / "d") as server,
    ):
        browser = launch(playwright, find_chromium(playwright))
        people = play(Evening(browser, server, color_scheme="dark", device_scale_factor=2))
        shots = [base64.b64encode(person.page.screenshot()).decode() for person in people]
        page = browser.new_page(viewport={"width": 1840, "height": 700})
        page.set_content(FRAME.format("".join(f'<img src="data:image/png;base64,{shot}">' for shot in shots)))
        page.screenshot(path=Path(__file__).with_name("tablekit.jpg"), quality=88)


if __name__ == "__main__":
    main()
