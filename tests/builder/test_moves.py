import pytest

from moves.gamefiles.trials.play import Trial
from tablekit.builder.forms.effects import EFFECTS
from tablekit.builder.views import BLANK
from tests.support.cast import Table
from tests.support.drafts import Draft

TYPED = {
    "Give an item": {"Item": "Rope"},
    "Add a record": {"Called": "Home"},
    "Say a line on the card": {"The line": "Oh."},
}


def test_a_move_with_a_cost_a_target_and_an_effect_plays(draft):
    draft.opens("moves/+").fills({"Name": "Patch Up", "With": "A stat that the player picks"})
    draft.taps("Add a cost").fills({"Spend": "Experience", "How much": "2"})
    draft.taps("Pick someone at the table", "f-before").fills({"The question": "Whom?", "Character": True})
    draft.taps("Change a number", "f-outcomes-strong").fills({"The question": "Who?", "For": "The pick “Who?”"})
    draft.fills({"By": "−2"}).done()
    trial = Trial.of(draft.game, "patch_up", {"experience": 3, "mind": 2, "ally.harm": 3})
    trial.make("patch_up", {"stat": "mind", "pick_2": "ally"}, [4, 4])
    assert (trial.table.value("experience"), trial.table.value("ally.harm")) == (1, 1)
    source = draft.source
    assert draft.opens("moves/patch_up").done().source == source


@pytest.mark.parametrize("kind", [each.caption for each in EFFECTS])
def test_every_effect_does_something_in_the_preview(draft, kind):
    draft.opens("sheets/character/flags/+").fills({"Name": "Shaken"})
    draft.opens("sheets/character/records/+").fills({"Name": "Vow"})
    draft.opens("moves/+").fills({"Name": "Try", "It rolls": "No roll"})
    without = draft.taps("Try", "preview").text_of("tried-1")
    draft.taps(kind, "f-steps").fills(TYPED.get(kind, {}))
    assert draft.errors == {}
    assert len(draft.text_of("tried-1")) > len(without)


def test_the_preview_asks_a_question_after_the_dice_and_applies_the_answer(draft):
    draft.opens("moves/size_it_up").taps("Pick from a list", "f-steps").fills({"The question": "Price?"})
    assert draft.send("open ").errors == {"": "Add the options to pick from."}
    draft.taps("Add an option").fills({"Option": "Time"}).taps("Add an option").fills({"Option": "Blood"})
    draft.taps("Deal harm", "f-steps-new1_pick_from_a_list").taps("Roll", "preview")
    draft.form.xpath("//input[@value='blood']")[0].checked = True
    assert "Blood" in draft.taps("Answer", "preview").text_of("card-tried")
    assert draft.form.get_element_by_id("preview-harm").get("aria-label") == "Harm: 1"


def test_the_preview_refuses_what_the_table_would(draft):
    draft.opens("moves/size_it_up").taps("Add a cost").taps("Roll", "preview")
    assert "Harm" in draft.text_of("tried-refusal")
    assert "Size It Up" in draft.taps("Raise Harm", "preview").taps("Roll", "preview").text_of("card-tried")


def test_steps_that_no_form_shows_stay_in_their_place(db):
    draft = Draft(Table("cairn"))
    before = draft.document["moves"]["swap_abilities"]
    draft.opens("moves/swap_abilities").taps("Say a line on the card", "f-steps").fills({"The line": "Done."})
    assert 'do = "let"' in draft.text_of("editor")
    assert draft.done().document["moves"]["swap_abilities"] == before | {"steps": [*before["steps"], {"say": "Done."}]}


def test_a_playbook_gets_moves_and_takes_them_with_it(draft):
    before = draft.document
    draft.opens("playbooks/+").fills({"Name": "Medic", "Experience starts at": "2"})
    for name in ("Stitch", "Triage"):
        draft.opens("moves/+").fills({"Name": name, "Playbook": "Medic"})
    draft.opens("playbooks/medic").fills({"Triage": False}).done()
    book = draft.game.playbooks["medic"]
    assert (book.moves, book.numbers) == (["stitch"], {"experience": 2})
    assert draft.game.ready_made["ash"].playbooks == ["medic"]
    draft.opens("playbooks/medic").taps("Remove this playbook and its moves")
    assert draft.document == before


