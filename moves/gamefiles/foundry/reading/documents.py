"""Foundry's documents, from each of the forms that a pack takes: JSON, YAML and LevelDB."""

import json
import posixpath
import re
from collections.abc import Mapping
from typing import Any

from moves.gamefiles.converting import Doc, Report
from moves.gamefiles.encoding import clean
from moves.gamefiles.foundry.reading import leveldb, toml_config
from moves.gamefiles.foundry.reading.budget import Budget, OverBudget
from moves.gamefiles.foundry.values import normalized, system_of, tables
from sheets.domain.refusal import Refusal

ITEMS = ("move", "npcMove", "equipment", "playbook")
DEEPEST_YAML = 100
MOST_DOCUMENTS = 20_000
# The budget is charged this many extra bytes for each YAML value, and for each JSON object or array.
_YAML_VALUE, _JSON_TABLE = 100, 40
_COMMENTS = re.compile(r"(?:\s*+//.*\n)*+")
_JSON = re.compile(r"\s*(\{|\[\s*[{\]])")
_YAML = re.compile(r"^(- +| {0,2})[\"']?(_id|_key|name|type)[\"']?:\s", re.M)


def is_json(text: str) -> bool:
    return bool(_JSON.match(text, _after_comments(text)))


def is_yaml(text: str) -> bool:
    return bool(_YAML.search(text)) and not toml_config.is_config(text)


def memory_cost(text: str) -> int:
    """Return a rough cost in bytes of the objects and arrays in JSON, which take far more memory than their text."""
    return _JSON_TABLE * (text.count("{") + text.count("["))


def is_actor(doc: Doc) -> bool:
    return doc.get("type") not in ITEMS and bool({"stats", "attributes", "attrTop", "attrLeft"} & set(system_of(doc)))


def documents(name: str, text: str) -> list[Doc]:
    """Parse JSON that is one document, a list of them, or a pack with one on each line."""
    return [doc for value in _json_values(name, text) for doc in _plain(name, value)]


def in_text(path: str, text: str, budget: Budget, report: Report) -> list[Doc]:
    """Parse a JSON or YAML file. A bad one is reported and skipped if it came in a folder, and otherwise refused."""
    try:
        if is_json(text):
            return in_json(path, text, report)
        return in_yaml(path, text, budget)
    except Refusal as refusal:
        if "/" not in path or isinstance(refusal, OverBudget):
            raise
        report.note("Left out files that cannot be read", str(refusal).removeprefix(f"{posixpath.dirname(path)}/"))
        return []


def in_json(name: str, text: str, report: Report) -> list[Doc]:
    """A pack with a document to a line is a log, where a later line replaces or deletes the one with its id."""
    values = _json_values(name, text)
    if len(values) == 1:
        return _plain(name, values[0])
    latest: dict[object, Doc] = {}
    for n, doc in enumerate(doc for value in values for doc in _plain(name, value)):
        earlier = latest.pop(key := str(doc.get("_id") or "") or n, doc)
        if doc.get("$$deleted") or "$$indexCreated" in doc:
            continue
        if earlier.get("name") != doc.get("name"):
            report.note("Left out what a later line of its pack replaces", earlier.get("name"))
        latest[key] = doc
    return list(latest.values())


def in_yaml(name: str, text: str, budget: Budget) -> list[Doc]:
    # This is imported late, so that a server which converts nothing never loads it.
    import yaml  # noqa: PLC0415

    try:
        _charge_for_yaml(name, text, budget)
        return [doc for value in yaml.load_all(text, yaml.CSafeLoader) for doc in _plain(name, value)]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise Refusal(f"{name} is not valid YAML: {error.problem}, at line {line}.") from None
    except (yaml.YAMLError, ValueError, LookupError, AttributeError) as error:
        # PyYAML lets Python's own errors through for a value that does not fit its tag, such as the 30th of February.
        raise Refusal(f"{name} is not valid YAML: {str(error).splitlines()[0]}.") from None


