"""The games that campaigns are pinned to, each parsed once per process."""

import hashlib
from functools import cache, lru_cache

from moves.engine.schema.game import Game
from moves.gamefiles import gamefile
from sheets.models import Ruleset


@lru_cache(maxsize=256)
def game_of(digest: str) -> Game:
    return gamefile.load(Ruleset.objects.get(pk=digest).source)


def digest_of(source: str) -> str:
    return hashlib.sha256(source.encode()).hexdigest()


def pin(source: str) -> Ruleset:
    return save_ruleset(ruleset_of(source))


def ruleset_of(source: str) -> Ruleset:
    """Check a game file and return an unsaved ruleset. Checking is slow, so call this before taking a lock."""
    gamefile.parse(source)
    return stored_ruleset_of(source)


def stored_ruleset_of(source: str) -> Ruleset:
    """Return an unsaved ruleset without the checks for new files, which must not refuse rules that were played."""
    game = gamefile.load(source)
    credits = "\n".join(credit.text for credit in game.credits)
    return Ruleset(digest=digest_of(source), source=source, format=game.format, title=game.title, credits=credits)


def save_ruleset(ruleset: Ruleset) -> Ruleset:
    Ruleset.objects.bulk_create([ruleset], ignore_conflicts=True)
    return ruleset


@cache
def bundled_sources() -> dict[str, str]:
    """Return each bundled game's text, sorted by its `order`. The first is the default game, and the demo's."""
    sources = {name: gamefile.read(path) for name, path in gamefile.bundled().items()}
    return dict(sorted(sources.items(), key=lambda pair: gamefile.load(pair[1]).order))


@cache
def bundled_games() -> dict[str, Game]:
    return {name: gamefile.load(source) for name, source in bundled_sources().items()}
