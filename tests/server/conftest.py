import pytest

from tests.server.club import redis_server, two_workers


@pytest.fixture
def redis():
    with redis_server() as running:
        yield running


@pytest.fixture
def workers(tmp_path, redis):
    with two_workers(tmp_path, redis) as running:
        yield running
