"""An evening of Space Opera, which stops at each screen that the manual shows."""

import re

from playwright.sync_api import expect

from docs.screenshot.album import Album, shot
from tablekit.notebook.demo import drawings
from tablekit.notebook.images import Sizes
from tests.support.browsers import Evening, Person

MOVE = "Act Under Pressure"


def play(evening: Evening, album: Album) -> None:
    gm = evening.host()
    ben = evening.join("Ben", "Brakka Dunn")
    ana = joining(evening, album)
    cy, di = evening.join("Cy", "Oru Tessaly"), evening.join("Di", "Ilsabet Corvane")
    gm.tap("Start a session")
    add_portraits([ana, ben, cy, di])
    notebook(gm, di, album)
    set_the_scene(gm)
    cy.make("Trust Your Feelings", 5, 4)
    ben.on_tracks("Vitality box 2")
    rolling(ana, album)
    dashboard(gm, ana, ben, album)
    display(evening, album)
    builder(gm, album)


def joining(evening: Evening, album: Album) -> Person:
    ana = evening.person()
    ana.page.goto(evening.join_link)
    ana.field("Your name").fill("Ana")
    naming = shot(ana)
    ana.tap("Join")
    expect(ana.button("Play Vex Marlow")).to_be_visible()
    album.save("joining", naming, shot(ana), height=600)
    ana.tap("Play Vex Marlow")
    ana.is_live()
    return ana


def add_portraits(players: list[Person]) -> None:
    for number, player in enumerate(players):
        player.tab("Sheet")
        upload(player, "Portrait", drawings.portrait(number))
        expect(player.page.locator("#header summary img")).to_be_visible()
        player.tab("Moves")


def notebook(gm: Person, player: Person, album: Album) -> None:
    gm.tab("Notebook")
    add_page(gm, "The Lantern Syndicate", "Faction", drawings.emblem())
    gm.tap("All pages")
    add_page(gm, "Tallow Station", "Place", drawings.station())
    write(gm, "What the table reads", "A wheel of docks and markets, where nothing leaves without a stamp.")
    write(gm, "Only for the GM", "[[The Lantern Syndicate]] keeps a prisoner in the **Cells**.")
    gm.tap("Show to everyone")
    expect(player.page.get_by_role("region", name="Shown: Tallow Station")).to_be_visible()
    expect(gm.button("Stop showing")).to_be_visible()
    album.save("notebook", shot(gm), shot(player))
    gm.tap("Stop showing")
    gm.tab("Party")


def set_the_scene(gm: Person) -> None:
    gm.tap("New NPC")
    gm.field("Name").fill("The harbormaster")
    gm.confirm()
    gm.tap("New clock")
    gm.field("What it counts down to").fill("The patrol arrives")
    gm.confirm()


def rolling(player: Person, album: Album) -> None:
    player.page.reload()
    player.is_live()
    moves = shot(player)
    player.open_move(MOVE)
    expect(player.button("Real dice")).to_be_visible()
    dialog = shot(player)
    # Real dice, so that the pictures show the same result every time.
    player.roll(3, 2)
    expect(player.page.locator("#banner")).to_contain_text(MOVE)
    album.save("rolling", moves, dialog, shot(player))


def dashboard(gm: Person, roller: Person, helper: Person, album: Album) -> None:
    gm.page.reload()
    gm.is_live()
    expect(gm.card(MOVE)).to_be_visible()
    album.save("dashboard", shot(gm), height=800)
    roller.page.reload()
    roller.is_live()
    roller.tab("Sheet")
    helper.tab("Table")
    helper.tap("Help", helper.card(MOVE))
    expect(helper.dialog).to_be_visible()
    album.save("tablekit", shot(roller), shot(helper), shot(gm), height=630)


def display(evening: Evening, album: Album) -> None:
    tv = evening.display()
    expect(tv.page.get_by_text(MOVE).first).to_be_visible()
    album.save("display", shot(tv), height=540)


def builder(gm: Person, album: Album) -> None:
    gm.page.get_by_role("link", name="House rules").click()
    gm.tap(re.compile(f"^{MOVE}"), gm.page.locator("#editor"))
    expect(gm.field("Name")).to_have_value(MOVE)
    album.save("builder", shot(gm))


def add_page(gm: Person, title: str, kind: str, picture: Sizes) -> None:
    gm.tap("New page")
    gm.field("Title").fill(title)
    gm.choose(kind)
    upload(gm, "Picture", picture)
    gm.confirm()
    gm.tap("Pin")
    expect(gm.button("Unpin")).to_be_visible()


def write(person: Person, label: str, text: str) -> None:
    person.field(label).fill(text)
    expect(person.page.locator("form[data-ui-state=unsaved]")).to_have_count(0)
    person.tap("Done")


def upload(person: Person, label: str, picture: Sizes) -> None:
    file = {"name": "picture.webp", "mimeType": "image/webp", "buffer": picture.full}
    person.page.get_by_label(label, exact=True).set_input_files(file)
