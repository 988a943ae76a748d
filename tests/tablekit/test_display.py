"""What the display shows, and when."""

from django.urls import reverse
from lxml import html

from moves.services import corrections, free_dice
from tests.support.cast import browser_of


def on_the_display(client, table, region):
    page = client.get(reverse("display", args=[table.campaign.display_token]))
    return " ".join(html.document_fromstring(page.text).get_element_by_id(region).text_content().split())


def test_the_display_shows_the_join_code_only_while_the_gm_has_it_on(client, table):
    for shown in ("1", ""):
        browser_of(table.gm.seat).post(reverse("show_join_code", args=[table.slug]), {"value": shown})
        display = client.get(reverse("display", args=[table.campaign.display_token])).text
        assert ("QR code" in display, "<button" in display, table.campaign.join_token in display) == (
            bool(shown),
            False,
            False,
        )


def test_the_display_shows_a_secret_roll_that_is_revealed_after_later_ones(client, table, vex):
    secret = free_dice.roll_dice(table.gm.tap, sheet_id=table.gm.id, text="d20 # the ambush", secret=True)
    vex.makes("act_under_pressure", 4, 4)
    corrections.reveal_roll(table.gm.tap, roll=secret.roll.slug)
    assert "the ambush" in on_the_display(client, table, "latest")


def test_the_display_keeps_a_dead_character_until_their_player_has_another(client, table, vex):
    vex.becomes("dead")
    assert "Vex Marlow Dead" in on_the_display(client, table, "cast")
    table.seat("Ana", "oru", vex.seat)
    assert "Vex" not in on_the_display(client, table, "cast")


def test_the_display_says_when_a_session_begins_and_ends(client, table, vex):
    table.starts_a_session()
    assert "Session 1 begins" in on_the_display(client, table, "latest")
    vex.makes("act_under_pressure", 4, 4)
    assert "Act Under Pressure" in on_the_display(client, table, "latest")
    table.ends_the_session()
    assert "Session 1 ends" in on_the_display(client, table, "latest")
