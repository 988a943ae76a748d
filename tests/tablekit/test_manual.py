"""The manual's links and the paths that it names lead somewhere, and its example of a test passes."""

import re

import pytest
from django.utils.text import slugify

from tests.support.server import CHECKOUT

PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").rglob("*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)


@every_page
def test_each_link_leads_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", re.sub(r"`[^`]*`", "", prose_of(page))):
        target = page.parent / path if path else page
        assert target.is_file(), path
        if anchor:
            assert anchor in map(slugify, re.findall(r"^#+ (.*)", prose_of(target), re.M)), f"{path}#{anchor}"


@every_page
def test_each_path_in_the_project_exists(page):
    paths = re.findall(r"`((?:tablekit|moves|sheets|static|templates|tests|docs)/[\w./-]*)`", prose_of(page))
    assert [path for path in paths if not (CHECKOUT / path).exists()] == []


def test_the_example_of_a_test_passes(vex, brakka):
    [example] = re.findall(r"```python\n(.*?)```", (CHECKOUT / "docs" / "contributing.md").read_text("utf-8"), re.S)
    defined = {}
    exec(example, {}, defined)
    [test] = defined.values()
    test(vex, brakka)
