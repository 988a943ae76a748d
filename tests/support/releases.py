"""What a release stored, as frozen under tests/formats."""

import json
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path

RELEASE = Path(__file__).parents[1] / "formats" / "0.1.0"
GAMES = ["space-opera", "24xx", "meta-tactics", "generic-2d6"]


def frozen(name):
    text = (RELEASE / name).read_text("utf-8")
    return {".json": json.loads, ".toml": tomllib.loads}.get(Path(name).suffix, str)(text)


def game_source(game):
    return (RELEASE / "games" / f"{game}.toml").read_text("utf-8")


def released_folder(folder):
    """A data folder as the release left it."""
    folder.mkdir(exist_ok=True)
    for name in ("secret_key", "host_token"):
        (folder / name).write_text(frozen("database.json")[name])
    with closing(sqlite3.connect(folder / "tablekit.sqlite3")) as database:
        database.executescript(frozen("database.sql"))
    return folder


def episodes(game):
    """Each recorded stretch of play: how it was set up, and its steps."""
    found = []
    for line in map(json.loads, frozen(f"moves/{game}.jsonl").splitlines()):
        if "setup" in line:
            found.append(line | {"steps": []})
        else:
            found[-1]["steps"].append(line)
    return found
