import os

import pytest
from hypothesis import HealthCheck, settings

from tablekit.serving import process
from tests.support.cast import Table
from tests.support.routes import scenes_with_routes
from tests.support.server import Server

# They need PostgreSQL, Redis and nginx, and `make test-server` runs them.
collect_ignore = [] if "DATABASE_URL" in os.environ else ["server"]
# They need Firefox and WebKit. Naming the folder, as `make test-engines` does, still runs them.
collect_ignore += ["engines"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


def pytest_collection_finish():
    process.tune_garbage_collector()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome, report.longrepr = "failed", f"Nothing may be skipped in CI: {report.longrepr}"
    return report


@pytest.fixture
def table(db):
    return Table("space-opera")


@pytest.fixture
def vex(table):
    return table.seat("Ana", "vex")


@pytest.fixture
def brakka(table):
    return table.seat("Ben", "brakka")


@pytest.fixture
def scenes(table, vex, brakka):
    return scenes_with_routes(table, vex, brakka)


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "data") as running:
        yield running
