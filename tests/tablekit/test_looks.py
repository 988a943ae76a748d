"""A game's colours and terms."""

import re
from colorsys import hls_to_rgb
from itertools import product

import pytest
from django.conf import settings

from tablekit.rendering.markdown import markdown
from tablekit.rendering.palette import luminance, palette
from tablekit.rendering.templating import initial

SHADE = r"--(\w+): hsl\(var\(--game-hue\) calc\(var\(--tint\) \* ([\d.]+)%\) ([\d.]+)%\)"


def contrast(one, other):
    low, high = sorted([luminance(one), luminance(other)])
    return (high + 0.05) / (low + 0.05)


@pytest.mark.parametrize(("theme", "accent"), [(0, "dark"), (1, "light")])
def test_text_can_be_read_whatever_accent_a_game_has(theme, accent):
    css = (settings.ASSETS / "static/css/tokens.css").read_text().split("prefers-color-scheme")[theme]
    for channels in product(["00", "40", "80", "c0", "ff"], repeat=3):
        own = dict(re.findall(r"--([\w-]+): ([^;]+)", palette("#" + "".join(channels))))
        colours = {
            name: hls_to_rgb(int(own["game-hue"]) / 360, float(light) / 100, float(own["tint"]) * float(tint) / 100)
            for name, tint, light in re.findall(SHADE, css)
        }
        colours["accent"] = [each / 255 for each in bytes.fromhex(own[f"game-{accent}"][1:])]
        for text, ground in product(["accent", "soft", "ink"], ["page", "surface", "raised", "wash"]):
            assert contrast(colours[text], colours[ground]) >= 4.5, (channels, text, ground)


def test_the_first_use_of_a_term_explains_itself_and_text_stays_text():
    glossary = {"Hold": 'Points <to> "keep"', "Armor": "Stops harm"}
    drawn = markdown("Spend *hold* & <b>hold</b> a household. [Armor](https://a.test), armor-piercing.", glossary)
    assert drawn.count("<button") == 1
    assert '<em><button type="button" class="term" data-means="Points &lt;to&gt; &#34;keep&#34;">hold</button>' in drawn
    assert "&amp; &lt;b&gt;hold&lt;/b&gt; a household" in drawn


def test_a_link_in_the_rules_is_a_button_where_there_are_controls_and_plain_words_elsewhere():
    text = "[<b>Pay</b>](move:pay) or [leave](https://example.org)"
    away = ' or <a href="https://example.org">leave</a></p>\n'
    button = '<button type="button" class="term link" hx-get="see/move/pay" data-dialog>'
    assert markdown(text, {}) == f"<p>{button}&lt;b&gt;Pay&lt;/b&gt;</button>{away}"
    assert markdown(text) == f"<p>&lt;b&gt;Pay&lt;/b&gt;{away}"


@pytest.mark.parametrize(
    ("name", "letter"), [("The harbormaster", "H"), ("the Wren", "W"), ("Thea", "T"), ("The", "T"), ("“Jinx”", "J")]
)
def test_an_initial_passes_over_an_article(name, letter):
    assert initial(name) == letter
