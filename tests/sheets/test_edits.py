import pytest

from sheets.domain.refusal import NotYours, Refusal
from sheets.journal.wake import woken
from sheets.models import Change, Event, Note
from sheets.services import entries, numbers, texts


@pytest.mark.parametrize(("typed", "value"), [("+2", 2), (" 2 ", 2), ("−1", -1), ("– 3", -3), ("0", 0)])
def test_a_number_is_read_as_it_was_meant(vex, typed, value):
    assert vex.has(cool=typed)["cool"] == value


@pytest.mark.parametrize(
    ("key", "typed", "reason"),
    [
        ("cool", "99", r"Cool must be between −3 and \+3"),
        ("cool", "", "Cool must be a whole number"),
        ("cool", "1.5", "whole number"),
        ("wounds", "4", "Wounds must be between 0 and 3"),
        ("cred", "-1", "Cred must be between 0"),
        ("luck", "1", "no such stat or track"),
    ],
)
def test_a_bad_number_is_refused_and_changes_nothing(vex, key, typed, reason):
    before, events = vex.sheet, Event.objects.count()
    with pytest.raises(Refusal, match=reason):
        vex.has(**{key: typed})
    assert (vex.sheet, Event.objects.count()) == (before, events)


def test_steps_stop_at_a_tracks_ends(vex):
    vex.adjusts("vitality", 9)
    vex.adjusts("cred", -9)
    assert (vex["vitality"], vex["wounds"], vex["cred"]) == (3, 0, 0)


def test_the_history_tells_what_a_step_really_did(vex):
    said = [note.text for by in (9, 1) for note in vex.adjusts("cool", by).notes.all()]
    assert said == ["Cool +2", "Cool can go no higher"]


def test_players_edit_their_own_and_the_partys_sheets_and_the_gm_any(table, vex, brakka):
    ship, thug = table.add("vehicle", "Magpie"), table.add("npc", "Thug")
    numbers.adjust_number(vex.tap, sheet_id=ship.id, key="damage", by=1)
    brakka.by_gm.has(cred=7)
    assert (ship["damage"], brakka["cred"]) == (1, 7)
    for other, key in [(brakka, "cred"), (thug, "armor")]:
        with pytest.raises(NotYours):
            numbers.adjust_number(vex.tap, sheet_id=other.id, key=key, by=1)


def test_text_typed_over_an_old_revision_is_refused_with_the_other_text(table, vex):
    texts.save_text(table.gm.tap, sheet_id=vex.id, key="notes", text="The GM’s", base=0)
    with pytest.raises(texts.Conflict) as conflict:
        texts.save_text(vex.tap, sheet_id=vex.id, key="notes", text="Mine", base=0)
    assert conflict.value.theirs.text == vex.sheet.texts["notes"].text == "The GM’s"


def test_the_log_never_holds_the_text(vex):
    texts.save_text(vex.tap, sheet_id=vex.id, key="notes", text="\n  I am the traitor\r\n", base=0)
    assert vex.sheet.texts["notes"].text == "\n  I am the traitor\n"
    assert "traitor" not in str([list(model.objects.values()) for model in (Event, Change, Note)])


@pytest.mark.parametrize(("name", "reason"), [("  ", "cannot be empty"), ("x" * 61, "60 characters, and this has 61")])
def test_a_bad_name_is_refused(vex, name, reason):
    with pytest.raises(Refusal, match=reason):
        texts.save_text(vex.tap, sheet_id=vex.id, key="name", text=name, base=0)


def test_listed_gear_brings_its_numbers_and_anything_else_can_be_typed(vex):
    vex.gains("Heavy pistol")
    vex.gains("Lucky spoon", harm="1", tags=" shiny,, bent ", quantity="2", equipped=True)
    spoon = vex.item("Lucky spoon")
    assert vex.item("Heavy pistol").harm == 3
    assert (spoon.harm, spoon.tags, spoon.quantity, spoon.equipped) == (1, ["shiny", "bent"], 2, True)


def test_a_bond_is_with_another_players_character(table, vex):
    for other in (vex, table.add("npc", "Lurker", hidden=True)):
        with pytest.raises(Refusal, match="another player’s character"):
            entries.add_bond(vex.tap, sheet_id=vex.id, other_id=other.id, text="Close")


def test_a_wake_that_fails_does_not_fail_the_tap(vex, django_capture_on_commit_callbacks, caplog):
    def broken(**_):
        raise OSError("Nobody is listening")

    woken.connect(broken)
    with django_capture_on_commit_callbacks(execute=True):
        vex.has(cred=9)
    woken.disconnect(broken)
    assert vex["cred"] == 9
    assert "Nobody is listening" in caplog.text
