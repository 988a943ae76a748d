import pytest
from django.test import Client
from django.urls import reverse

from sheets.models import SeatRequest
from sheets.services import seats


@pytest.fixture
def link(table):
    return reverse("join", args=[table.campaign.join_token])


def test_a_double_tap_on_join_takes_one_seat(table, link):
    for _ in range(2):
        assert Client().post(link, {"name": "Ana", "request_key": "the-same-tap-twice"}).status_code == 302
    assert [seat.name for seat in table.campaign.seats.all()] == ["GM", "Ana"]


@pytest.mark.parametrize(
    ("name", "reason"), [(" ", "cannot be empty"), ("ANA", "tap the name"), ("gm", "another name")]
)
def test_a_bad_name_is_explained_and_kept(client, vex, link, name, reason):
    page = client.post(link, {"name": name}).text
    assert reason in page
    assert f'value="{name}"' in page


@pytest.mark.parametrize(("approved", "status"), [(True, 200), (False, 403)])
def test_a_returning_player_gets_in_only_once_the_gm_approves(client, table, vex, link, approved, status):
    sheet = reverse("play", args=[table.slug, vex.id])
    for _ in range(2):
        assert "Waiting for the GM" in client.post(f"{link}/seats/{vex.seat.id}", follow=True).text
    assert client.get(sheet).status_code == 403
    seats.decide_request(table.gm.tap, request_id=SeatRequest.objects.get().id, approved=approved)
    client.get(f"{link}/waiting")
    assert client.get(sheet).status_code == status


def test_nobody_can_ask_for_the_gms_seat(client, table, link):
    assert client.post(f"{link}/seats/{table.gm.seat.id}").status_code == 404
