"""Telling Foundry's files apart by what is in them, since people save them under any name."""

import json
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from moves.gamefiles.converting import Doc, Report
from moves.gamefiles.foundry.words import same, system_of, table, tables
from sheets.domain.refusal import Refusal

MOST_REPAIRS = 20
ITEMS = ("move", "npcMove", "equipment", "playbook")


@dataclass
class Found:
    config: Doc | None = None
    actors: list[Doc] = field(default_factory=list)
    items: list[Doc] = field(default_factory=list)


def sort_out(files: Mapping[str, str], report: Report) -> Found:
    found = Found()
    for name, text in files.items():
        text = re.sub(r"\A(\s*//.*\n)+", "", text)
        if re.match(r"\s*(\{|\[\s*[{\]])", text):
            for doc in documents(name, text):
                _file_away(doc, found, report)
        elif found.config is not None:
            raise Refusal(f"{name} is a second sheet config, and a game has one.")
        else:
            found.config = _config(name, text, report)
    if found.config is None and not found.actors and not found.items:
        raise Refusal("There is no sheet config, actor, move, playbook or equipment in that.")
    return found


def documents(name: str, text: str) -> list[Doc]:
    """One JSON document, a list of them, or a pack with one to a line."""
    docs: list[Any] = []
    decoder, at, gap = json.JSONDecoder(strict=False), 0, re.compile(r"\s*")
    try:
        while (at := gap.match(text, at).end()) < len(text):  # type: ignore[union-attr]
            doc, at = decoder.raw_decode(text, at)
            docs += doc if isinstance(doc, list) else [doc]
        # Half of a character cannot be stored.
        found = tables(json.loads(json.dumps(docs, ensure_ascii=False).encode(errors="replace")))
    except json.JSONDecodeError as error:
        raise Refusal(f"{name} is not whole JSON: {error.msg}, at line {error.lineno}.") from None
    except (RecursionError, ValueError):
        raise Refusal(f"{name} is nested too deeply, or has a number that is too long.") from None
    return [_typed(doc) for doc in found]


def _typed(doc: Doc) -> Doc:
    """With the types that matter here spelt as Foundry spells them."""
    kind = next((kind for kind in (*ITEMS, "npc") if same(kind) == same(doc.get("type"))), None)
    spelt = {"type": kind} if kind else {}
    return doc | spelt | ({"items": [_typed(item) for item in tables(doc["items"])]} if "items" in doc else {})


def is_actor(doc: Doc) -> bool:
    return doc.get("type") not in ITEMS and bool({"stats", "attributes", "attrTop", "attrLeft"} & set(system_of(doc)))


def _file_away(doc: Doc, found: Found, report: Report) -> None:
    if is_actor(doc):
        found.actors.append(doc)
    elif doc.get("type") in ITEMS:
        # A pack is a log: a later line with the same id replaces an earlier one.
        found.items = [item for item in found.items if not doc.get("_id") or item.get("_id") != doc["_id"]]
        found.items.append(doc)
    elif doc.get("$$deleted"):
        found.items = [item for item in found.items if item.get("_id") != doc.get("_id")]
    else:
        what = "a folder" if "sorting" in doc else f"of type {doc.get('type', 'unknown')}"
        report.add(f"Left out “{doc.get('name', 'a record')}”, which is {what}.")


def _config(name: str, text: str, report: Report) -> Doc:
    lines, first = text.split("\n"), ""
    for _ in range(MOST_REPAIRS):
        try:
            config = tomllib.loads("\n".join(lines))
            # TOML takes a hexadecimal number of any length, which Python then refuses to write out.
            repr(config)
        except tomllib.TOMLDecodeError as error:
            first = first or str(error)
            at = re.search(r"line (\d+)", str(error))
            if not at or not (repair := _repair(lines, int(at[1]) - 1, str(error))):
                break
            report.add(f"{name}, line {at[1]}: {repair}.")
        except (RecursionError, ValueError):
            raise Refusal(f"{name} is nested too deeply, or has a number that is too long.") from None
        else:
            if {"rollFormula", "rollResults"} & set(config) or table(config.get("character")):
                return config
            raise Refusal(f"{name} is not a sheet config: it has no rollFormula and no [character].")
    raise Refusal(f"{name} is not valid TOML: {first}.")


def _repair(lines: list[str], n: int, error: str) -> str:
    """Mend one line in place, keeping the others' numbers."""
    line = lines[n]
    if re.search(r"^\s*[“”]|[=\[,]\s*[“”]", line):
        lines[n] = re.sub("[“”]", '"', line)
        return "read curly quotes as straight ones"
    after = next((m for m in range(n + 1, len(lines)) if lines[m].strip()), None)
    if line.count('"') % 2 and after is not None and not re.match(r"\s*(\[|[\w.]+\s*=)", lines[after]):
        lines[n], lines[after] = f"{line.rstrip()} {lines[after].strip()}", ""
        return "joined a text that was broken across lines"
    if "Cannot overwrite" in error:
        lines[n] = ""
        return "left out a key that was given twice"
    return ""
