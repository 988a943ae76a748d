import hashlib
import re
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from tablekit import environment
from tablekit.guards.hosts import OwnHosts
from tablekit.storage import data_folder

PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates and static files inside the package; a checkout has them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

DATA_DIR = data_folder.locate()
SECRET_KEY = data_folder.secret(DATA_DIR, "secret_key")
# The token is read on each use, so that `tablekit link --reset` takes effect in a running server.
READ_HOST_TOKEN = partial(data_folder.secret, DATA_DIR, "host_token")
DEBUG = environment.switch("TABLEKIT_DEBUG")

PUBLIC_URL = environment.origin("TABLEKIT_PUBLIC_URL")
TRUSTED_PROXIES = environment.networks("TABLEKIT_TRUSTED_PROXIES", "127.0.0.1 ::1" if PUBLIC_URL else "")
OPEN_HOSTING = environment.switch("TABLEKIT_OPEN_HOSTING")
REQUESTS_PER_MINUTE = environment.count("TABLEKIT_REQUESTS_PER_MINUTE", 1200)
CAMPAIGNS_PER_DAY = environment.count("TABLEKIT_CAMPAIGNS_PER_DAY", 20)

ALLOWED_HOSTS = OwnHosts([".localhost", "127.0.0.1", "[::1]", *environment.words("TABLEKIT_ALLOWED_HOSTS")])
if PUBLIC_URL:
    ALLOWED_HOSTS.append(re.sub(r":\d+$", "", urlsplit(PUBLIC_URL).netloc))
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

INSTALLED_APPS = [
    "django.contrib.staticfiles",
    "django_htmx",
    "sheets",
    "moves",
    "tablekit.notebook",
    "tablekit.table",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "tablekit.rendering.assets.serve",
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
        "OPTIONS": {"environment": "tablekit.rendering.templating.environment"},
    }
]

DATABASES: dict[str, Any] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "tablekit.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A deferred transaction that reads and then writes fails at once if another writer got in between.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # synchronous is FULL because a laptop can lose power in the middle of a game. On macOS, only fullfsync
            # reaches the disk itself, and other systems ignore it. The cache is small because each thread has its own,
            # which any other thread's write empties.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON; "
            "PRAGMA fullfsync=ON; PRAGMA cache_size=-256",
        },
    }
}
if _postgresql := environment.postgresql("DATABASE_URL"):
    # Two of a worker's threads push, and the rest of the pool serves requests.
    _postgresql.setdefault("OPTIONS", {})["pool"] = {"min_size": 2, "max_size": 10, "timeout": 10}
    DATABASES["default"] = _postgresql
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CHANNEL_LAYERS: dict[str, Any] = {
    "default": {"BACKEND": "channels.layers.InMemoryChannelLayer", "CONFIG": {"capacity": 5000}}
}
# The caches hold only the counts of the rate limits, and the progress of imports and exports.
CACHES: dict[str, Any] = {
    "default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 20_000}}
}
if _redis := environment.redis("REDIS_URL"):
    # Redis passes messages between all of its databases, so each install needs a name of its own.
    _install = f"{SECRET_KEY} {Path(DATABASES['default']['NAME']).name}"
    _prefix = f"tablekit-{hashlib.sha256(_install.encode()).hexdigest()[:12]}"
    CACHES["shared"] = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": _redis,
        "KEY_PREFIX": _prefix,
        "OPTIONS": {"socket_timeout": 0.5, "socket_connect_timeout": 0.5},
    }
    # The publish-and-subscribe layer survives idling and a restart of Redis.
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [_redis], "prefix": _prefix},
    }

# The session cookie holds seat tokens and a hash of the host's token, which are checked again on every request.
SESSION_ENGINE = "django.contrib.sessions.backends.signed_cookies"
SESSION_COOKIE_NAME = "tablekit_session"
SESSION_COOKIE_AGE = 400 * 24 * 60 * 60  # the longest that browsers allow
CSRF_COOKIE_NAME = "tablekit_csrf"
_https = PUBLIC_URL.startswith("https:")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = _https
SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
SECURE_REDIRECT_EXEMPT = ["^healthz$"]
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if _https else 0
# These two checks ask for HSTS on every subdomain, and in browsers' preload lists. That would affect a club's other
# sites, so Tablekit does not set it.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
# Browsers log an error for this header on plain http, which is how phones reach a laptop.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _https else None
# URLs hold tokens, so the Referer header gives only the origin.
SECURE_REFERRER_POLICY = "strict-origin"
# Packs from Foundry come as one file per item.
DATA_UPLOAD_MAX_NUMBER_FILES = 2000

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
STATIC_ROOT = DATA_DIR / "static"
STORAGES = {"staticfiles": {"BACKEND": "tablekit.rendering.assets.Storage"}}

USE_I18N = False
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "safe"}},
    "formatters": {"safe": {"()": "tablekit.guards.logs.WithoutTokens"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # A refused tap is ordinary play, not a warning.
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.security.DisallowedHost": {"level": "CRITICAL"},
        # channels_redis logs a traceback every second while Redis is down. `broadcast` reports that once.
        "channels_redis": {"level": "CRITICAL"},
    },
}
