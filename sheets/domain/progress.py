"""Telling whoever waits for long work how far it has come."""

from collections.abc import Callable

# It is called with the share of the work that is done, from 0 to 1.
Progress = Callable[[float], None]


def ignore_progress(share: float) -> None:
    """The `Progress` to pass when nobody is watching."""


def part_of(progress: Progress, start: float, end: float) -> Progress:
    return lambda share: progress(start + share * (end - start))
