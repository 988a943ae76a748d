"""A program written against a release still works."""

import importlib
import inspect
import runpy
import shlex

import pytest
from django.apps import apps
from django.conf import settings
from django.test import Client
from django.urls import get_resolver

from sheets.models import Campaign
from tablekit.archive.exporting import export_campaign
from tests.support.releases import RELEASE, frozen, released_folder
from tests.support.server import tablekit

# Plumbing that was no part of the Python interface, and that nothing has replaced.
REMOVED = ["sheets.compiled"]


def imported(path):
    module, _, name = path.rpartition(".")
    return getattr(importlib.import_module(module), name)


def test_the_script_of_services_runs(db):
    runpy.run_path(str(RELEASE / "scripts" / "services.py"))


def test_every_module_can_still_be_imported_and_every_model_has_its_fields():
    interface = frozen("scripts/python.json")
    for name in interface["modules"].split():
        # Importing the first sets the process up to serve, which every server test does.
        if name not in ("tablekit.asgi", *REMOVED):
            importlib.import_module(name)
    for path, fields in interface["models"].items():
        assert set(fields.split()) <= {field.name for field in imported(path)._meta.fields}, path


def test_every_function_takes_what_it_took_and_needs_nothing_more():
    for path, released in frozen("scripts/python.json")["functions"].items():
        function = imported(path)
        tap = [None] if "journal" in inspect.signature(function).parameters else []
        for given in (released, [name for name in released if not name.endswith("=")]):
            positional = [None for name in given if not name.startswith("*")]
            named = {name.strip("*="): None for name in given if name.startswith("*")}
            inspect.signature(function).bind(*tap, *positional, **named)
        assert {name.strip("*=") for name in released} <= set(inspect.signature(function).parameters), path


def routes_in(resolver, start="/"):
    for each in resolver.url_patterns:
        route = f"{start}{each.pattern}"
        yield from routes_in(each, route) if hasattr(each, "url_patterns") else [route]


def test_every_route_is_still_there():
    assert set(frozen("scripts/routes.txt").split()) <= set(routes_in(get_resolver()))


@pytest.mark.parametrize("game", frozen("scripts/requests.toml"))
def test_the_script_of_requests_runs(released, game):
    about = released["campaigns"][game]
    for who, request, fields, expected in frozen("scripts/requests.toml")[game]:
        client = Client()
        client.cookies[settings.SESSION_COOKIE_NAME] = about["cookies"][who]
        newest = {model.__name__: model.objects.order_by("pk").last() for model in apps.get_models()}
        method, path = request.format(**newest).split()
        campaign = Campaign.objects.get(slug=about["slug"])
        before = export_campaign(campaign)
        reply = getattr(client, method.lower())(path if path[0] == "/" else f"/t/{campaign.slug}/{path}", fields)
        assert reply.status_code == 200, (request, reply.text)
        campaign.refresh_from_db()
        assert expected in reply.text or export_campaign(campaign).count(expected) > before.count(expected), request


@pytest.mark.slow
def test_the_script_of_commands_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(released_folder(tmp_path / "data").parent)
    for line, expected in frozen("scripts/commands.toml")["commands"]:
        words = [word.format(release=RELEASE) for word in shlex.split(line)]
        done = tablekit(*words, TABLEKIT_DATA_DIR=str(tmp_path / "unused"))
        assert done.returncode == 0, done.stderr
        assert expected in done.stdout, line
