"""Routes under a table."""

from django.urls import include, path

from sheets.views import edits, joining, records, seat_admin, table

sheet = [
    path("numbers/<slug:key>", edits.number, name="number"),
    path("stats", edits.learn_stat, name="learn_stat"),
    path("flags/<slug:key>", edits.flag, name="flag"),
    path("texts/<slug:key>", edits.text, name="text"),
    path("gear", edits.add_gear, name="add_gear"),
    path("gear/<int:entry_id>/remove", edits.remove_gear, name="remove_gear"),
    path("gear/<int:entry_id>/renew", edits.renew_gear, name="renew_gear"),
    path("gear/<int:entry_id>/<slug:field>", edits.change_gear, name="change_gear"),
    path("bonds", edits.add_bond, name="add_bond"),
    path("bonds/<int:entry_id>/text", edits.rewrite_bond, name="rewrite_bond"),
    path("bonds/<int:entry_id>/resolved", edits.resolve_bond, name="resolve_bond"),
    path("bonds/<int:entry_id>/remove", edits.remove_bond, name="remove_bond"),
    path("debilities", edits.add_debility, name="add_debility"),
    path("debilities/<int:entry_id>/remove", edits.remove_debility, name="remove_debility"),
    path("records/<int:entry_id>/name", records.rewrite, {"part": "name"}, name="rename_record"),
    path("records/<int:entry_id>/text", records.rewrite, {"part": "text"}, name="rewrite_record"),
    path("records/<int:entry_id>/values/<slug:key>", records.value, name="record_value"),
    path("records/<int:entry_id>/remove", records.remove, name="remove_record"),
    path("records/<slug:kind>/new", records.dialog, name="new_record"),
    path("records/<slug:kind>/add", records.add, name="add_record"),
    path("conditions", edits.add_condition, name="add_condition"),
    path("modifiers", edits.add_modifier, name="add_modifier"),
    path("modifiers/<int:entry_id>/end", edits.end_modifier, name="end_modifier"),
    path("seat", edits.hand_over, name="hand_over"),
    path("delete", seat_admin.delete_sheet, name="delete_sheet"),
    path("restore", seat_admin.restore_sheet, name="restore_sheet"),
    path("purge", seat_admin.purge_sheet, name="purge_sheet"),
    path("hidden", edits.hide, name="hide"),
]

urlpatterns = [
    path("sheets/<int:sheet_id>/", include(sheet)),
    path("new/<slug:kind>", edits.add_sheet, name="add_sheet"),
    path("clocks", table.add_clock, name="add_clock"),
    path("clocks/<int:clock_id>/tick", table.tick_clock, name="tick_clock"),
    path("clocks/<int:clock_id>/hidden", table.hide_clock, name="hide_clock"),
    path("clocks/<int:clock_id>/remove", table.remove_clock, name="remove_clock"),
    path("agreements/<int:agreement_id>/strike", table.strike, name="strike"),
    path("agreements/<slug:kind>", table.agree, name="agree"),
    path("appeals/<slug:slug>/decline", table.decline_appeal, name="decline_appeal"),
    path("appeals/<slug:slug>/withdraw", table.withdraw_appeal, name="withdraw_appeal"),
    path("join-code", table.show_join_code, name="show_join_code"),
    path("manage", seat_admin.manage, name="manage"),
    path("seats/<int:seat_id>/name", seat_admin.rename_seat, name="rename_seat"),
    path("seats/<int:seat_id>/role", seat_admin.set_role, name="set_role"),
    path("seats/<int:seat_id>/remove", seat_admin.remove_seat, name="remove_seat"),
    path("links/<slug:link>/reset", seat_admin.reset_link, name="reset_link"),
    path("joining", seat_admin.set_joining, name="set_joining"),
    path("requests/<int:request_id>", joining.decide, name="decide"),
]
