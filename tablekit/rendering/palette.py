"""A game's colours, worked out from its one accent. CSS could mix them itself, but not in Safari 15."""

from colorsys import hls_to_rgb, rgb_to_hls
from functools import lru_cache

Rgb = tuple[float, float, float]
# The accent is text on every background of its theme, so these luminances keep its contrast above 4.5.
DARKEST_ON_DARK = 0.45
LIGHTEST_ON_LIGHT = 0.1
MOST_SATURATED = 0.78


@lru_cache(maxsize=256)
def palette(accent: str) -> str:
    """Return the CSS custom properties that `tokens.css` builds both themes from."""
    hue, lightness, saturation = rgb_to_hls(*_rgb(accent))
    shades = [hls_to_rgb(hue, step / 100, min(saturation, MOST_SATURATED)) for step in range(101)]
    own = round(100 * lightness)
    dark = next(each for each in shades[own::-1] if luminance(each) <= LIGHTEST_ON_LIGHT)
    light = next(each for each in shades[own:] if luminance(each) >= DARKEST_ON_DARK)
    tint = min(1, 2 * saturation)
    return f"--game-hue: {360 * hue:.0f}; --tint: {tint:.2f}; --game-dark: {_hex(dark)}; --game-light: {_hex(light)}"


def ink_on(colour: str) -> str:
    """Return black or white, whichever is easier to read on this colour."""
    return "#000" if luminance(_rgb(colour)) > 0.18 else "#fff"


def luminance(colour: Rgb) -> float:
    """Return the relative luminance, as WCAG defines it."""
    red, green, blue = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _rgb(colour: str) -> Rgb:
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


def _hex(colour: Rgb) -> str:
    return "#" + bytes(round(255 * each) for each in colour).hex()
