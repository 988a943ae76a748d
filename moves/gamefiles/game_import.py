"""A game from whatever a GM uploads or pastes: a game file of ours, or Datasworn's or Foundry's files."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from moves.gamefiles import encoding, gamefile, unpacking
from moves.gamefiles.converting import Report
from moves.gamefiles.datasworn import game as datasworn
from moves.gamefiles.foundry.add_to_game import added_to
from moves.gamefiles.foundry.files import read_files
from moves.gamefiles.foundry.game import game_from
from moves.gamefiles.foundry.reading import leveldb
from moves.gamefiles.foundry.reading.javascript import scripts
from sheets.domain.progress import Progress, ignore_progress, part_of
from sheets.domain.refusal import Refusal

_OURS = re.compile(r"^[ \t]*(format\s*=|\[sheets[.\]]|sheets\.)", re.M)
_DATASWORN = '"datasworn_version"'
# These are roughly the shares of the work that are done after decoding, after reading, and after making the rules.
_DECODED, _READ, _MADE = 0.05, 0.1, 0.9


@dataclass(frozen=True)
class Converted:
    # This is the checked text of a game file.
    source: str
    report: Report = field(default_factory=Report)
    # These are the names of the files' languages by code, and the code of the one that was used.
    languages: dict[str, str] = field(default_factory=dict)
    language: str = ""


def game_in(files: Mapping[str, str], title: str = "") -> tuple[str, list[str]]:
    """Return the text of a game file made from these texts, and what was repaired, guessed or left out."""
    converted = _convert(files, {}, title, "", "", ignore_progress)
    return converted.source, converted.report


def convert_files(
    files: Mapping[str, bytes],
    *,
    title: str = "",
    language: str = "",
    onto: str = "",
    progress: Progress = ignore_progress,
) -> Converted:
    """From zips, from the files of folders, whose names have slashes in them, and from files by themselves.

    `onto` is the text of a game file that Foundry's moves, playbooks and gear are added to. `progress` is told the
    share of the work that is done, from 0 to 1.
    """
    files = unpacking.unpacked(files)
    databases = {path: data for path, data in files.items() if leveldb.is_part(path)}
    texts = {}
    for n, (path, data) in enumerate(files.items(), 1):
        if path not in databases:
            texts[path] = encoding.decode(data)
        progress(_DECODED * n / len(files))
    return _convert(texts, databases, title, language, onto, progress)


def _convert(
    texts: Mapping[str, str], databases: Mapping[str, bytes], title: str, language: str, onto: str, progress: Progress
) -> Converted:
    texts = {name: text for name, text in texts.items() if text.strip()}
    if not texts and not databases:
        raise Refusal("There is nothing in that. Choose a file, or paste its text.")
    ours = {name: source for name, text in texts.items() if (source := _our_game(name, text))}
    from_datasworn = {name: text for name, text in texts.items() if _DATASWORN in text and _may_be(name, ".json")}
    if onto and (ours or from_datasworn):
        name = next(iter(ours or from_datasworn))
        raise Refusal(f"{name} is a whole game. It can replace this one, but only Foundry’s files can be added to it.")
    # Unrelated files are ignored if they came in a folder, and refused if they were given by themselves.
    others = [name for name in texts if "/" not in name and name not in (ours or from_datasworn)]
    if ours:
        name, source = next(iter(ours.items()))
        if others or len(ours) > 1:
            raise Refusal(f"{name} is a whole game already, so give it alone.")
        gamefile.parse(source)
        return Converted(source)
    if from_datasworn:
        if others:
            first = next(iter(from_datasworn))
            raise Refusal(f"{first} is a Datasworn file and {others[0]} is not, so they cannot make one game.")
        return Converted(*datasworn.convert(from_datasworn, title))
    report, reading, making = Report(), part_of(progress, _DECODED, _READ), part_of(progress, _READ, _MADE)
    found = read_files(texts, report, databases=databases, language=language, progress=reading)
    source = added_to(onto, found, report, making) if onto else game_from(found, report, title, making)
    return Converted(source, report, found.languages, found.language)


def _may_be(name: str, suffix: str) -> bool:
    """Return whether a file could be of this type. Only a file in a folder needs the right suffix."""
    return "/" not in name or name.lower().endswith(suffix)


def _our_game(name: str, text: str) -> str:
    if not _may_be(name, ".toml") or scripts.has_script_name(name):
        return ""
    return next((each for each in encoding.fenced_blocks(text) or [text] if _OURS.search(each)), "")
