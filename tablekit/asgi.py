"""What `tablekit serve` runs, and what daphne's own command can."""

import os

import django

from tablekit.serving import process
from tablekit.storage import data_folder

data_folder.prepare(data_folder.locate())
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tablekit.settings")
django.setup(set_prefix=False)

# These import models, which need Django to be set up. The views come in now, so that no player waits for that.
import tablekit.urls  # noqa: E402, F401
from tablekit.guards import bodies  # noqa: E402
from tablekit.routing import application  # noqa: E402
from tablekit.storage import backups, database  # noqa: E402

bodies.install()
process.allow_many_files()
process.collect_seldom()
process.switch_threads_often()
if database.is_a_file():
    backups.keep_backing_up(database.path())

__all__ = ["application"]
