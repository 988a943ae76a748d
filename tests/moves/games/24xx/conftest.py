import pytest


@pytest.fixture
def table(new_table):
    return new_table("24xx")


@pytest.fixture
def rook(table):
    return table.seat("Ana", "rook")


@pytest.fixture
def sable(table):
    return table.seat("Ben", "sable")
