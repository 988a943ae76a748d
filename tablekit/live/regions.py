"""A live page is made of regions, each of which can be pushed by itself."""

import hashlib
from collections.abc import Callable, Collection, Hashable
from typing import NamedTuple


class Region(NamedTuple):
    """One element of a page. `id` is the element's HTML id.

    Its HTML comes from `draw(snapshot, *audience)` and from nothing else. So pages that have equal regions share one
    drawing, and a region cannot show what its audience may not see. `draw` returns None once the region is gone.
    """

    id: str
    draw: Callable[..., "Fragment | None"]
    audience: tuple[Hashable, ...] = ()

    def __html__(self) -> str:
        """Return the marker that a template leaves for a nested region. Escaped text cannot forge one."""
        return f"<!--{self.id}-->"


class Fragment(NamedTuple):
    """A region as it was drawn."""

    html: str  # It has a marker in place of each nested region.
    topics: Collection[str]  # A write that touches one of these makes the fragment stale.
    inside: tuple[Region, ...] = ()

    @property
    def fingerprint(self) -> int:
        return hash((self.html, self.inside))


def digest(html: str) -> str:
    """Return a short hash of some HTML. Unlike `hash`, it is the same in every process."""
    return hashlib.blake2s(html.encode(), digest_size=6).hexdigest()
