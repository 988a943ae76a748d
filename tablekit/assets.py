"""Static files, compressed once and kept in memory, at addresses that change whenever they do.

There is no build step to forget, and a browser may keep each file for good.
"""

import gzip
import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponse

# One request and not fourteen. Later sheets override earlier ones.
STYLESHEET = "tablekit.css"
STYLES = "tokens base controls notices dialog dice cards sheet party table play dashboard display paper"
# Windows takes these from its registry, where they can be wrong, and a browser refuses a module of another type.
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


@cache
def _paths() -> dict[str, Path]:
    found = (each for finder in finders.get_finders() for each in finder.list([]))
    return {Path(name).as_posix(): Path(storage.path(name)) for name, storage in found}


@cache
def _version() -> str:
    contents = b"".join(path.read_bytes() for _, path in sorted(_paths().items()))
    return hashlib.blake2s(contents, digest_size=6).hexdigest()


@cache
def _packed(name: str) -> bytes:
    parts = [f"css/{style}.css" for style in STYLES.split()] if name == STYLESHEET else [name]
    return gzip.compress(b"".join(_paths()[part].read_bytes() for part in parts))


class VersionedStorage(StaticFilesStorage):
    """The version is a folder, so that it also covers the modules that a script imports."""

    def url(self, name: str | None, *_: Any) -> str:
        if settings.DEBUG:
            _version.cache_clear()
            _packed.cache_clear()
        return f"{settings.STATIC_URL}{_version()}/{name}"


def serve(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        version, _, name = request.path.removeprefix(settings.STATIC_URL).partition("/")
        if not request.path.startswith(settings.STATIC_URL) or (name != STYLESHEET and name not in _paths()):
            return get_response(request)
        packed = "gzip" in request.headers.get("Accept-Encoding", "")
        body = _packed(name) if packed else gzip.decompress(_packed(name))
        headers = {
            "Content-Type": f"{TYPES.get(Path(name).suffix, 'text/plain')}; charset=utf-8",
            "Content-Length": len(body),
            # During an upgrade one worker can be asked for another's version.
            "Cache-Control": "public, max-age=31536000, immutable" if version == _version() else "no-store",
            "Vary": "Accept-Encoding",
        }
        return HttpResponse(body, headers=headers | ({"Content-Encoding": "gzip"} if packed else {}))

    return middleware
