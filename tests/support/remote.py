"""A browser without the browser: real HTTP and real sockets against the real server."""

import http.cookiejar
import re
import urllib.error
import urllib.request
from copy import copy
from urllib.parse import urlencode, urlsplit

from websockets.sync.client import connect


class Remote:
    def __init__(self, server):
        self.server = server
        self.jar = http.cookiejar.CookieJar()
        self.opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({}),
            *([urllib.request.HTTPSHandler(context=server.tls)] if server.tls else []),
            urllib.request.HTTPCookieProcessor(self.jar),
        )

    def at(self, server):
        """The same browser, sent to another worker."""
        twin = copy(self)
        twin.server = server
        return twin

    def prepared(self, path, data=None, key="", **headers):
        token = next((cookie.value for cookie in self.jar if "csrf" in cookie.name), "")
        body = None if data is None else urlencode(data, doseq=True).encode()
        headers = {"X-CSRFToken": token, "X-Request-Key": key, "Origin": self.server.address, **headers}
        return urllib.request.Request(self.server.address + path, body, headers)

    def request(self, path, data=None, key="", **headers):
        return self._send(self.prepared(path, data, key, **headers))

    def upload(self, path, data, field="file"):
        request = self.prepared(path, {}, **{"Content-Type": "multipart/form-data; boundary=edge"})
        head = f'--edge\r\nContent-Disposition: form-data; name="{field}"; filename="upload.json"\r\n\r\n'
        request.data = b"".join([head.encode(), data, b"\r\n--edge--\r\n"])
        return self._send(request, timeout=600)

    def _send(self, request, timeout=30):
        try:
            reply = self.opener.open(request, timeout=timeout)
        except urllib.error.HTTPError as error:
            reply = error
        with reply:
            reply.body, reply.path = reply.read(), urlsplit(reply.url).path
        reply.text = reply.body.decode(errors="replace")
        return reply

    def host(self, game="space-opera", name="Sockets"):
        self.request(self.server.host_path)
        page = self.request("/campaigns/new", {"name": name, "game": game})
        self.table, self.link, self.sheet_id = page.path, re.search(r"/join/[\w-]+", page.text)[0], ""
        return self

    def join(self, gm, name, ready_made):
        self.table = gm.table
        self.request(gm.link)
        self.request(gm.link, {"name": name})
        self.sheet = self.request(f"{self.table}characters/take/{ready_made}", {}).headers["HX-Redirect"]
        self.sheet_id = self.sheet.split("/")[-2]
        return self

    def sets_portrait(self, picture):
        """Returns the address of its largest size."""
        assert self.upload(f"{self.table}uploads/sheets/{self.sheet_id}", picture, "picture").status == 200
        return re.search(r'src="([^"]+/)small"', self.request(self.sheet).text)[1] + "full"

    def socket(self, query="", **options):
        cookies = "; ".join(f"{cookie.name}={cookie.value}" for cookie in self.jar)
        url = f"{self.server.address.replace('http', 'ws')}{self.table}live?sheet={self.sheet_id}{query}"
        return connect(url, additional_headers={"Cookie": cookies}, proxy=None, ssl=self.server.tls, **options)


def hear(socket, text):
    """Read pushes until one holds this text."""
    while text not in (message := socket.recv(timeout=15)):
        pass
    return message
