"""Make every picture in docs/pictures/ from the running app: `make screenshot`."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from docs.screenshot import scenes
from docs.screenshot.album import Album
from tests.support.browsers import Evening, find_chromium, launch
from tests.support.server import Server

PICTURES = Path(__file__).parents[1] / "pictures"


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        sync_playwright() as playwright,
        Server(Path(scratch) / "data") as server,
    ):
        browser = launch(playwright, find_chromium(playwright))
        evening = Evening(browser, server, color_scheme="dark", device_scale_factor=2)
        scenes.play(evening, Album(browser, PICTURES))
        evening.close()


if __name__ == "__main__":
    main()
