from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.arranged import ArrangedEvening
from tests.support.browsers import find_chromium, launch
from tests.support.server import Server

expect.set_options(timeout=10_000)


# Not for the whole session: while Playwright runs its event loop, Django refuses to use the database.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        if not (path := find_chromium(playwright)):
            pytest.skip("Browser tests need Chromium or Chrome: install one, or run `playwright install chromium`.")
        yield launch(playwright, path)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("browsers") / "data") as running:
        yield running


@pytest.fixture
def evening(browser, server):
    with closing(ArrangedEvening(browser, server)) as evening:
        yield evening


@pytest.fixture
def evening_alone(browser, tmp_path):
    """An evening on a server of its own. A host has only one demo table, so the tests that open it cannot share."""
    with Server(tmp_path / "data") as server, closing(ArrangedEvening(browser, server)) as evening:
        yield evening
