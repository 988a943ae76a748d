import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from sheets.domain import limits
from sheets.domain.refusal import NotYours, Refusal
from sheets.models import Campaign, Change, Character, Event, Gear, Note, SeatLink, Text
from sheets.services import deletion, gear, seat_admin, seats, texts
from tests.support import plays
from tests.support.cast import browser_of


def status(client, table, route="table", *arguments):
    return client.get(reverse(route, args=[table.slug, *arguments]), follow=True).status_code


def test_a_seat_link_changes_nothing_until_confirmed_and_then_works_once(client, table, vex):
    link = reverse("move_seat", args=[seat_admin.offer_seat(seat=vex.seat).token])
    assert "Play as Ana" in client.get(link).text
    assert status(client, table) == 403
    assert "Vex Marlow" in client.post(link, follow=True).text
    assert Client().post(link).status_code == 404


def test_a_seat_link_runs_out(client, vex):
    link = reverse("move_seat", args=[seat_admin.offer_seat(seat=vex.seat).token])
    SeatLink.objects.update(expires=timezone.now())
    assert client.post(link).status_code == 404


def test_a_token_with_only_the_right_start_opens_nothing(client, table):
    assert client.get(reverse("join", args=[table.campaign.join_token[:-1]])).status_code == 404


def test_a_removed_seat_loses_its_way_in_and_leaves_its_character(table, vex):
    client = browser_of(vex.seat)
    seat_admin.remove_seat(table.gm.tap, seat_id=vex.seat.id)
    assert (status(client, table), vex.sheet.seat_id) == (403, None)


def test_the_gms_role_can_be_handed_over_but_not_left_empty(table, vex):
    with pytest.raises(Refusal, match="needs a GM"):
        seat_admin.set_gm(table.gm.tap, seat_id=table.gm.seat.id, is_gm=False)
    seat_admin.set_gm(table.gm.tap, seat_id=vex.seat.id, is_gm=True, step_down=True)
    assert [status(browser_of(each.seat), table, "manage") for each in (vex, table.gm)] == [200, 403]


def test_resetting_a_link_ends_the_old_one_and_closing_keeps_newcomers_out(client, table, vex):
    old = table.campaign
    for link in ("join", "display"):
        seat_admin.reset_link(table.gm.tap, link=link)
        assert client.get(reverse(link, args=[getattr(old, f"{link}_token")])).status_code == 404
    seat_admin.set_joining(table.gm.tap, is_open=False)
    with pytest.raises(Refusal, match="closed"):
        seats.join(campaign=table.campaign, name="Eve")
    assert status(browser_of(vex.seat), table) == 200


def test_a_deleted_sheet_comes_back_whole_or_is_purged_for_good(table, vex):
    texts.save_text(vex.tap, sheet_id=vex.id, key="notes", text="A secret", base=0)
    vex.gains("Secret diary", quantity=2)
    roll, before = vex.makes("act_under_pressure", 1, 1), vex.sheet
    deletion.delete_sheet(vex.tap, sheet_id=vex.id)
    with pytest.raises(NotYours):
        vex.adjusts("cred", 1)
    deletion.restore_sheet(table.gm.tap, sheet_id=vex.id)
    assert vex.sheet == before
    deletion.delete_sheet(vex.tap, sheet_id=vex.id)
    deletion.purge_sheet(table.gm.tap, sheet_id=vex.id)
    assert "ecret" not in str([list(model.objects.values()) for model in (Text, Gear, Note, Change)])
    table.gm.undoes(roll)
    with pytest.raises(Refusal, match="not among the deleted"):
        deletion.restore_sheet(table.gm.tap, sheet_id=vex.id)


def test_a_deleted_campaign_comes_back_or_is_purged_for_good(table, vex, brakka):
    list(plays.rolling(table, vex, brakka))
    with pytest.raises(Refusal, match="Delete the campaign first"):
        deletion.purge_campaign(campaign=table.campaign)
    for deleted, expected in [(True, 403), (False, 200), (True, 403)]:
        deletion.delete_campaign(campaign=table.campaign, deleted=deleted)
        assert status(browser_of(vex.seat), table) == expected
    deletion.purge_campaign(campaign=table.campaign)
    assert not any(model.objects.exists() for model in (Campaign, Character, Event, Change))


def test_each_limit_refuses_one_more_and_says_so(monkeypatch, table, vex):
    for name, most in [("ENTRIES", len(vex.sheet.gear)), ("SEATS", 2), ("SHEETS", 2)]:
        monkeypatch.setattr(limits, name, most)
    for one_more in (
        lambda: gear.add_gear(vex.tap, sheet_id=vex.id, name="Rope"),
        lambda: seats.join(campaign=table.campaign, name="Eve"),
        lambda: table.add("npc", "Thug"),
    ):
        with pytest.raises(Refusal, match="which is the limit"):
            one_more()
    texts.save_text(vex.tap, sheet_id=vex.id, key="notes", text="x" * 20_000, base=0)
    with pytest.raises(Refusal, match="20,000 characters"):
        texts.save_text(vex.tap, sheet_id=vex.id, key="notes", text="x" * 20_001, base=1)
