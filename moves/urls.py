"""Routes under a table."""

from django.urls import include, path

from moves.views import cards, choosing, creation, links, making, move_dialog, move_list, table, tables

sheet = [
    path("moves/<slug:key>", move_dialog.dialog, name="move"),
    path("moves/<slug:key>/make", making.make, name="make"),
    path("moves/<slug:key>/call", making.call, name="call"),
    path("moves/<slug:key>/known", move_list.box, {"box": "move"}, name="known"),
    path("moves/<slug:key>/advanced", move_list.box, {"box": "advanced"}, name="advanced"),
    path("moves/<slug:key>/counter", move_list.counter, name="counter"),
    path("see/<slug:kind>/<slug:key>", links.follow, name="sheet_link"),
    path("dice", table.dice, name="dice"),
    path("claim", choosing.claim, name="claim"),
    path("custom-moves", move_list.add_custom, name="add_custom"),
    path("custom-moves/<int:entry_id>", move_list.custom_dialog, name="custom_move"),
    path("custom-moves/<int:entry_id>/rewrite", move_list.rewrite_custom, name="rewrite_custom"),
    path("custom-moves/<int:entry_id>/remove", move_list.remove_custom, name="remove_custom"),
]

urlpatterns = [
    path("sheets/<int:sheet_id>/", include(sheet)),
    path("characters", choosing.choose, name="choose"),
    path("characters/new", creation.form, name="creation"),
    path("characters/create", creation.create, name="create"),
    path("characters/take/<slug:key>", choosing.take, name="take"),
    path("rolls/<slug:roll>/react/<slug:key>", move_dialog.react, name="react"),
    path("rolls/<slug:roll>/close", cards.close, name="close"),
    path("rolls/<slug:roll>/reveal", cards.reveal, name="reveal"),
    path("rolls/<slug:roll>/correction", cards.correction, name="correction"),
    path("rolls/<slug:roll>/correct", cards.correct, name="correct"),
    path("rolls/<slug:roll>/ruling", cards.ruling, name="ruling"),
    path("rolls/<slug:roll>/tier", cards.rule, name="rule_tier"),
    path("prompts/<slug:prompt>/throw", cards.throw, name="throw"),
    path("prompts/<slug:prompt>", cards.question, name="question"),
    path("prompts/<slug:prompt>/answer", cards.answer, name="answer"),
    path("tables", tables.add, name="add_table"),
    path("every-table", tables.listing, name="table_list"),
    path("see/<slug:kind>/<slug:key>", links.follow, name="link"),
    path("tables/<slug:key>", tables.dialog, name="random_table"),
    path("tables/<slug:key>/roll", tables.roll, name="roll_table"),
    path("tables/<int:table_id>/remove", tables.remove, name="remove_table"),
    path("signal", table.signal, name="signal"),
    path("session", table.session, name="session"),
    path("events/<slug:event>/undo", cards.undo, name="undo"),
]
