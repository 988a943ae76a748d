"""Static files: Django's manifest storage names them by their contents, and WhiteNoise serves them compressed.

They are collected into the data folder when the site is loaded, so there is no build step to forget.
"""

import hashlib
import re
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import CommandError, call_command
from django.http import HttpRequest, HttpResponse
from filelock import FileLock
from whitenoise.middleware import WhiteNoiseMiddleware
from whitenoise.storage import CompressedManifestStaticFilesStorage

STYLESHEET = "css/site.css"


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    # Django finds imports by a pattern, which the word "import" or "export" in a comment above them can mislead.
    # `tests/tablekit/test_assets.py` follows every import.
    support_js_module_import_aggregation = True

    def post_process(self, paths: dict[str, Any], *args: Any, **options: Any) -> Iterator[Any]:
        """Inline the stylesheets that site.css imports, which about halves their cost on a first visit."""
        whole = Path(self.path(STYLESHEET))
        text = re.sub(
            rb'@import "(.+?)";', lambda name: whole.with_name(name[1].decode()).read_bytes(), whole.read_bytes()
        )
        whole.write_bytes(text)
        yield from super().post_process(paths | {str(Path(STYLESHEET)): (self, STYLESHEET)}, *args, **options)


def serve(get_response: Callable[[HttpRequest], HttpResponse]) -> Any:
    collect()
    return WhiteNoiseMiddleware(get_response)


@cache
def version() -> str:
    """Return a hash of all the static files, which changes when an upgrade brings other styles or scripts."""
    found = sorted((name, storage.path(name)) for each in finders.get_finders() for name, storage in each.list([]))
    return hashlib.blake2s(b"".join(name.encode() + Path(path).read_bytes() for name, path in found)).hexdigest()


@cache
def collect() -> None:
    """Run collectstatic, unless the same files have been collected already.

    Another worker may be serving them, and a full disk should not stop the server from starting.
    """
    marker = settings.DATA_DIR / "static" / f"{version()}.collected"
    try:
        settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(settings.DATA_DIR / "static.lock"):
            if not marker.exists():
                # No page uses htmx's extensions, and a comment in one reads like the import of a missing module.
                call_command("collectstatic", ignore_patterns=["ext"], clear=True, interactive=False, verbosity=0)
                marker.touch()
    except OSError as error:
        raise CommandError(f"Cannot write the static files to {marker.parent}: {error.strerror}.") from None
