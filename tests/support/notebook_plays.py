"""Stretches of play that between them use everything in the notebook. Each pauses after every step."""

from moves.services import sessions
from sheets.services import clocks, deletion, noticeboard, seat_admin, texts
from tablekit.notebook.services import attachments, audience, pages, pictures, showing, story
from tests.support.notebook import sizes, write_page


def writing(table, vex, brakka, subject=None):
    """Most of it is done to one page, which is made here unless the screens have one open already."""
    gm = table.gm.tap
    on = {"page": subject or write_page(table.gm, "The Syndicate")}
    yield pages.save_text(gm, **on, part="text", text="They hold [[Dock 9]].", base=0)
    yield pages.save_text(gm, **on, part="secret", text="And [[Diary]].", base=0)
    yield pictures.set_picture(gm, **on, picture=sizes())
    yield audience.set_audience(gm, **on, everyone=False, seat_ids=[vex.seat.id])
    yield (dock := write_page(table.gm, "Dock 9", "Held by [[the syndicate]].", kind="place", picture=sizes("red")))
    yield texts.save_text(gm, sheet_id=table.gm.id, key="shared_notes", text="Meet at [[Dock 9]]", base=0)
    yield showing.show(gm, page=dock)
    yield showing.point(vex.tap, page=dock, x=10, y=20)
    yield pages.retitle(gm, page=dock, title="Dock 10", kind="threat")
    yield showing.put_away(vex.tap, page=dock)
    yield showing.show(gm, **on, to=brakka.seat.id)
    yield attachments.add_clock(gm, **on, name="The debt", segments=4)
    yield pages.pin(gm, **on, pinned=True)
    clock = {"clock_id": table.gm.sheet.clocks[-1].id}
    yield clocks.hide_clock(gm, **clock, hidden=False)
    yield clocks.tick_clock(gm, **clock, by=2)
    yield attachments.add_sheet(gm, **on, kind="npc")
    npc = max(table.sheets)
    yield texts.save_text(gm, sheet_id=npc, key="name", text="The boss", base=0)
    yield audience.set_audience(gm, **on, everyone=True)
    yield attachments.add_bond(vex.tap, sheet_id=vex.id, **on, text="I owe them")
    yield (diary := write_page(vex, "Diary", "I fear [[The Syndicate]]."))
    yield audience.set_audience(vex.tap, page=diary, everyone=True)
    yield showing.show(vex.tap, page=diary, to=showing.DISPLAY)
    yield pages.save_text(brakka.tap, page=diary, part="text", text="Me too.", base=1)
    yield showing.look(brakka.tap, page=dock)
    yield audience.set_audience(gm, **on, everyone=False)
    yield pages.delete_page(gm, page=dock)
    yield deletion.delete_sheet(gm, sheet_id=npc)
    yield deletion.purge_sheet(gm, sheet_id=npc)
    yield showing.put_away(gm, page=diary, everywhere=True)


def talking(table, vex, brakka):
    gm = table.gm.tap
    yield sessions.start_session(gm)
    yield noticeboard.agree(vex.tap, kind="veil", text="Surgery")
    yield (roll := vex.makes("read_a_person", 4, 4))
    yield pictures.set_portrait(vex.tap, sheet_id=vex.id, picture=sizes("gold"))
    yield (line := story.add_line(gm, roll=roll.roll.slug, text="She is lying."))
    yield story.add_line(brakka.tap, roll=roll.roll.slug, text="I knew it.")
    yield table.gm.undoes(line)
    yield vex.undoes(story.say(vex.tap, text="Oops"))
    yield story.say(vex.tap, text="I take the key", to=story.GM)
    yield story.say(gm, text="You are followed", to=brakka.seat.id)
    yield seat_admin.rename_seat(gm, seat_id=brakka.seat.id, name="Benedict")
    yield sessions.end_session(gm)
    yield (page := story.begin_story(brakka.tap, number=1).slug)
    yield pages.save_text(vex.tap, page=page, part="text", text="We got away.", base=0)
    yield sessions.start_session(gm)
    yield pictures.set_portrait(vex.tap, sheet_id=vex.id, picture=None)
