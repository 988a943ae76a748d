"""Bringing files into a campaign that is running."""

import json
import zipfile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from lxml import html

from moves.gamefiles import gamefile
from sheets.domain import limits
from tests.support.cast import browser_of
from tests.support.foundry_modules import as_bytes, module, move, zipped
from tests.support.remote import Remote


def send(table, **fields):
    return browser_of(table.gm.seat).post(reverse("import_rules", args=[table.slug]), fields)


def previewed(reply):
    return gamefile.parse(html.fromstring(reply.text).xpath("//input[@name='source']/@value")[0])


def test_files_are_added_to_the_game_unless_it_is_to_be_replaced(table):
    added = previewed(send(table, file=SimpleUploadedFile("fen.zip", zipped(module()))))
    assert added.title == "Space Opera"
    assert {"defend", "pole_on"} <= set(added.moves)
    replaced = previewed(send(table, file=SimpleUploadedFile("fen.zip", zipped(module())), how="replace"))
    assert replaced.title == "Fen Folk"
    assert set(replaced.moves) == {"pole_on"}


def test_two_files_of_one_name_are_both_read(table):
    files = [SimpleUploadedFile("moves.db", as_bytes(move(name))) for name in ("Pole On", "Bail")]
    assert {"pole_on", "bail"} <= set(previewed(send(table, file=files)).moves)


@pytest.mark.parametrize("listing", ["[", json.dumps([["a", [["", 9]]]]), json.dumps([["a", [["", 3], ["/b", -1]]]])])
def test_a_listing_that_does_not_fit_its_files_is_refused(table, listing):
    assert "Pick them again" in send(table, listing=listing, bundle=SimpleUploadedFile("blob", b"{}")).text


def test_a_gm_who_is_not_the_host_has_a_lower_limit(table, monkeypatch):
    monkeypatch.setattr(limits, "VISITOR_MODULE", 1_000_000)
    assert "over 1 MB" in send(table, file=SimpleUploadedFile("fen.zip", bytes(1_000_001))).text


@pytest.mark.slow
def test_the_server_lets_a_large_module_through_from_a_seat_and_only_there(server):
    gm = Remote(server).host()
    ana = Remote(server).join(gm, "Ana", "vex")
    large = zipped(module(**{"art/map.png": bytes(21_000_000)}), compression=zipfile.ZIP_STORED)
    assert "Pole On" in gm.upload(f"{gm.table}house-rules/import", large).text
    assert "Only the GM" in ana.upload(f"{gm.table}house-rules/import", large).text
    assert ana.request(f"{gm.table}house-rules/preview", {"text": "x" * limits.BODY}).status == 413
    assert "Only the GM" in ana.request(f"{gm.table}house-rules", {"text": "x" * limits.BODY}).text
    assert ana.request(f"{gm.table}house-rules", {"text": "x" * limits.GAME_FORM}).status == 413
    assert ana.upload(f"{gm.table}characters/import?preview=1", b" " * limits.BODY + b"{}").status == 422
