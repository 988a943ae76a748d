"""The fixed fields of the requests that make a campaign or change its rules."""

from sheets.fields import Form, Text, WholeNumber


class CampaignForm(Form):
    name = Text()
    game = Text()
    source = Text()  # of a game that was brought


class PastedGameForm(Form):
    text = Text()
    title = Text()


class GameImportForm(PastedGameForm):
    language = Text()
    listing = Text()  # of the files in the upload called "bundle"
    how = Text()  # "add" or "replace", for a campaign that is running


class WishForm(Form):
    wish = Text()


class PreviewForm(Form):
    form = Text()  # which of the page's forms was sent
    key = Text()


class AdoptionForm(Form):
    source = Text()
    replacing = Text()


class HistoryForm(Form):
    skip = WholeNumber("The page", 0, blank=0)


class ReaderForm(Form):
    utc_offset = WholeNumber("The minutes ahead of UTC", -1439, 1439, blank=0)
