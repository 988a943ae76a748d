"""Reading the files that a form sent."""

from collections.abc import Iterator
from io import BytesIO
from typing import IO

from django.http import HttpRequest
from pydantic import NonNegativeInt, TypeAdapter, ValidationError

from moves.gamefiles import encoding, unpacking
from sheets.access.auth import is_host
from sheets.domain import limits
from sheets.domain.refusal import Refusal
from tablekit.table.views.forms import GameImportForm, PastedGameForm

# The listing has the name of each picked file or folder, with the path and size of each file in it. A file that was
# picked by itself has the path "".
_LISTING = TypeAdapter(list[tuple[str, list[tuple[str, NonNegativeInt]]]])
_MISMATCH = "The files did not arrive as they were listed. Pick them again."


def uploaded_export(request: HttpRequest) -> IO[bytes]:
    limit = limits.HOST_BODY if is_host(request.session) else limits.VISITOR_IMPORT
    if not (files := request.FILES.getlist("file")):
        raise Refusal("Choose a file.")
    if (files[0].size or 0) > limit:
        raise Refusal(f"That file is over {limit // 1_000_000} MB.")
    assert files[0].file
    return files[0].file


def texts_in(request: HttpRequest) -> dict[str, str]:
    """Return the text of each uploaded file by its name, along with any pasted text."""
    files = {f"{each.name}": encoding.decode(each.read()) for each in request.FILES.getlist("file")}
    return files | {"the pasted text": encoding.clean(PastedGameForm.read(request.POST)["text"])}


def files_in(request: HttpRequest, limit: int) -> dict[str, bytes]:
    """Return the bytes of each uploaded file by its path, along with any pasted text."""
    uploads = [each for _, listed in request.FILES.lists() for each in listed]
    unpacking.check_size(sum(each.size or 0 for each in uploads), limit)
    data = GameImportForm.read(request.POST)
    picks = [(f"{each.name}", {"": each.read()}) for each in request.FILES.getlist("file")]
    if data["listing"]:
        picks += _unbundled(data["listing"], b"".join(each.read() for each in request.FILES.getlist("bundle")))
    # The byte order mark says that the text is UTF-8, so that its encoding is not guessed.
    picks += [("the pasted text", {"": data["text"].encode("utf-8-sig")})] if data["text"].strip() else []
    return unpacking.gathered(picks)


def _unbundled(listing: str, bundle: bytes) -> Iterator[tuple[str, dict[str, bytes]]]:
    """Split the bundle, in which the page sends all of its files end to end, by the sizes in the listing."""
    try:
        picks = _LISTING.validate_json(listing)
    except ValidationError:
        raise Refusal(_MISMATCH) from None
    if sum(size for _, files in picks for _, size in files) != len(bundle):
        raise Refusal(_MISMATCH)
    rest = BytesIO(bundle)
    for name, files in picks:
        yield name, {path: rest.read(size) for path, size in files}
