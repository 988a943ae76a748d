"""A live page is made of regions, each of which can be pushed by itself."""

import hashlib
from collections.abc import Callable, Collection, Hashable
from typing import NamedTuple


class Region(NamedTuple):
    """One element of a page, whose id it has.

    Its HTML comes from `draw(snapshot, *audience)` and from nothing else. So pages that have equal regions share one
    drawing, and a region cannot show what its audience may not see. `draw` returns None once the region is gone.
    """

    id: str
    draw: Callable[..., "Fragment | None"]
    audience: tuple[Hashable, ...] = ()

    def __html__(self) -> str:
        """Where a template puts a region inside another, it leaves this marker. Users' text is escaped, so has none."""
        return f"<!--{self.id}-->"


class Fragment(NamedTuple):
    """A region as it was drawn."""

    html: str  # with a marker for each region inside it
    topics: Collection[str]  # that make it stale
    inside: tuple[Region, ...] = ()


def digest(html: str) -> str:
    """A name for some HTML that is the same in every process."""
    return hashlib.blake2s(html.encode(), digest_size=6).hexdigest()
