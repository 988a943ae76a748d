import pytest


@pytest.fixture
def table(new_table):
    return new_table("medley")


@pytest.fixture
def kit(table):
    return table.seat("Ana", "kit")


@pytest.fixture
def lark(table, kit):
    return table.seat("Ben", "lark")
