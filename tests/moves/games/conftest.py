"""The rules are tested on the engine alone. The slow run plays the same tests through the services."""

import pytest

from tests.support import cast, memory


@pytest.fixture(params=["engine", pytest.param("services", marks=[pytest.mark.slow, pytest.mark.django_db])])
def new_table(request):
    return memory.Table if request.param == "engine" else cast.Table


@pytest.fixture
def table(new_table):
    return new_table("space-opera")
