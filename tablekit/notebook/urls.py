"""Routes under a table. Those under `uploads/` may be sent a larger body than others."""

from django.urls import include, path

from tablekit.notebook.views import pages, pictures, story

page = [
    path("", pages.page, name="page"),
    path("dialogs/<slug:name>", pages.dialog, name="page_dialog"),
    path("text", pages.write, {"part": "text"}, name="page_text"),
    path("secret", pages.write, {"part": "secret"}, name="page_secret"),
    path("title", pages.retitle, name="retitle_page"),
    path("audience", pages.set_audience, name="page_audience"),
    path("pin", pages.pin, name="pin_page"),
    path("delete", pages.delete, name="delete_page"),
    path("clocks", pages.add_clock, name="add_page_clock"),
    path("sheet", pages.set_sheet, name="page_sheet"),
    path("picture/remove", pictures.remove_picture, name="remove_picture"),
    path("show", pictures.show, name="show_page"),
    path("look", pictures.look, name="look_at_page"),
    path("put-away", pictures.put_away, name="put_page_away"),
    path("point", pictures.point, name="point_at_page"),
]

urlpatterns = [
    path("pages/<slug:page>/", include(page)),
    path("pages/new", pages.new_dialog, name="new_page"),
    path("pages/search", pages.search, name="search_pages"),
    path("pictures/<slug:slug>/<slug:size>", pictures.picture, name="picture"),
    path("uploads/pages", pages.add, name="add_page"),
    path("uploads/pages/<slug:page>", pictures.set_picture, name="set_picture"),
    path("uploads/sheets/<int:sheet_id>", pictures.set_portrait, name="set_portrait"),
    path("sheets/<int:sheet_id>/portrait/remove", pictures.remove_portrait, name="remove_portrait"),
    path("sheets/<int:sheet_id>/bonds/with", story.add_bond, name="add_bond_with"),
    path("messages", story.say, name="say"),
    path("rolls/<slug:roll>/line", story.line_dialog, name="line_dialog"),
    path("rolls/<slug:roll>/lines", story.add_line, name="add_line"),
    path("sessions/<int:number>/story", story.begin, name="begin_story"),
]
