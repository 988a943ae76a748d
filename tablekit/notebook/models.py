from django.db import models

from sheets.domain.limits import NAME
from sheets.models import Campaign, Character, Clock, Seat, Session
from sheets.models.tokens import new_slug

# The topics of a write. Typing touches only the first, and so leaves every list of pages alone.
PAGE_TEXTS = "page-texts"
PAGE_LIST = "page-list"
SHOWINGS = "showings"


class Picture(models.Model):
    """It is in the database, so that backups and other workers have it with no further set-up. It never changes."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pictures", db_index=False)
    slug = models.CharField(max_length=12, default=new_slug)
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    size = models.PositiveIntegerField()  # in bytes, of all three together
    small = models.BinaryField()
    medium = models.BinaryField()
    full = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "slug"], name="one_picture_per_slug")]


class Page(models.Model):
    """The GM reads every page. A player reads those that are shared, their own, and those that name them a reader."""

    class Kind(models.TextChoices):
        PERSON = "person"
        FACTION = "faction"
        PLACE = "place"
        THREAT = "threat"
        HANDOUT = "handout"
        NOTE = "note"
        SESSION = "session"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pages", db_index=False)
    slug = models.CharField(max_length=12)
    kind = models.CharField(max_length=10, choices=Kind)
    title = models.CharField(max_length=NAME)
    author = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")  # a player; otherwise it is the GM's
    shared = models.BooleanField(default=False)
    pinned = models.BooleanField(default=False)
    picture = models.CharField(max_length=12, blank=True)  # its slug, which an export keeps
    sheet = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")  # an NPC's
    session = models.OneToOneField(Session, models.CASCADE, null=True, related_name="story")
    text_revision = models.PositiveIntegerField(default=0)
    secret_revision = models.PositiveIntegerField(default=0)
    text = models.TextField(blank=True)
    secret = models.TextField(blank=True)  # only the GM reads it

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "slug"], name="one_page_per_slug")]

    @property
    def label(self) -> str:
        return str(self.Kind(self.kind).label)


class Reader(models.Model):
    page = models.ForeignKey(Page, models.CASCADE, related_name="readers", db_index=False)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["page", "seat"], name="a_reader_once")]


class PageClock(models.Model):
    """The clock itself is on the table's sheet, like any other, and is hidden or public by itself."""

    page = models.ForeignKey(Page, models.CASCADE, related_name="clocks")
    clock = models.OneToOneField(Clock, models.CASCADE, related_name="+")


class Showing(models.Model):
    """A page that is up on one seat's screens, or with no seat on the display."""

    page = models.ForeignKey(Page, models.CASCADE, related_name="showings")
    seat = models.OneToOneField(Seat, models.CASCADE, null=True, related_name="+")
    slug = models.CharField(max_length=12, default=new_slug)  # tells a second showing of a page from the first
    asked_for = models.BooleanField(default=False)  # by its own seat, for a closer look
    spot = models.JSONField(null=True)  # that someone has pointed at: x and y in thousandths, their name, and a slug
