import sqlite3
from contextlib import closing

import pytest
from django.db import connection

from tests.support.releases import frozen, released_folder
from tests.support.server import tablekit


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    folder = released_folder(tmp_path_factory.mktemp("release"))
    done = tablekit("migrate", TABLEKIT_DATA_DIR=str(folder))
    assert done.returncode == 0, done.stderr
    return folder


@pytest.fixture
def released(migrated, db, settings):
    """The release's rows and secrets, after its database has been migrated, in the tests' own database."""
    about = frozen("database.json")
    settings.SECRET_KEY, settings.READ_HOST_TOKEN = about["secret_key"], lambda: about["host_token"]
    with closing(sqlite3.connect(migrated / "tablekit.sqlite3")) as source, connection.cursor() as cursor:
        for table in connection.introspection.django_table_names():
            rows = source.execute(f"SELECT * FROM {table}")
            columns = [f'"{column[0]}"' for column in rows.description]
            marks = ", ".join(["%s"] * len(columns))
            cursor.executemany(f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks})", rows.fetchall())
    return about
