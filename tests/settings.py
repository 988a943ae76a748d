import os
import tempfile

# Tests must never read the secrets or the database of a real installation.
_scratch = tempfile.TemporaryDirectory(prefix="tablekit-")
for name in [name for name in os.environ if name.startswith(("TABLEKIT_", "REDIS_URL"))]:
    del os.environ[name]
os.environ["TABLEKIT_DATA_DIR"] = _scratch.name

from tablekit.settings import *  # noqa: E402, F403

REQUESTS_PER_MINUTE = 0
# Each test client loads the middleware afresh, and WhiteNoise would list all of its files every time.
WHITENOISE_AUTOREFRESH = True
