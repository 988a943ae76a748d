"""What Foundry's dice, results and texts become."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moves.gamefiles import gamefile
from moves.gamefiles.converting import Report
from moves.gamefiles.foundry.game import convert
from moves.gamefiles.foundry.prose import markdown, plain
from moves.presenters.menu import menu
from moves.services import move_list
from sheets.services import numbers
from tablekit.rendering.markdown import markdown as drawn
from tests.support.cast import Table
from tests.support.foundry import files, item, results

FOUR_TIERS = """[rollResults]
failure = { range = "6-" }
partial = { range = "7-9" }
success = { range = "10-11" }
critical = { range = "12+" }
"""


def sailor(*items, config=""):
    return Table("", convert(files(*items, config=config))[0]).create("Ana", [], stats=[2, -1])


def outcomes_of(config="", **system):
    source, report = convert(files(item("Tack", rollType="salt", **system), config=config))
    move = gamefile.parse(source).moves["tack"]
    return {key: each.text for key, each in move.outcomes.items()}, move.text, report


FORMULAS = [
    ("1d8+1d4", [5, 3], 8),
    ("1d8 - 1d4 + 2", [5, 3], 4),
    ("4d6dl1", [1, 2, 3, 4], 9),
    ("2d6kl1", [2, 5], 2),
    ("1d6+@stats.salt.value", [3], 5),
    ("d6[cold] - @stats.luck.value", [3], 4),
    ("2d6*10", [1, 2], 30),
]


@pytest.mark.parametrize(("formula", "faces", "total"), FORMULAS)
def test_a_formula_is_rolled_as_written_wherever_it_stands(db, formula, faces, total):
    own = item("Tack", rollType="formula", rollFormula=formula)
    ana = sailor(own, config=f'[character.attributesTop.oar]\ntype = "Roll"\ndefault = "{formula}"')
    assert ana.makes("tack", *faces).card.total == total
    assert ana.makes("oar", *faces).card.total == total
    ben = sailor(item("Tack", rollType="luck"), config=f'rollFormula = "{formula}"')
    assert ben.makes("tack", *faces).card.total == total - 1


def test_the_part_of_a_formula_that_cannot_be_read_is_reported():
    report = convert(files(item("Tack", rollType="formula", rollFormula="2d6 + floor(@x / 2)")))[1]
    assert "Could not read part of a formula, and rolls without it: “Tack: +floor(@x/2)”." in report


def test_a_prompt_asks_for_its_number(db):
    assert sailor(item("Tack", rollType="prompt")).makes("tack", 3, 3, modifier=-2).card.total == 4


@pytest.mark.parametrize(("modifier", "total"), [("adv", 12), ("dis", 7)])
def test_a_toggle_brings_advantage_or_disadvantage_to_its_own_stat(db, modifier, total):
    config = f'statToggle = {{ label = "Shaken", modifier = "{modifier}" }}'
    ana = sailor(item("Tack", rollType="salt"), item("Bet", rollType="luck"), config=config)
    numbers.set_flag(ana.tap, sheet_id=ana.id, key="salt_toggled", on=True)
    assert ana.makes("tack", 1, 4, 6).card.total == total
    assert ana.makes("bet", 1, 4).card.total == 4


@pytest.mark.parametrize(
    "keys", [("miss", "weakHit", "strongHit"), ("miss", "weak-hit", "strong-hit"), ("6-", "7-9", "10+")]
)
def test_results_under_other_keys_find_their_tiers(keys):
    said = outcomes_of(moveResults=results(**dict(zip(keys, ("Sunk.", "Wet.", "Dry."), strict=True))))[0]
    assert said == {"failure": "Sunk.", "partial": "Wet.", "success": "Dry."}


def test_a_result_with_no_tier_joins_the_description_and_is_reported():
    _, text, report = outcomes_of(moveResults=results(success="Dry.", critical="Adored."))
    assert text == "About Tack.\n\n**critical** Adored."
    assert report.groups["Put results that fit no tier into the description of"] == ["Tack"]


def test_no_card_is_blank_and_a_hit_has_its_options():
    texts = results(failure="", partial="Ask one.", success="Ask two.", critical="")
    said = outcomes_of(FOUR_TIERS, moveResults=texts, choices="<ul><li>Who?</li><li>Why?</li></ul>")[0]
    assert said["partial"] == "Ask one.\n\n- Who?\n- Why?"
    assert said["critical"] == said["success"] == "Ask two.\n\n- Who?\n- Why?"
    assert said["failure"].startswith("About Tack.")


def test_uses_start_full_and_can_be_spent_and_undone(db):
    ana = sailor(item("Flare", uses=3))

    def left():
        return menu(ana.table.game, ana.sheet, ana.table.sheets)["Moves"][0].count

    assert left() == 3
    spent = move_list.adjust_counter(ana.tap, sheet_id=ana.id, move="flare", by=-1)
    assert left() == 2
    ana.undoes(spent)
    assert left() == 3
    for _ in range(3):
        move_list.adjust_counter(ana.tap, sheet_id=ana.id, move="flare", by=-1)
    assert left() == 0


@pytest.mark.parametrize(
    ("html", "shown"),
    [
        ("<b>If you </b><i><b>Tack</b></i><b>,</b> go", "<strong>If you</strong> <em><strong>Tack</strong></em>, go"),
        ("<b>Note:</b>wet", "<strong>Note</strong>:wet"),
        ("<b>one</b><b>two</b> 2*3", "<strong>onetwo</strong> 2*3"),
        ("roll+<strong>Salt</strong>.", "roll+<strong>Salt</strong>."),
    ],
)
def test_bold_and_italics_that_touch_are_drawn_without_asterisks(html, shown):
    assert drawn(markdown(f"<p>{html}</p>")).strip() == f"<p>{shown}</p>"


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["{}", "<b>{}</b>", "<i>{}</i>", "<i><b>{}</b></i>"]),
            st.text("ab ,“(:", min_size=1, max_size=4),
        )
    )
)
def test_no_mix_of_bold_and_italics_shows_an_asterisk_or_loses_a_letter(runs):
    shown = re.sub("<[^>]*>", "", drawn(markdown("".join(tags.format(words) for tags, words in runs))))
    assert "".join(shown.split()) == "".join(words for _, words in runs).replace(" ", "")


def test_a_link_shows_its_label_or_the_name_of_its_thing_or_nothing():
    links = "<p>@UUID[Item.Tack]{Turn}, @UUID[Compendium.sea.deck.Item.Tack], @Item[Rope].@UUID[Item.lost] {@x}</p>"
    game = gamefile.parse(convert(files(item("Tack"), item("Jibe", description=links)))[0])
    assert game.moves["jibe"].text == "Turn, Tack, Rope. { @x}"


def test_a_text_field_gets_plain_text():
    assert plain("<h2>Look</h2><ul><li><b>Tall</b> *</li><li>Tired</li></ul>") == "Look\n\n• Tall *\n• Tired"
    assert plain("<table><tr><th>Who</th><th>Why</th></tr><tr><td>Mo</td><td></td></tr></table>") == "Who · Why\nMo"


def test_a_long_description_of_gear_is_whole_in_the_rules_and_its_tags_are_words():
    net = item("Net", "equipment", f"<p>{'Knots. ' * 40}</p>", tags=json.dumps([{"value": "SEA.Tags.wet.value"}]))
    game = gamefile.parse(convert(files(net))[0])
    assert game.rules[0].text.count("Knots") == 40
    assert game.shop["character:net"].tags == ["wet"]


def test_a_report_gathers_names_in_one_line_and_keeps_them_all():
    report = Report()
    for name in "ABCDEA":
        report.note("Left out maps", name)
    report.add("One more thing.")
    assert report == ["Left out maps (5): “A”, “B”, “C” and 2 more.", "One more thing."]
    assert report.folded == {"Left out maps": list("ABCDE")}
    assert report.in_full()[0] == "Left out maps: “A”, “B”, “C”, “D”, “E”."
