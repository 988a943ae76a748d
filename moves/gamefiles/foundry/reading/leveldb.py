"""The records of a LevelDB folder, which is how Foundry has stored a pack since its version 11.

LevelDB's own bindings need a compiler on most machines. The formats are in its doc/table_format.md and
doc/log_format.md, and the manifest's tags in db/version_edit.cc.
"""

import re
from collections.abc import Iterator, Mapping
from io import BytesIO
from pathlib import PurePosixPath

from moves.gamefiles.foundry.reading.budget import Budget

# A write is its sequence number, its key, and its value or None for a deletion.
Write = tuple[int, bytes, bytes | None]

_OWN_FILE = re.compile(r"(\d{6,18}\.(ldb|sst|log)|CURRENT|MANIFEST-\d+|LOCK|LOG(\.old)?)")
_TABLE_MAGIC = bytes.fromhex("57fb808b247547db")
_FOOTER, _LOG_BLOCK, _LOG_HEADER = 48, 32_768, 7
_WHOLE, _FIRST, _MIDDLE, _LAST = 1, 2, 3, 4
_LOG_NUMBER, _DELETED_TABLE, _NEW_TABLE = 2, 6, 7
# These are the fields that follow each tag of a manifest: n is a number and t is a text.
_MANIFEST_FIELDS = {1: "t", 2: "n", 3: "n", 4: "n", 5: "nt", 6: "nn", 7: "nnntt", 9: "n"}
# Each record costs this much on top of its bytes, so that millions of empty ones are refused too.
_RECORD = 100


class Damaged(ValueError):
    pass


def is_part(path: str) -> bool:
    return bool(_OWN_FILE.fullmatch(PurePosixPath(path).name))


def records(files: Mapping[str, bytes], budget: Budget) -> tuple[dict[bytes, bytes], list[str]]:
    """Return the latest value of each key in one folder's files, and the names of any damaged or missing files."""
    names, faulty = _live_files(files, budget)
    writes: list[Write] = []
    for name in names:
        read = _log_writes if name.endswith(".log") else _table_writes
        try:
            for write in read(files[name], budget):
                writes.append(write)
        except Damaged:
            faulty.append(name)
    latest = {key: value for _, key, value in sorted(writes, key=lambda write: write[0])}
    return {key: value for key, value in sorted(latest.items()) if value is not None}, faulty


def _live_files(files: Mapping[str, bytes], budget: Budget) -> tuple[list[str], list[str]]:
    """Return the names of the files that the manifest says are in use, and of any damaged or missing ones.

    Repositories often keep tables that the database has dropped, and those would bring deleted records back.
    """
    numbers = {name: int(name.split(".")[0]) for name in files if name.endswith((".ldb", ".sst", ".log"))}
    manifest = files.get("CURRENT", b"").decode("latin-1").strip()
    if manifest not in files:
        return list(numbers), []
    try:
        tables, first_log = _manifest(files[manifest], budget)
    except Damaged:
        return list(numbers), [manifest]
    if missing := tables - set(numbers.values()):
        return list(numbers), [f"{number:06}.ldb" for number in sorted(missing)]
    return [name for name, n in numbers.items() if (n >= first_log if name.endswith(".log") else n in tables)], []


def _manifest(data: bytes, budget: Budget) -> tuple[set[int], int]:
    """Return the numbers of the tables in use, and the number of the first log that is not in them yet."""
    tables, first_log = set(), 0
    for edit in _log_records(data, budget):
        while edit.more():
            budget.spend(_RECORD)
            if (tag := edit.number()) not in _MANIFEST_FIELDS:
                raise Damaged
            fields = [edit.number() if kind == "n" else len(edit.text()) for kind in _MANIFEST_FIELDS[tag]]
            if tag == _LOG_NUMBER:
                first_log = fields[0]
            elif tag == _NEW_TABLE:
                tables.add((fields[0], fields[1]))
            elif tag == _DELETED_TABLE:
                tables.discard((fields[0], fields[1]))
    return {number for _level, number in tables}, first_log


