"""The forms of the table's views."""

from sheets.fields import Form, Text, WholeNumber


class CampaignForm(Form):
    name = Text()
    game = Text()
    source = Text()  # This is the text of an imported or built game, in place of a bundled one.


class PastedGameForm(Form):
    text = Text()
    title = Text()


class GameImportForm(PastedGameForm):
    language = Text()
    listing = Text()  # This JSON lists the files that are joined in the upload called "bundle".
    how = Text()  # In a running campaign, this is "add" or "replace".


class DeletionForm(Form):
    wish = Text()


class PreviewForm(Form):
    form = Text()  # This says which of the page's forms was sent.
    key = Text()


class AdoptionForm(Form):
    source = Text()
    replacing = Text()


class HistoryForm(Form):
    skip = WholeNumber("The page", 0, blank=0)


class TimeZoneForm(Form):
    utc_offset = WholeNumber("The minutes ahead of UTC", -1439, 1439, blank=0)
