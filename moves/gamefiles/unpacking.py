"""The files that matter in a zip or a folder. A Foundry module is mostly art, which is never unpacked."""

import os
import posixpath
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from pathlib import Path

from moves.gamefiles.foundry.reading import leveldb
from sheets.domain import limits
from sheets.domain.refusal import Refusal

# The upload page uses these two patterns as well, so that a folder's art is not even sent.
WANTED = r"(\.(json|[mc]?js|db|ya?ml|toml|txt|md)|/\d+\.(ldb|sst|log)|/CURRENT|/MANIFEST-\d+)$"
UNWANTED = r"/(\.|node_modules/|__MACOSX/|package(-lock)?\.json$)"
_ENTRY = b"PK\1\2"
_OTHER_ARCHIVES = (b"Rar!\x1a", b"7z\xbc\xaf", b"\x1f\x8b")


def is_wanted(path: str) -> bool:
    """Return whether a file inside a folder or a zip is worth reading."""
    return bool(re.search(WANTED, path, re.I)) and not re.search(UNWANTED, path)


def check_size(size: int, most: int = limits.MODULE_BYTES) -> None:
    if size > most:
        raise Refusal(
            f"These files are over {most // 1_000_000} MB, which is the limit. "
            "Unzip a module and give its folder, whose art is not read."
        )


def check_count(files: int) -> None:
    if files > limits.MODULE_FILES:
        raise Refusal(f"That is more than {limits.MODULE_FILES:,} files, which is the limit.")


def gathered(picks: Sequence[tuple[str, Mapping[str, bytes]]]) -> dict[str, bytes]:
    """Files by their paths, from the files and folders that were picked, two of which can have one name.

    A pick is a name, and the files in it by paths that start with a slash. A file's own path is empty.
    """
    check_count(sum(len(files) for _, files in picks))
    found: dict[str, bytes] = {}
    times: Counter[str] = Counter()
    for name, files in picks:
        if not files:
            raise _empty(name)
        times[name] += 1
        stem, suffix = posixpath.splitext(name)
        free = f"{stem} ({times[name]}){suffix}" if times[name] > 1 else name
        found |= {free + path: data for path, data in sorted(files.items())}
    return found


def from_disk(paths: Sequence[Path]) -> dict[str, bytes]:
    picks: dict[Path, dict[str, bytes]] = {path.resolve(): {} for path in paths if path.is_dir()}
    room = limits.MODULE_BYTES
    for n, (pick, path, file) in enumerate((each for given in paths for each in _files_at(given)), 1):
        check_count(n)
        with file.open("rb") as opened:
            picks.setdefault(pick, {})[path] = data = opened.read(room + 1)
        room -= len(data)
        check_size(limits.MODULE_BYTES - room)
    return gathered([(pick.name, files) for pick, files in picks.items()])


def _files_at(given: Path) -> Iterator[tuple[Path, str, Path]]:
    """Yield each wanted file as the pick that it is part of, its path in that pick, and its path on disk."""
    if given.is_dir():
        for folder, inner, names in os.walk(given):
            inner[:] = sorted(name for name in inner if not re.search(UNWANTED, f"/{name}/"))
            for file in sorted(Path(folder, name) for name in names):
                if is_wanted(path := f"/{file.relative_to(given).as_posix()}") and file.is_file():
                    yield given.resolve(), path, file
    elif leveldb.is_part(given.name):
        yield given.resolve().parent, f"/{given.name}", given
    else:
        yield given, "", given


def unpacked(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return the files with each zip unpacked into a folder of its name, and without a folder's unwanted files."""
    check_size(sum(map(len, files.values())))
    files = {path: data for path, data in files.items() if "/" not in path or is_wanted(path)}
    zips = {path: data for path, data in files.items() if _is_zip(path, data)}
    plain = {path: data for path, data in files.items() if path not in zips}
    # Entries are counted from the bytes, since zipfile takes seconds to list a million of them.
    check_count(len(plain) + sum(data.count(_ENTRY) for data in zips.values()))
    room = _left_of(limits.UNPACKED, sum(map(len, plain.values())))
    for name, data in zips.items():
        inside = _unzipped(name, data, room)
        room -= sum(map(len, inside.values()))
        plain |= inside
    return plain


def _empty(name: str) -> Refusal:
    return Refusal(f"{name} holds no module, sheet config, pack or game file.")


def _is_zip(name: str, data: bytes) -> bool:
    if data.startswith(_OTHER_ARCHIVES):
        raise Refusal(f"{name} is an archive, but not a zip. Unpack it and give its folder.")
    return data.startswith((b"PK\3\4", b"PK\5\6")) or name.lower().endswith(".zip")


def _left_of(room: int, size: int) -> int:
    if size > room:
        raise Refusal(f"Without their art these files unpack to over {limits.UNPACKED // 1_000_000} MB, the limit.")
    return room - size


def _unzipped(name: str, data: bytes, room: int) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            # Some of Windows' tools write their own slashes.
            listed = {re.sub(r"(\.?[\\/])+", "/", f"{name}/{each.filename}"): each for each in archive.infolist()}
            entries = {path: listed[path] for path in sorted(listed) if is_wanted(path)}
            if not entries:
                raise _empty(name)
            _left_of(room, sum(each.file_size for each in entries.values()))
            return {path: _entry(name, archive, each) for path, each in entries.items()}
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError):
        raise Refusal(f"{name} is damaged, or is not a zip. Download it again.") from None


def _entry(name: str, archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.flag_bits & 1:
        raise Refusal(f"{name} has a password. Unzip it and give its folder.")
    # zipfile unpacks the other methods without a bound.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Refusal(f"{name} is compressed in an unusual way. Unzip it and give its folder.")
    with archive.open(entry) as file:
        # Read no more than the entry declares, because that is the size that was checked against the limit.
        return file.read(entry.file_size)
