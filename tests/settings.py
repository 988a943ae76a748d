import os
import tempfile

# Tests must never read the secrets or the database of a real installation.
_scratch = tempfile.TemporaryDirectory(prefix="tablekit-")
os.environ["TABLEKIT_DATA_DIR"] = _scratch.name

from tablekit.settings import *  # noqa: E402, F403

REQUESTS_PER_MINUTE = 0
