"""Links in a game's text, such as `[Pay the Price](move:pay_the_price)`, which lead to other parts of its rules."""

import re

KINDS = ("move", "table", "tables", "record", "rule")
TARGET = re.compile(rf"({'|'.join(KINDS)}):([a-z0-9_]+)")
LINK = re.compile(rf"\[([^\[\]]*)\]\({TARGET.pattern}\)")


def without_links(text: str) -> str:
    """Replace each link with its words, for places that show plain text."""
    return LINK.sub(r"\1", text)


def slug_of(name: str) -> str:
    """Return the name by which a link refers to something with no key, such as a rule or a group of tables."""
    return "_".join(re.findall("[a-z0-9]+", name.lower()))
