from django.urls import URLPattern, URLResolver, include, path

from sheets.views import joining
from tablekit.builder import views as builder
from tablekit.notebook.views.pictures import display_picture
from tablekit.table.views import (
    archives,
    backups,
    dialogs,
    documents,
    game_import,
    history,
    hosting,
    house_rules,
    new_campaign,
    pages,
    polling,
    progress,
    seat_transfer,
)

table: list[URLPattern | URLResolver] = [
    path("", include("moves.urls")),
    path("", include("sheets.urls")),
    path("", include("tablekit.notebook.urls")),
    path("", pages.table, name="table"),
    path("feed", pages.older, name="older"),
    path("rules", dialogs.rules, name="rules"),
    path("live", polling.table, name="poll"),
    path("signal-bar", polling.signal_bar, name="signal_bar"),
    path("house-rules", builder.house_rules, name="house_rules"),
    path("house-rules/move", house_rules.move, name="edit_move"),
    path("house-rules/file", house_rules.file, name="rules_file"),
    path("house-rules/preview", house_rules.preview, name="preview_rules"),
    path("house-rules/import", game_import.import_rules, name="import_rules"),
    path("house-rules/adopt", house_rules.adopt, name="adopt_rules"),
    path("sheets/<int:sheet_id>/arrived", archives.import_report, name="import_report"),
    path("export", archives.export_campaign, name="export_campaign"),
    path("characters/import", archives.import_character, name="import_character"),
    path("sheets/<int:sheet_id>/export", archives.export_character, name="export_character"),
    path("seat-link", seat_transfer.offer, name="offer_seat"),
    path("invite", pages.invite, name="invite"),
    path("sheets/<int:sheet_id>/", pages.play, name="play"),
    path("sheets/<int:sheet_id>/history", history.history, name="history"),
    path("sheets/<int:sheet_id>/dialogs/<slug:name>", dialogs.sheet_dialog, name="sheet_dialog"),
    path("sheets/<int:sheet_id>/print", documents.paper, name="paper"),
    path("sessions/<int:number>", documents.recap, name="recap"),
    path("sessions/<int:number>.md", documents.recap_markdown, name="recap_markdown"),
    path("notebook.zip", documents.notebook, name="notebook_zip"),
    path("dialogs/<slug:name>", dialogs.table_dialog, name="table_dialog"),
    path("dialogs/new/<slug:kind>", dialogs.new_sheet, name="new_sheet"),
]

# Routes are tried in order, so those of play come first.
urlpatterns = [
    path("t/<slug:campaign>/", include(table)),
    path("", hosting.home, name="home"),
    path("healthz", hosting.health, name="health"),
    path("backups", backups.make, name="make_backup"),
    path("backups/latest", backups.download, name="download_backup"),
    path("progress/<slug:key>", progress.show, name="progress"),
    path("host/<slug:token>", hosting.host_link, name="host"),
    path("gm/<slug:token>", hosting.gm_link, name="gm_link"),
    path("campaigns/new", new_campaign.new_campaign, name="new_campaign"),
    path("campaigns/build", builder.new_game, name="build"),
    path("campaigns/bring", game_import.import_game, name="import_game"),
    path("campaigns/demo", new_campaign.demo, name="demo"),
    path("display/<slug:token>", pages.display, name="display"),
    path("display/<slug:token>/live", polling.display, name="poll_display"),
    path("display/<slug:token>/pictures/<slug:slug>/<slug:size>", display_picture, name="display_picture"),
    path("campaigns/import", new_campaign.import_campaign, name="import_campaign"),
    path("campaigns/<slug:slug>/keep", hosting.delete_campaign, name="delete_campaign"),
    path("move/<slug:token>", seat_transfer.accept, name="move_seat"),
    path("join/<slug:token>", joining.join, name="join"),
    path("join/<slug:token>/seats/<int:seat_id>", joining.ask_for_seat, name="ask_for_seat"),
    path("join/<slug:token>/waiting", joining.await_seat, name="await_seat"),
]

handler400 = "tablekit.guards.errors.bad_request"
