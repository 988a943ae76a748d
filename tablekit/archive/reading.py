"""Turning an export into checked rows, or a refusal that names the cause."""

import pickle
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from pydantic import TypeAdapter, ValidationError

from moves.gamefiles.encoding import pieces_of
from moves.gamefiles.errors import path_of
from sheets.domain.progress import Progress, ignore_progress
from sheets.domain.refusal import Refusal
from tablekit.archive.json_stream import Scanner
from tablekit.archive.schema import HEADERS, list_validators
from tablekit.archive.tables import BATCH, FORMAT, OPTIONAL, TABLES

IN_MEMORY = 4_000_000


class Export:
    """A parsed export. Its lists are kept in a temporary file, because they can come in any order and be very long."""

    def __init__(self, spool: IO[bytes]) -> None:
        self.header: dict[str, Any] = {}
        self.counts: Counter[str] = Counter()
        self._spool = spool
        self._starts: dict[str, list[int]] = defaultdict(list)

    def add(self, name: str, batch: list[Any]) -> None:
        self._starts[name].append(self._spool.tell())
        self.counts[name] += len(batch)
        pickle.dump(batch, self._spool, pickle.HIGHEST_PROTOCOL)

    def batches(self, name: str) -> Iterator[list[Any]]:
        for start in self._starts[name]:
            self._spool.seek(start)
            yield pickle.load(self._spool)

    def rows(self, name: str) -> list[Any]:
        return [row for batch in self.batches(name) for row in batch]


@contextmanager
def read(file: IO[bytes], export_kind: str, progress: Progress = ignore_progress) -> Iterator[Export]:
    if file.read(15) == b"SQLite format 3":
        raise Refusal("This file is a backup, not an export. `tablekit restore` takes it.")
    size, lists, problems = file.seek(0, 2), list_validators(export_kind), list[Refusal]()
    with SpooledTemporaryFile(IN_MEMORY) as spool:
        export = Export(spool)
        for name, value in Scanner(pieces_of(file)).members():
            if name in export.counts or name in export.header:
                raise Refusal(f"This file is damaged at {name[:60]}: it is there twice.")
            if not isinstance(value, Iterator):
                export.header[name] = value
                continue
            export.counts[name] = 0
            while batch := list(islice(value, TABLES[name].batch if name in TABLES else BATCH)):
                # A bad row is reported only at the end, because "this is the wrong kind of file" is the more useful
                # message, and the key that says so may come last.
                try:
                    if name in lists and not problems:
                        export.add(name, _validate(lists[name], batch, name, export.counts[name]))
                except Refusal as problem:
                    problems.append(problem)
                progress(file.tell() / size)
        _check_kind(export.header, export_kind)
        if problems:
            raise problems[0]
        if mismatched := sorted((set(lists) ^ set(export.counts)) - (OPTIONAL & set(lists) - set(export.header))):
            wrong = "it should be a list" if mismatched[0] in lists else "an export has no such list"
            raise Refusal(f"This file is damaged at {mismatched[0][:60]}: {wrong}.")
        export.header = _validate(HEADERS[export_kind], export.header)
        yield export


def _check_kind(header: dict[str, Any], export_kind: str) -> None:
    if (found := header.pop("tablekit", None)) not in ("campaign", "character"):
        raise Refusal("This file is not an export from Tablekit.")
    if found != export_kind:
        raise Refusal(f"This file holds a {found}, not a {export_kind}.")
    if not isinstance(version := header.pop("format", None), int):
        raise Refusal("This file is damaged at format: it should be a whole number, without quotes.")
    if version != FORMAT:
        raise Refusal(
            f"This file is in format {str(version)[:20]}, and this Tablekit reads {FORMAT}. Try upgrading it."
        )


def _validate(validator: TypeAdapter[Any], value: Any, name: str = "", rows_before: int = 0) -> Any:
    try:
        return validator.validate_python(value)
    except ValidationError as error:
        first = error.errors()[0]
        if name:
            first["loc"] = (name, int(first["loc"][0]) + rows_before, *first["loc"][1:])
        raise Refusal(f"This file is damaged at {path_of(first)}: {first['msg']}.") from None
