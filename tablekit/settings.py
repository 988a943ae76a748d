import os
from functools import partial
from pathlib import Path

from tablekit import data_folder
from tablekit.guards.hosts import OwnHosts

PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates and static files inside the package; a checkout has them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

DATA_DIR = data_folder.locate()
SECRET_KEY = data_folder.secret(DATA_DIR, "secret_key")
# Read on each use, so that `tablekit link --reset` takes effect in a running server.
READ_HOST_TOKEN = partial(data_folder.secret, DATA_DIR, "host_token")
DEBUG = os.environ.get("TABLEKIT_DEBUG") == "1"

_more_hosts = os.environ.get("TABLEKIT_ALLOWED_HOSTS", "").replace(",", " ").split()
ALLOWED_HOSTS = OwnHosts([".localhost", "127.0.0.1", "[::1]", *_more_hosts])
REQUESTS_PER_MINUTE = int(os.environ.get("TABLEKIT_REQUESTS_PER_MINUTE", "1200"))

INSTALLED_APPS = [
    "django.contrib.staticfiles",
    "django_htmx",
    "sheets",
    "moves",
    "tablekit.table",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "tablekit.assets.serve",
    "django.middleware.gzip.GZipMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "tablekit.guards.middleware.Guard",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]
ROOT_URLCONF = "tablekit.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [ASSETS / "templates"],
        "OPTIONS": {"environment": "tablekit.templating.environment"},
    }
]

DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "tablekit.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A deferred transaction that reads and then writes fails at once if another writer got in between.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # FULL, because a laptop can lose power in the middle of a game.
            # Each thread has a cache, which any other's write empties, so a large one would only take up memory.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON; "
            "PRAGMA cache_size=-256",
        },
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 20_000}}}

# A session holds only seat tokens, which are checked against the database on every request.
SESSION_ENGINE = "django.contrib.sessions.backends.signed_cookies"
SESSION_COOKIE_NAME = "tablekit_session"
SESSION_COOKIE_AGE = 400 * 24 * 60 * 60  # the longest that browsers allow
CSRF_COOKIE_NAME = "tablekit_csrf"
# Browsers log an error for this header on plain http, which is how phones connect.
SECURE_CROSS_ORIGIN_OPENER_POLICY = None
# Links hold tokens, so no page tells another where it came from.
SECURE_REFERRER_POLICY = "strict-origin"
# Packs from Foundry come as one file per item.
DATA_UPLOAD_MAX_NUMBER_FILES = 2000

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
STORAGES = {"staticfiles": {"BACKEND": "tablekit.assets.VersionedStorage"}}

USE_I18N = False
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "safe"}},
    "formatters": {"safe": {"()": "tablekit.guards.logs.WithoutTokens"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # A refused tap is ordinary play, not a warning.
    "loggers": {"django": {"handlers": [], "level": "ERROR"}, "django.security.DisallowedHost": {"level": "CRITICAL"}},
}
