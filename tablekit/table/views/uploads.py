"""Reading the files that a form sent."""

from typing import IO

from django.http import HttpRequest

from moves.gamefiles import encoding
from sheets.domain.refusal import Refusal
from tablekit.table.views.forms import PastedGameForm


def one_file(request: HttpRequest, limit: int) -> IO[bytes]:
    if not (files := request.FILES.getlist("file")):
        raise Refusal("Choose a file.")
    if (files[0].size or 0) > limit:
        raise Refusal(f"That file is over {limit // 1_000_000} MB.")
    assert files[0].file
    return files[0].file


def texts_in(request: HttpRequest) -> dict[str, str]:
    """Each file's text by its name, and whatever was pasted."""
    files = {f"{each.name}": encoding.decode(each.read()) for each in request.FILES.getlist("file")}
    return files | {"the pasted text": encoding.clean(PastedGameForm.read(request.POST)["text"])}
