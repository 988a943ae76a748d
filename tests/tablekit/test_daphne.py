"""`tablekit/guards/bodies.py` patches daphne where it has no setting. These fail if daphne changes underneath it."""

import inspect
from unittest.mock import Mock

import pytest
from daphne import http_protocol
from twisted.internet.testing import StringTransport

from tablekit.guards import bodies


@pytest.mark.parametrize("name", ["gotLength", "handleContentChunk", "requestReceived"])
def test_the_methods_that_it_overrides_are_still_there(name):
    ours, theirs = (getattr(each, name) for each in (bodies.BoundedRequest, bodies.BoundedRequest.__base__))
    assert list(inspect.signature(ours).parameters) == list(inspect.signature(theirs).parameters)


def test_a_new_connection_uses_the_patch_and_knows_its_path_before_its_body(monkeypatch):
    paths = []
    monkeypatch.setattr(http_protocol, "WebRequest", http_protocol.WebRequest)
    monkeypatch.setattr(bodies.BoundedRequest, "gotLength", lambda request, _: paths.append(request.channel._path))
    bodies.install()
    connection = http_protocol.HTTPFactory(Mock()).buildProtocol(None)
    connection.makeConnection(StringTransport())
    connection.dataReceived(b"POST /import HTTP/1.1\r\nHost: localhost\r\nContent-Length: 5\r\n\r\n")
    connection.connectionLost(None)
    assert paths == [b"/import"]
