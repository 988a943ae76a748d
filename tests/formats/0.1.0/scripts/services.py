"""A program that uses nothing but the Python interface of 0.1.0. It is run with a migrated database."""

from moves.engine.dice import RealDice
from moves.engine.draft import Plan
from moves.models import Prompt, Roll
from moves.rulesets import bundled_sources, game_of, pin
from moves.services import adopting, arriving, calling, creating, judging, making, posting, prompts, sessions, undoing
from sheets.journal import Tap
from sheets.loading import load_sheets
from sheets.models import Campaign
from sheets.refusal import Refusal
from sheets.services import characters, clocks, doors, entries, gear, keeping, numbers, seats, texts

seat = seats.open_campaign(name="Scripted", ruleset=pin(bundled_sources()["space-opera"]))
gm, ana, ben = Tap(seat), *(Tap(seats.join(campaign=seat.campaign, name=name)) for name in ("Ana", "Ben"))
vex = characters.created_by(creating.take_ready_made(ana, key="vex"))
brakka = characters.created_by(creating.take_ready_made(ben, key="brakka"))
assert game_of(seat.campaign.ruleset_id).moves["defend"].stat == "rugged"


def sheet(sheet_id):
    return load_sheets(Campaign.objects.get(pk=seat.campaign_id))[sheet_id]


sessions.start_session(gm)
roll = making.make_move(ana, sheet_id=vex, move="read_a_person", plan=Plan(extra=1), dice=RealDice([2, 2])).roll
assert (roll.tier, roll.faces, roll.facts["total"], sheet(vex).value("experience")) == ("miss", [2, 2], 6, 1)

helping = {"move": "help_or_interfere", "plan": Plan({"way": "help"}), "dice": RealDice([5, 5])}
making.make_move(ben, sheet_id=brakka, reacts_to=roll.slug, **helping)
assert (Roll.objects.get(pk=roll.pk).tier, sheet(vex).value("experience")) == ("weak", 0)

question = Prompt.objects.get(roll=roll, present=True)
answer = prompts.answer(ana, prompt=question.slug, replies={"questions": ["hiding"]})
assert [note.text for note in answer.notes.all()] == ["What are you keeping from me?"]
judging.close_roll(gm, roll=roll.slug)

calling.call_for_roll(gm, sheet_id=vex, move="defend")
assert Prompt.objects.get(character_id=vex, present=True).moves == ["defend"]
assert posting.roll_dice(ana, sheet_id=vex, text="2d4 + 1", dice=RealDice([1, 4])).roll.facts["total"] == 6

undoing.take_back(ana, event=numbers.adjust_number(ana, sheet_id=vex, key="cred", by=5).slug)
assert sheet(vex).tracks["cred"].value == 2
numbers.set_number(ana, sheet_id=vex, key="cred", value=0)
try:
    making.make_move(ana, sheet_id=vex, move="bribe_someone")
    raise AssertionError("A bribe needs cred")
except Refusal:
    making.make_move(Tap(seat, override=True), sheet_id=vex, move="bribe_someone")
assert [each.label for each in sheet(vex).modifiers] == ["Bribe"]

gear.add_gear(ana, sheet_id=vex, name="Rope")
entries.add_bond(ana, sheet_id=vex, other_id=brakka, text="Friends")
texts.save_text(ana, sheet_id=vex, key="look", text="Tall", base=0)
clocks.add_clock(gm, name="Doom", segments=4)
doors.rename_seat(gm, seat_id=ben.seat.id, name="Benno")
adopting.adopt_rules(gm, source=bundled_sources()["space-opera"] + "# Ours\n", replacing=seat.campaign.ruleset_id)
assert (sheet(vex).gear[-1].name, sheet(vex).bonds[0].text, sheet(vex).texts["look"].text) == (
    "Rope",
    "Friends",
    "Tall",
)

actor = {"name": "Zoë", "type": "character", "system": {"stats": {"cool": {"label": "Cool", "value": 2}}}}
assert sheet(characters.created_by(arriving.import_actor(ben, actor=actor))).value("cool") == 2

sessions.end_session(gm)
keeping.delete_campaign(campaign=seat.campaign)
keeping.purge_campaign(campaign=seat.campaign)
assert not Campaign.objects.filter(name="Scripted").exists()
