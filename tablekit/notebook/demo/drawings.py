"""The demo's pictures, drawn with Pillow. Each is the same every time."""

import math
from functools import cache
from io import BytesIO
from random import Random

from PIL import Image, ImageDraw, ImageFont

from tablekit.notebook.images import Sizes, from_upload

NIGHT, DECK, LAMP, GOLD, PAPER, INK = "#0e1024", "#27305c", "#9fd8ff", "#f3bd55", "#efe3c6", "#3a2a1a"
# The sky, suit, skin and hair of each portrait.
LOOKS = [
    ("#5541c7", "#1d1b3a", "#c68a62", "#20141a"),
    ("#c4532b", "#3a3f47", "#7c5038", "#e8e2d6"),
    ("#1d8a8f", "#f0e6d2", "#e9bf9a", "#8a3b1e"),
    ("#8a6d1f", "#14243a", "#a9c29a", "#4b5560"),
]


def _downscaled(image: Image.Image) -> Sizes:
    """Halve the image and encode it. Pillow does not antialias, so everything is drawn at twice its final size."""
    image.reduce(2).save(file := BytesIO(), "BMP")
    return from_upload(file)


def _write(pen: ImageDraw.ImageDraw, at: tuple[float, float], words: str, size: int, colour: str) -> None:
    pen.text(at, words, colour, ImageFont.load_default(size), anchor="mm", align="center", spacing=size // 2)


@cache
def portrait(number: int) -> Sizes:
    sky, suit, skin, hair = LOOKS[number % len(LOOKS)]
    pen = ImageDraw.Draw(image := Image.new("RGB", (800, 800), sky))
    pen.ellipse((90, 590, 710, 1100), suit)
    pen.rounded_rectangle((335, 470, 465, 660), 60, skin)
    pen.ellipse((225, 120, 575, 440 + 130 * (number % 2 == 0)), hair)
    pen.ellipse((260, 190, 540, 560), skin)
    pen.chord((245, 150, 555, 430), 165 + 10 * number, 335 + 10 * number, hair)
    for x in (345, 455):
        pen.circle((x, 375), 15, NIGHT)
    if number % 2:
        pen.rounded_rectangle((275, 340, 525, 405), 30, NIGHT, LAMP, 8)
    pen.arc((350, 420, 450, 490), 25, 155 - 15 * number, NIGHT, 9)
    pen.regular_polygon((560, 720, 30), 3 + number, fill=GOLD)
    return _downscaled(image)


@cache
def station() -> Sizes:
    pen, chance, middle = ImageDraw.Draw(image := Image.new("RGB", (2400, 1800), NIGHT)), Random(7), (1200, 900)
    for _ in range(260):
        pen.circle((chance.randrange(2400), chance.randrange(1800)), chance.choice((2, 2, 3, 5)), "#7f88b8")
    pen.circle(middle, 660, outline=DECK, width=90)
    for number, name in enumerate(["Dock 9", "Market", "Customs", "Gardens", "Reactor", "Cells"]):
        x, y = middle[0] + 680 * math.cos(number * math.pi / 3), middle[1] + 680 * math.sin(number * math.pi / 3)
        pen.line((middle, (x, y)), DECK, 50)
        pen.rounded_rectangle((x - 200, y - 100, x + 200, y + 100), 40, DECK, LAMP if number else GOLD, 8)
        _write(pen, (x, y), name, 80, "white")
    pen.regular_polygon((*middle, 270), 6, fill=DECK, outline=LAMP, width=8)
    _write(pen, middle, "Harbor\noffice", 80, "white")
    return _downscaled(image)


@cache
def emblem() -> Sizes:
    pen = ImageDraw.Draw(image := Image.new("RGB", (1600, 900), "#2a0f1c"))
    for radius, glow in ((400, "#3a1322"), (310, "#521a2a"), (230, "#742133")):
        pen.circle((800, 480), radius, glow)
    pen.circle((800, 170), 60, outline=GOLD, width=16)
    pen.polygon([(690, 330), (910, 330), (880, 670), (720, 670)], "#e8445c", GOLD, 14)
    pen.polygon([(770, 220), (830, 220), (950, 335), (650, 335)], GOLD)
    pen.rounded_rectangle((690, 660, 910, 720), 16, GOLD)
    pen.ellipse((765, 450, 835, 600), PAPER)
    return _downscaled(image)


@cache
def warrant() -> Sizes:
    pen = ImageDraw.Draw(image := Image.new("RGB", (1400, 1800), PAPER))
    pen.rectangle((60, 60, 1340, 1740), outline=INK, width=12)
    _write(pen, (700, 290), "WANTED", 260, INK)
    pen.polygon([(250, 830), (620, 700), (820, 540), (880, 700), (1150, 790), (880, 880), (800, 1040), (620, 890)], INK)
    _write(pen, (700, 1300), "The freighter MAGPIE\nand all who fly her", 100, INK)
    _write(pen, (700, 1590), "Reward: 40 cred", 120, "#a3202f")
    return _downscaled(image)
