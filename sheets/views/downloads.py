"""Replies that the browser saves as a file."""

import shutil
from gzip import GzipFile
from io import BytesIO
from typing import IO

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify


def download(text: str, name: str, suffix: str, content_type: str) -> HttpResponse:
    return _attachment(text.encode(), name, suffix, f"{content_type}; charset=utf-8")


def download_file(request: HttpRequest, file: IO[bytes], name: str, suffix: str, content_type: str) -> HttpResponse:
    """Send a file, gzipped if the browser accepts that, because daphne holds a whole reply in memory."""
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return _attachment(file.read(), name, suffix, content_type)
    packed = BytesIO()
    with GzipFile(fileobj=packed, mode="wb", compresslevel=3) as packing:
        shutil.copyfileobj(file, packing)
    response = _attachment(packed.getvalue(), name, suffix, content_type)
    response["Content-Encoding"] = "gzip"
    return response


def _attachment(body: bytes, name: str, suffix: str, content_type: str) -> HttpResponse:
    disposition = content_disposition_header(True, f"{slugify(name, allow_unicode=True) or 'tablekit'}{suffix}")
    return HttpResponse(body, content_type, headers={"Content-Disposition": disposition or ""})
