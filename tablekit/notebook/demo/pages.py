"""The demo's pages and talk, written through the same services as a GM's."""

from moves.models import Roll
from sheets.journal import Tap
from tablekit.notebook.demo import drawings
from tablekit.notebook.images import Sizes
from tablekit.notebook.services import attachments, audience, pages, pictures, showing, story


def _page(tap: Tap, title: str, kind: str, picture: Sizes | None, text: str, secret: str = "") -> str:
    page = pages.add_page(tap, title=title, kind=kind, picture=picture, shared=True).slug
    pages.save_text(tap, page=page, part="text", text=text, base=0)
    if secret:
        pages.save_text(tap, page=page, part="secret", text=secret, base=0)
    return page


def prepare(gm: Tap, npc_id: int) -> None:
    """Write the pages of the demo's first session. Some are revealed, and some stay hidden."""
    place = _page(
        gm,
        "Tallow Station",
        "place",
        drawings.station(),
        "A wheel of docks and markets. Nothing leaves without a stamp from [[The harbormaster]].",
        "[[The Lantern Syndicate]] keeps a prisoner in the **Cells**.",
    )
    person = _page(
        gm,
        "The harbormaster",
        "person",
        drawings.portrait(3),
        "Runs [[Tallow Station]], and forgets neither a face nor a debt.",
        "Takes money from [[The Lantern Syndicate]], and wants a way out.",
    )
    faction = _page(
        gm,
        "The Lantern Syndicate",
        "faction",
        drawings.emblem(),
        "Lenders and smugglers, who light a red lamp wherever they are owed.",
        "- They want the Magpie’s cargo.\n- They have posted [[The warrant]].",
    )
    handout = _page(gm, "The warrant", "handout", drawings.warrant(), "It is pasted to every door on Dock 9.")
    attachments.add_clock(gm, page=faction, name="The Syndicate calls in its debt", segments=4)
    for page in (place, person):
        audience.set_audience(gm, page=page, everyone=True)
    attachments.set_sheet(gm, page=person, sheet_id=npc_id)
    for page in (place, handout):
        pages.pin(gm, page=page, pinned=True)
    story.begin_story(gm, number=1)
    told = "We limped into [[Tallow Station]] with a cargo that nobody would name. [[The harbormaster]] gave us a day."
    pages.save_text(gm, page=gm.seat.campaign.pages.get(session__number=1).slug, part="text", text=told, base=0)


def play(gm: Tap, party: list[tuple[Tap, int]]) -> None:
    campaign, (player, sheet_id) = gm.seat.campaign, party[0]
    for number, (tap, each) in enumerate(party):
        pictures.set_portrait(tap, sheet_id=each, picture=drawings.portrait(number))
    _page(player, "What we owe", "note", None, "- 3 cred to [[The harbormaster]]\n- One new airlock")
    person = campaign.pages.get(kind="person").slug
    attachments.add_bond(player, sheet_id=sheet_id, page=person, text="The harbormaster once lost my file on purpose.")
    roll = Roll.objects.filter(campaign=campaign).exclude(move="").latest("id")
    story.add_line(gm, roll=roll.slug, text="A red lamp comes on over Dock 9.")
    story.say(player, text="I pocket the customs stamp.", to=story.GM)
    story.say(party[1][0], text="Nobody touch the cargo until I am back.")
    showing.put_away(gm, page=campaign.pages.get(session__number=1).slug, everywhere=True)
    showing.show(gm, page=campaign.pages.get(kind="place").slug, to=showing.DISPLAY)
