"""Remaking the smaller sizes of an export's pictures, since it holds only the full size."""

from collections.abc import Iterable, Iterator

from sheets.domain import limits
from sheets.domain.refusal import Refusal
from tablekit.archive.tables import Row
from tablekit.notebook import images


def with_every_size(batches: Iterable[list[Row]]) -> Iterator[list[Row]]:
    """Yield the batches with each picture's smaller sizes added.

    Each is decoded like an upload, so a file that is not a picture is refused and never served.
    """
    done = total = 0
    for batch in batches:
        for n, row in enumerate(batch, done):
            sizes = sizes_of(row["full"], f"pictures[{n}]")
            row.update(sizes._asdict(), size=sizes.size)
            total += sizes.size
        # The smaller sizes may come out a little larger than they were.
        if total > 1.1 * limits.CAMPAIGN_PICTURES:
            raise Refusal(f"This campaign has more than {limits.CAMPAIGN_PICTURES // 1_000_000} MB of pictures.")
        done += len(batch)
        yield batch


def sizes_of(data: bytes, where: str) -> images.Sizes:
    try:
        return images.from_export(data)
    except Refusal as refusal:
        raise Refusal(f"This file is damaged at {where}: {refusal}") from None
