import pytest


@pytest.fixture
def table(new_table):
    table = new_table("meta-tactics")
    table.gm.makes("set_mode", mode="situation")
    return table


@pytest.fixture
def hale(table):
    """Physiology +2 and Cognition +1, with a sword, and neither shield nor vest in use."""
    hale = table.seat("Ana", "bastion")
    for name in ("Shield", "Plated vest"):
        hale.changes(name, equipped=False)
    return hale


@pytest.fixture
def wren(table):
    """Cognition +2, with a pistol, a medkit and a barrier cell."""
    return table.seat("Ben", "wren")


@pytest.fixture
def raider(table):
    return table.add("npc", "Raider", cognition=1)
