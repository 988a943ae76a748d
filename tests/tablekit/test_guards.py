import logging
import re
import socket

import pytest
from django.db import transaction
from django.urls import reverse
from hypothesis import given, settings
from hypothesis import strategies as st

from tablekit.guards.logs import WithoutTokens
from tests.support.cast import browser_of
from tests.support.routes import url_of

FIELDS = [
    "value",
    "by",
    "base",
    "name",
    "text",
    "other",
    "stat",
    "label",
    "bonus",
    "move",
    "until",
    "kind",
    "seat",
    "role",
    "extra",
    "real",
    "dice",
    "die1",
    "offer",
    "on",
    "gather",
    "playbook",
    "preset",
    "segments",
    "skip",
    "before",
    "address",
    "sheet",
    "back_to",
    "pass",
    "counter",
    "boxes",
    "hold.weak",
    "outcome.weak",
    "n.harm",
    "text.look",
    "a.target",
    "a.weapon",
    "a.stat",
    "a.questions",
    "a.questions.plan",
    "a.way",
    "a.move",
    "a.death",
    "with",
    "shown",
    "wish",
    "game",
    "file",
]
JUNK = ["", " ", "0", "-1", "1", "9" * 40, "1e9", "²", "٣", "\0", "<b>{x}", "sheet:1", "gear:0", "é" * 300, "a b", "%s"]


@pytest.mark.slow
@settings(max_examples=12)
@given(changes=st.dictionaries(st.sampled_from(FIELDS), st.sampled_from(JUNK), min_size=4), own=st.sampled_from(JUNK))
def test_no_malformed_form_gets_a_500(settings, scenes, changes, own):
    for scene, routes in scenes:
        client = browser_of(scene.vex.table.gm.seat)
        client.get(reverse("host", args=[settings.READ_HOST_TOKEN()]))
        for name, (method, _, data, arguments) in routes.items():
            spoilt = dict.fromkeys(list(data)[len(changes) % 2 :], own)
            with transaction.atomic():
                reply = getattr(client, method)(url_of(name, scene, arguments), changes | data | spoilt)
                transaction.set_rollback(True)
            assert reply.status_code < 500, name


@pytest.mark.parametrize(
    ("host", "status"), [("localhost:8000", 200), (socket.gethostname(), 200), ("evil.example", 400)]
)
def test_only_this_machines_names_are_accepted(client, db, host, status):
    assert client.get("/", HTTP_HOST=host).status_code == status


def test_pages_allow_no_inline_script_and_tell_no_one_their_address(table):
    reply = browser_of(table.gm.seat).get(reverse("table", args=[table.slug]))
    policy = reply["Content-Security-Policy"]
    assert (policy.startswith("default-src 'self';"), "script-src" in policy, "eval" in policy) == (True, False, False)
    assert reply["Referrer-Policy"] == "strict-origin"
    assert not re.search(r"<script(?![^>]*src=)|\son[a-z]+=", reply.text)


def test_the_rate_limit_is_per_seat_and_not_per_address(settings, table, vex, brakka):
    settings.REQUESTS_PER_MINUTE = 3
    client, other = browser_of(vex.seat), browser_of(brakka.seat)
    replies = [client.get("/") for _ in range(4)]
    assert [each.status_code for each in replies] == [200, 200, 200, 429]
    assert "Wait a minute" in replies[-1].text
    client.cookies = other.cookies
    assert client.get("/").status_code == 200


def test_the_log_holds_no_token():
    record = logging.makeLogRecord({"msg": "Internal Server Error: /join/Ab_c-9/waiting"})
    assert WithoutTokens().format(record) == "Internal Server Error: /join/…/waiting"
