import gzip
import re
import socket
import subprocess
import sys
from types import SimpleNamespace
from urllib.parse import urljoin

import pytest
from django.conf import settings

from tablekit.storage import data_folder
from tests.support.remote import Remote, hear
from tests.support.server import CHECKOUT, Server, clean_environment, eventually, free_port


def links_in(page):
    return re.findall(r'(?:src|href)="(/static/[^"]+)"', page)


def test_a_pages_files_and_the_modules_that_they_import_are_kept_for_good(client, db):
    links, seen = links_in(client.get("/").text), set()
    while links:
        seen.add(link := links.pop())
        reply = client.get(link)
        assert reply.status_code == 200, link
        assert "immutable" in reply["Cache-Control"], link
        imported = re.findall(r'^import\s*(?:.* from )?"(.+?)"', reply.getvalue().decode(), re.M)
        links += {urljoin(link, each) for each in imported} - seen
    ours = {("js", path.stem) for path in settings.ASSETS.glob("static/js/*.js")}
    assert ours <= {tuple(re.match(r"/static/(?:(\w+)/)?([\w-]+)", link).groups()) for link in seen}


def test_every_stylesheet_is_in_the_one_that_is_sent(client, db):
    [link] = [link for link in links_in(client.get("/").text) if link.endswith(".css")]
    sent = client.get(link).getvalue().decode()
    assert "@import" not in sent
    for path in settings.ASSETS.glob("static/css/*.css"):
        lines = path.read_text("utf-8").splitlines()
        assert all(line in sent for line in lines if "url(" not in line and "@import" not in line), path.name


def test_a_script_is_sent_compressed_and_as_javascript(client, db):
    link = next(link for link in links_in(client.get("/").text) if "/htmx" in link)
    packed = client.get(link, headers={"Accept-Encoding": "gzip"})
    assert packed["Content-Type"].startswith("text/javascript")
    assert gzip.decompress(packed.getvalue()) == client.get(link).getvalue()


def test_nothing_else_in_the_data_folder_is_served(client, db):
    (settings.DATA_DIR / "beside.txt").write_text("secret")
    assert client.get("/static/../beside.txt").status_code == 404


@pytest.mark.slow
def test_a_second_start_leaves_the_collected_files_alone_and_mends_a_missing_folder(tmp_path):
    def start():
        with Server(tmp_path / "data") as server:
            browser = Remote(server)
            assert browser.request(links_in(browser.request("/").text)[-1]).status == 200
        return manifest.stat().st_mtime_ns

    manifest = tmp_path / "data" / "static" / "staticfiles.json"
    assert start() == start()
    manifest.parent.rename(tmp_path / "elsewhere")
    assert start()


@pytest.mark.slow
def test_plain_daphne_serves_pages_files_and_sockets(tmp_path):
    port, environment = free_port(), clean_environment(TABLEKIT_DATA_DIR=str(tmp_path))
    subprocess.run(
        [sys.executable, "manage.py", "migrate"], cwd=CHECKOUT, env=environment, check=True, capture_output=True
    )
    command = [sys.executable, "-m", "daphne", "-b", "127.0.0.1", "-p", str(port), "tablekit.asgi:application"]

    def listens():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(command, cwd=CHECKOUT, env=environment, stdout=subprocess.DEVNULL) as daphne:
        try:
            eventually(listens)
            host_path = f"/host/{data_folder.stored(tmp_path, 'host_token')}"
            server = SimpleNamespace(tls=None, address=f"http://127.0.0.1:{port}", host_path=host_path)
            gm = Remote(server).host()
            ana = Remote(server).join(gm, "Ana", "vex")
            assert {ana.request(link).status for link in links_in(ana.request(ana.sheet).text)} == {200}
            with gm.socket() as live:
                hear(live, "Vex Marlow")
                ana.request(f"{ana.sheet}moves/defend/make", {})
                assert "Defend" in hear(live, "data-new-card")
        finally:
            daphne.kill()
