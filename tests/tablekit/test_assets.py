import gzip
import re

from django.conf import settings

from tablekit import assets


def test_a_pages_files_are_compressed_and_kept_for_good(client, db):
    links = re.findall(r'(?:src|href)="(/static/[^"]+)"', client.get("/").text)
    assert len(links) == 4
    for link in links:
        packed = client.get(link, headers={"Accept-Encoding": "gzip"})
        assert "immutable" in packed["Cache-Control"]
        assert gzip.decompress(packed.content) == client.get(link).content


def test_another_versions_file_is_not_kept_and_nothing_else_is_served(client, db):
    assert client.get("/static/older/js/main.js")["Cache-Control"] == "no-store"
    assert client.get("/static/older/../../manage.py").status_code == 404


def test_every_stylesheet_is_in_the_bundle():
    assert sorted(assets.STYLES.split()) == sorted(path.stem for path in settings.ASSETS.glob("static/css/*.css"))
