import pytest

from tests.support.remote import Remote


@pytest.fixture
def gm(server):
    return Remote(server).host()


@pytest.fixture
def ana(server, gm):
    return Remote(server).join(gm, "Ana", "vex")
