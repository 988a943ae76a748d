"""The ASGI entry point, for `tablekit serve` and for daphne's own command."""

import os

import django

from tablekit.serving import process
from tablekit.storage import data_folder

data_folder.prepare(data_folder.locate())
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tablekit.settings")
django.setup(set_prefix=False)

# These import models, so Django has to be set up first. The views are imported now, so that the first request does not
# wait for them.
import tablekit.urls  # noqa: E402, F401
from tablekit.guards import bodies  # noqa: E402
from tablekit.routing import application  # noqa: E402
from tablekit.storage import backups, database  # noqa: E402

bodies.install()
process.raise_open_file_limit()
process.tune_garbage_collector()
process.shorten_switch_interval()
if database.is_sqlite():
    backups.start_backup_thread(database.path())

__all__ = ["application"]
