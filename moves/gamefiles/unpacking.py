"""The files that matter in a zip or a folder. A Foundry module is mostly art, which is never unpacked."""

import os
import re
import zipfile
import zlib
from collections.abc import Container, Iterable, Iterator, Mapping
from io import BytesIO
from itertools import count, islice
from pathlib import Path, PurePosixPath

from moves.gamefiles.foundry.reading import leveldb
from sheets.domain import limits
from sheets.domain.refusal import Refusal

# The page uses these two as well, so that a folder's art is not even sent.
WANTED = r"(\.(json|[mc]?js|db|ya?ml|toml|txt|md)|/\d+\.(ldb|sst|log)|/CURRENT|/MANIFEST-\d+)$"
UNWANTED = r"/(\.|node_modules/|__MACOSX/|lost/|package(-lock)?\.json$)"
_ENTRY = b"PK\1\2"
_OTHER_ARCHIVES = (b"Rar!\x1a", b"7z\xbc\xaf", b"\x1f\x8b")


def is_wanted(path: str) -> bool:
    """Of a file inside a folder or a zip."""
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


def free_name(name: str, taken: Container[str]) -> str:
    """Two files from different places can have one name."""
    file = PurePosixPath(name)
    numbered = (f"{name.removesuffix(file.suffix)} ({n}){file.suffix}" if n > 1 else name for n in count(1))
    return next(each for each in numbered if each not in taken)


def from_disk(paths: Iterable[Path]) -> dict[str, bytes]:
    """Files and folders, named as `unpacked` takes them."""
    chosen: dict[str, Path] = {}
    for path in dict.fromkeys(paths):
        for name, file in islice(_named(path), limits.MODULE_FILES + 1):
            chosen[free_name(name, chosen)] = file
    check_count(len(chosen))
    files, room = {}, limits.MODULE_BYTES
    for name, file in chosen.items():
        with file.open("rb") as opened:
            files[name] = opened.read(room + 1)
        room -= len(files[name])
        check_size(limits.MODULE_BYTES - room)
    return files


def _named(path: Path) -> Iterator[tuple[str, Path]]:
    if path.is_dir():
        for folder, inner, names in os.walk(path):
            inside = PurePosixPath(path.resolve().name.lstrip(".") or "folder", *Path(folder).relative_to(path).parts)
            inner[:] = sorted(name for name in inner if not re.search(UNWANTED, f"/{name}/"))
            files = ((f"{inside}/{name}", Path(folder, name)) for name in sorted(names))
            yield from ((name, file) for name, file in files if is_wanted(name) and file.is_file())
    elif leveldb.is_part(path.name):
        yield f"{path.resolve().parent.name}/{path.name}", path
    else:
        yield path.name, path


def unpacked(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Each zip becomes a folder of its own name. A file that was given by itself is kept, whatever it is called."""
    check_size(sum(map(len, files.values())))
    files = {path: data for path, data in files.items() if "/" not in path or is_wanted(path)}
    zips = {path: data for path, data in files.items() if _is_zip(path, data)}
    plain = {path: data for path, data in files.items() if path not in zips}
    # Counted from the bytes, since zipfile takes seconds to list a million entries.
    check_count(len(plain) + sum(data.count(_ENTRY) for data in zips.values()))
    room = _left_of(limits.UNPACKED, sum(map(len, plain.values())))
    for name, data in zips.items():
        inside = _unzipped(name, data, room)
        room -= sum(map(len, inside.values()))
        plain |= inside
    return plain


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
        # No more than it declares, which is what was counted.
        return file.read(entry.file_size)
