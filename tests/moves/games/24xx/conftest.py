import pytest

from tests.support.cast import Table


@pytest.fixture
def table(db):
    return Table("24xx")


@pytest.fixture
def rook(table):
    return table.seat("Ana", "rook")


@pytest.fixture
def sable(table):
    return table.seat("Ben", "sable")
