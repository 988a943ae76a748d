from django.http import HttpRequest

from sheets.domain.refusal import Refusal
from sheets.fields import Form, RowId, Switch, Text, Texts, WholeNumber
from tablekit.notebook import images
from tablekit.notebook.services.showing import THOUSAND


class TitleForm(Form):
    title = Text()
    kind = Text()


class NewPageForm(TitleForm):
    shared = Switch()


class AudienceForm(Form):
    everyone = Switch()
    seat = Texts()


class SheetForm(Form):
    kind = Text()
    sheet = RowId("The sheet", blank=0)


class ShowForm(Form):
    to = Text()


class PutAwayForm(Form):
    everywhere = Switch()


class PointForm(Form):
    x = WholeNumber("The spot", 0, THOUSAND)
    y = WholeNumber("The spot", 0, THOUSAND)


class MessageForm(ShowForm):
    text = Text()


class BondForm(Form):
    other = Text()
    text = Text()


class SearchForm(Form):
    q = Text()
    every = Switch()


def id_or_word(value: str) -> str | int:
    return int(value[:18]) if value.isascii() and value.isdecimal() else value


def picture_in(request: HttpRequest, *, required: bool = False) -> images.Sizes | None:
    if (upload := request.FILES.get("picture")) and upload.file:
        return images.from_upload(upload.file)
    if required:
        raise Refusal("Choose a picture.")
    return None