def test_ready_made_characters_that_no_longer_fit_are_named_as_they_go(table):
    draft = Draft(table)
    draft.opens(f"playbooks/{draft.game.ready_made['vex'].playbooks[0]}").taps("Remove this playbook and its moves")
    assert "no longer fit, and are gone: Vex Marlow." in draft.text_of("notice")
    assert "brakka" in draft.game.ready_made


@pytest.mark.parametrize(
    ("typed", "rows"),
    [
        ("Rain\n\n Sun: at last \n", ["Rain", "Sun: at last"]),
        ("1–4: Rain\n5-6. Sun", {"1-4": "Rain", "5-6": "Sun"}),
        ("1-3 Copper\n4 A gem", {"1-3": "Copper", "4": "A gem"}),
        ("10 coins\n20 coins", ["10 coins", "20 coins"]),
    ],
)
def test_a_table_is_typed_one_row_to_a_line(draft, typed, rows):
    draft.opens("tables/+").fills({"Name": "Weather", "Rows": typed}).done()
    assert draft.document["tables"]["weather"] == {"name": "Weather", "rows": rows}


def test_a_gap_in_a_table_is_shown_at_its_rows(draft):
    assert "3" in draft.opens("tables/+").fills({"Name": "Weather", "Rows": "1-2: Rain\n4-6: Sun"}).errors["Rows"]


def test_the_review_names_all_that_is_new_or_gone(draft):
    draft.opens("playbooks/+").fills({"Name": "Medic"}).opens("rolls/+").fills({"Name": "Save"})
    draft.opens("sheets/+").fills({"Name": "Ship"}).opens("tables/complications").taps("Remove this table")
    review = draft.post("finish").text
    for line in ["Medic is new.", "Complications is gone.", "The sheet Ship is new.", "The save roll is new."]:
        assert line in review


def test_an_amount_can_be_dice_and_become_a_number_again(draft):
    draft.opens("moves/size_it_up").taps("Deal harm", "f-steps").fills({"How much": "lots"})
    assert draft.errors == {"How much": "Give a whole number other than 0, or dice such as d6 or 2d4+1."}
    draft.fills({"How much": "D4 + 1"}).taps("Change a number", "f-steps").fills({"By": "−d6"}).done()
    trial = Trial.of(draft.game, "size_it_up", {})
    trial.make("size_it_up", {}, [4, 4, 3, 1])
    assert trial.table.value("harm") == 3
    assert draft.opens("moves/size_it_up").control("By").value == "-d6"
    steps = draft.fills({"By": "2"}).done().document["moves"]["size_it_up"]["steps"]
    assert [step["do"] for step in steps] == ["roll", "harm", "adjust"]
    assert steps[-1]["by"] == 2


def test_two_moves_of_one_sheet_cannot_share_a_name(draft):
    assert draft.opens("moves/+").fills({"Name": "size it up"}).errors == {
        "Name": "The same sheet has a move of that name already."
    }
    assert draft.fills({"With": "No stat", "NPC": True, "Character": False}).errors == {}


def test_a_playbook_takes_the_fields_that_only_it_had(db):
    own = 'texts.oath = { name = "Oath", playbooks = "monk" }\n'
    own += 'flags.lost = { name = "Lost", playbooks = ["monk", "spy"] }'
    source = BLANK.read_text().replace("\n\n[rolls", f"\n{own}\n\n[rolls")
    draft = Draft(Table("", source + '[playbooks]\nmonk.name = "Monk"\nspy.name = "Spy"\n'))
    spec = draft.opens("playbooks/monk").taps("Remove this playbook").game.sheets["character"]
    assert ([*spec.texts], spec.flags["lost"].playbooks) == (["notes"], ["spy"])
