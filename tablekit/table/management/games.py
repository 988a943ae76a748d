"""Reading the game that a command names."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management import CommandError

from moves.gamefiles import gamefile


@contextmanager
def source_of(game: str) -> Iterator[str]:
    """Yield the text of a bundled game or a game file. A `BadGame` raised in the block becomes a `CommandError`."""
    bundled = gamefile.bundled()
    try:
        yield gamefile.read(bundled.get(game, Path(game)))
    except OSError as error:
        raise CommandError(f"Cannot read {game}: {error.strerror}. Bundled games: {', '.join(bundled)}.") from None
    except gamefile.BadGame as error:
        raise CommandError("\n  ".join([f"{game} is not a valid game:", *error.problems])) from None
