"""Photograph screens, and save them side by side as one small picture."""

import base64
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser

from tests.support.browsers import Person

IMAGES_LOADED = "[...document.images].every((image) => image.complete || !image.checkVisibility())"
FRAME = """<style>
body {{ margin: 0; background: #12131c }}
main {{ display: flex; gap: 28px; width: max-content; padding: 28px }}
main {{ background: linear-gradient(135deg, #2a2152, #12131c) }}
img {{ height: {height}px; border: 7px solid #050508; border-radius: 22px; box-shadow: 0 12px 40px #000a }}
</style><main>{images}</main>"""


def shot(person: Person) -> bytes:
    person.page.mouse.move(0, 0)
    person.page.wait_for_function(f"() => {IMAGES_LOADED}")
    return person.page.screenshot(animations="disabled")


class Album:
    def __init__(self, browser: Browser, folder: Path) -> None:
        self.browser, self.folder = browser, folder

    def save(self, name: str, *shots: bytes, height: int = 700) -> None:
        images = "".join(f'<img src="data:image/png;base64,{base64.b64encode(each).decode()}">' for each in shots)
        with self.browser.new_page() as page:
            page.set_content(FRAME.format(height=height, images=images))
            framed = page.locator("main").screenshot()
        Image.open(BytesIO(framed)).save(self.folder / f"{name}.webp", quality=82, method=6)
