import pytest

from tests.support.cast import Table
from tests.support.drafts import Draft


@pytest.fixture
def draft(db):
    return Draft(Table("generic-2d6"))