class _Bytes:
    def __init__(self, data: bytes) -> None:
        self.file, self.size = BytesIO(data), len(data)

    def more(self) -> bool:
        return self.file.tell() < self.size

    def take(self, count: int) -> bytes:
        if count > self.size - self.file.tell():
            raise Damaged
        return self.file.read(count)

    def fixed(self, count: int) -> int:
        return int.from_bytes(self.take(count), "little")

    def number(self) -> int:
        """Read a varint, which has seven bits in each byte, the lowest first."""
        number = 0
        for shift in range(0, 64, 7):
            [byte] = self.take(1)
            number |= (byte & 0x7F) << shift
            if byte < 0x80:
                return number
        raise Damaged

    def text(self) -> bytes:
        return self.take(self.number())


def _log_records(data: bytes, budget: Budget) -> Iterator[_Bytes]:
    """Yield a log's records, joining the fragments of any that crosses from one block into the next."""
    fragments: list[bytes] = []
    for start in range(0, len(data), _LOG_BLOCK):
        block = _Bytes(data[start : start + _LOG_BLOCK])
        while block.more() and _LOG_BLOCK - block.file.tell() >= _LOG_HEADER:
            _checksum, size, kind = block.take(4), block.fixed(2), block.fixed(1)
            if not kind and not size:
                break  # The rest of the block is padding.
            if kind not in ((_MIDDLE, _LAST) if fragments else (_WHOLE, _FIRST)):
                raise Damaged
            budget.spend(size + _RECORD)
            fragments.append(block.take(size))
            if kind in (_WHOLE, _LAST):
                yield _Bytes(b"".join(fragments))
                fragments = []
    if fragments:
        raise Damaged


def _log_writes(data: bytes, budget: Budget) -> Iterator[Write]:
    for batch in _log_records(data, budget):
        first, count = batch.fixed(8), batch.fixed(4)
        for number in range(first, first + count):
            budget.spend(_RECORD)
            is_put, key = batch.fixed(1), batch.text()
            yield number, key, batch.text() if is_put else None


def _table_writes(data: bytes, budget: Budget) -> Iterator[Write]:
    if not data.endswith(_TABLE_MAGIC):
        raise Damaged
    footer = _Bytes(data[-_FOOTER:])
    _filters = footer.number(), footer.number()
    for _, place in _entries(_block(data, footer, budget), budget):
        for key, value in _entries(_block(data, _Bytes(place), budget), budget):
            # A key ends in eight bytes: whether it is a put, and then the write's number.
            number, is_put = divmod(int.from_bytes(key[-8:], "little"), 256)
            yield number, key[:-8], value if is_put else None


def _block(data: bytes, place: _Bytes, budget: Budget) -> bytes:
    # This is imported late, so that a server which converts nothing never loads it.
    import cramjam  # noqa: PLC0415

    start, size = place.number(), place.number()
    block, compression = data[start : start + size], data[start + size : start + size + 1]
    budget.spend(len(block))
    if compression == b"\0":
        return block
    if compression != b"\1":
        raise Damaged
    try:
        budget.spend(max(0, cramjam.snappy.decompress_raw_len(block) - size))
        return bytes(cramjam.snappy.decompress_raw(block))
    except cramjam.DecompressionError:
        raise Damaged from None


def _entries(block: bytes, budget: Budget) -> Iterator[tuple[bytes, bytes]]:
    """Yield a block's keys and values.

    Each key shares a prefix with the one before. The block ends in an index and its length, which are skipped.
    """
    entries, key = _Bytes(block[: -4 * (int.from_bytes(block[-4:], "little") + 1)]), b""
    while entries.more():
        shared, own, size = entries.number(), entries.number(), entries.number()
        key = key[:shared] + entries.take(own)
        budget.spend(len(key) + _RECORD)
        yield key, entries.take(size)
