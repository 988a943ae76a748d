"""A Foundry module that exists only here, and the means to pack it as Foundry and GitHub do."""

import json
import struct
import zipfile
from io import BytesIO

import cramjam

SCRIPT = """
export function setUp() {
  game.pbta.sheetConfig = {
    rollFormula: "2d6",
    rollResults: {
      failure: { start: null, end: 6, label: game.i18n.localize("FEN.results.low") },
      partial: { start: 7, end: 9, label: "Wading" },
      success: { start: 10, end: null, label: "Afloat" },
    },
    actorTypes: {
      character: {
        stats: { grit: { label: game.i18n.localize("FEN.grit"), value: 0 } },
        attrTop: { damp: { type: "Clock", label: "Damp", value: 1, max: 4, steps: Array(4).fill(false) } },
        moveTypes: { basic: { label: "Basic Moves", creation: true } },
      },
    },
  };
}
"""
MANIFEST = {
    "id": "fen",
    "title": "Fen Folk",
    "esmodules": ["scripts/fen.mjs"],
    "languages": [
        {"lang": "es", "name": "Español", "path": "lang/es.json"},
        {"lang": "en", "name": "English", "path": "lang/en.json"},
    ],
    "packs": [{"name": "moves", "label": "Fen Moves", "path": "packs/moves", "type": "Item"}],
}


def move(name, id=None, **fields):
    system = {"description": f"<p>When you {name.lower()}.</p>", "moveType": "basic", "rollType": "grit"}
    return {"_id": id or name.replace(" ", ""), "name": name, "type": "move", "system": system, **fields}


def module(**changes):
    """Its files by path. A change of None takes a file away."""
    files = {
        "module.json": MANIFEST,
        "README.md": "# Fen Folk\n\nInstall it.",
        "art/eel.webp": b"RIFF",
        "lang/en.json": {"FEN": {"grit": "Grit", "results": {"low": "Sunk"}}},
        "lang/es.json": {"FEN.grit": "Tesón"},
        "scripts/fen.mjs": 'import { setUp } from "./sheet.mjs";\nHooks.once("pbtaSheetConfig", () => setUp());',
        "scripts/sheet.mjs": SCRIPT,
        "packs/moves/000005.ldb": table([(1, "!items!PoleOn", move("Pole On"))]),
    }
    return {path: as_bytes(data) for path, data in (files | changes).items() if data is not None}


def as_bytes(data):
    return data if isinstance(data, bytes) else (data if isinstance(data, str) else json.dumps(data)).encode()


def zipped(files, top="fen-main/", compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(packed := BytesIO(), "w", compression) as archive:
        for path, data in files.items():
            archive.writestr(top + path, data)
    return packed.getvalue()


def written(files, folder):
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    return folder


def varint(number):
    return bytes([number]) if number < 128 else bytes([number % 128 + 128]) + varint(number // 128)


def sized(data):
    return varint(len(data)) + data


def table(writes, compress=lambda block: bytes(cramjam.snappy.compress_raw(block))):
    """A LevelDB table of (number, key, document or None for a deletion). Its checksums are left blank."""

    def block(entries):
        body, last = b"", b""
        for key, value in entries:
            shared = next((n for n, (a, b) in enumerate(zip(key, last, strict=False)) if a != b), 0)
            body += varint(shared) + varint(len(key) - shared) + varint(len(value)) + key[shared:] + value
            last = key
        return body + struct.pack("<II", 0, 1)

    keyed = [(key.encode() + struct.pack("<Q", n * 256 + bool(doc)), as_bytes(doc or b"")) for n, key, doc in writes]
    data = compress(block(keyed))
    index = block([(b"~", varint(0) + varint(len(data)))])
    footer = (varint(0) * 2 + varint(len(data) + 5) + varint(len(index))).ljust(40, b"\0")
    return data + b"\1" + bytes(4) + index + bytes(5) + footer + bytes.fromhex("57fb808b247547db")


def log(writes):
    records = []
    for number, key, doc in writes:
        change = b"\1" + sized(key.encode()) + sized(as_bytes(doc)) if doc else b"\0" + sized(key.encode())
        records.append(struct.pack("<QI", number, 1) + change)
    return in_blocks(records)


def manifest(log_number, added, dropped=()):
    edits = [b"\7\0" + varint(number) + varint(1) + sized(b"a") + sized(b"z") for number in added]
    return in_blocks([*edits, *(b"\6\0" + varint(number) for number in dropped), b"\2" + varint(log_number)])


def in_blocks(records):
    data = b""
    for record in records:
        first = True
        while record:
            room = 32_768 - len(data) % 32_768 - 7
            part, record = record[:room], record[room:]
            kind = (2 if record else 1) if first else (3 if record else 4)
            data, first = data + struct.pack("<IHB", 0, len(part), kind) + part, False
    return data