def _charge_for_yaml(name: str, text: str, budget: Budget) -> None:
    """Charge for the text with its aliases written out, before anything is built from it."""
    import yaml  # noqa: PLC0415

    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, yaml.CSafeLoader):
        if isinstance(event, yaml.AliasEvent):
            budget.spend(sizes.get(event.anchor, 0))
        elif isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = len(event.value) + _YAML_VALUE
            budget.spend(sizes[event.anchor])
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, budget.left))
            budget.spend(_YAML_VALUE)
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = before - budget.left
        if len(opened) > DEEPEST_YAML:
            raise Refusal(f"{name} is nested too deeply.")


def in_leveldb(name: str, files: Mapping[str, bytes], budget: Budget, report: Report) -> list[Doc]:
    """Return the documents of a LevelDB pack, with each actor's items inside it.

    An actor's key is "!actors!ID". Its items are stored separately, as "!actors.items!ID.ITEM_ID".
    """
    records, faulty = leveldb.records(files, budget)
    docs: dict[tuple[str, str], Doc] = {}
    for key, value in records.items():
        kind, _, ids = key.decode(errors="replace").removeprefix("!").partition("!")
        budget.spend(memory_cost(value.decode("latin-1")))
        try:
            [docs[kind, ids]] = documents(name, clean(value.decode()))
        except (Refusal, ValueError):
            faulty.append(ids)
    for fault in faulty:
        report.note("Parts of a pack are damaged or missing, so it may be incomplete", f"{name}/{fault}")
    for (kind, ids), doc in docs.items():
        # An actor lists the ids of its items, and one that it does not list has been removed.
        if kind == "actors" and isinstance(held := doc.get("items"), list):
            doc["items"] = tables([docs.get(("actors.items", f"{ids}.{each}"), each) for each in held])
    return [doc | {"_key": f"!{kind}!{ids}"} for (kind, ids), doc in docs.items() if "." not in kind]


def _after_comments(text: str) -> int:
    comments = _COMMENTS.match(text)
    return comments.end() if comments else 0


def _json_values(name: str, text: str) -> list[Any]:
    values: list[Any] = []
    decoder, at, gap = json.JSONDecoder(strict=False), _after_comments(text), re.compile(r"\s*")
    try:
        while (at := gap.match(text, at).end()) < len(text):  # type: ignore[union-attr]
            value, at = decoder.raw_decode(text, at)
            values.append(value)
    except json.JSONDecodeError as error:
        raise Refusal(f"{name} is not whole JSON: {error.msg}, at line {error.lineno}.") from None
    except (RecursionError, ValueError):
        raise Refusal(f"{name} is nested too deeply, or has a number that is too long.") from None
    if sum(len(value) if isinstance(value, list) else 1 for value in values) > MOST_DOCUMENTS:
        raise Refusal(f"{name} holds more than {MOST_DOCUMENTS:,} documents, which is the limit.")
    return values


def _plain(name: str, value: Any) -> list[Doc]:
    """Return the documents in a value as plain JSON data. Lone surrogates are replaced, since they cannot be stored."""
    try:
        text = json.dumps(value if isinstance(value, list) else [value], ensure_ascii=False, default=str, skipkeys=True)
        return [_typed(doc) for doc in tables(json.loads(text.encode(errors="replace")))]
    except (RecursionError, ValueError):
        raise Refusal(f"{name} is nested too deeply, or has a number that is too long.") from None


def _typed(doc: Doc) -> Doc:
    """Return the document with its type, and those of the documents in it, spelt as Foundry spells them."""
    written = normalized(doc.get("type"))
    kind = next((kind for kind in (*ITEMS, "npc") if kind.lower() == written), None)
    for part in ("items", "actors"):
        if isinstance(doc.get(part), list):
            doc = doc | {part: [_typed(each) if isinstance(each, dict) else each for each in doc[part]]}
    return doc | {"type": kind} if kind else doc
