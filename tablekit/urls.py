from django.urls import URLPattern, URLResolver, include, path

from sheets.views import joining
from tablekit.table.views import dialogs, hosting, pages

table: list[URLPattern | URLResolver] = [
    path("", pages.table, name="table"),
    path("feed", pages.older, name="older"),
    path("rules", dialogs.rules, name="rules"),
    path("invite", pages.invite, name="invite"),
    path("sheets/<int:sheet_id>/", pages.play, name="play"),
    path("sheets/<int:sheet_id>/history", dialogs.history, name="history"),
    path("sheets/<int:sheet_id>/dialogs/<slug:name>", dialogs.sheet_dialog, name="sheet_dialog"),
    path("dialogs/new/<slug:kind>", dialogs.new_sheet, name="new_sheet"),
    path("", include("sheets.urls")),
    path("", include("moves.urls")),
]

urlpatterns = [
    path("", hosting.home, name="home"),
    path("healthz", hosting.health, name="health"),
    path("host/<slug:token>", hosting.enter, name="host"),
    path("campaigns/new", hosting.new_campaign, name="new_campaign"),
    path("join/<slug:token>", joining.join, name="join"),
    path("join/<slug:token>/seats/<int:seat_id>", joining.ask_for_seat, name="ask_for_seat"),
    path("join/<slug:token>/waiting", joining.await_seat, name="await_seat"),
    path("t/<slug:campaign>/", include(table)),
]
