from django.db import models

from sheets.domain.limits import NAME
from sheets.models import Campaign, Character, Clock, Seat, Session
from sheets.models.tokens import new_slug

# These are the notebook's topics. Typing touches only the first, so it redraws no list of pages.
PAGE_TEXTS = "page-texts"
PAGE_LIST = "page-list"
SHOWINGS = "showings"


class Picture(models.Model):
    """A picture, which never changes.

    It is stored in the database, so that backups and other workers have it with no further set-up.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pictures", db_index=False)
    slug = models.CharField(max_length=12, default=new_slug)
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    size = models.PositiveIntegerField()  # This is the bytes of all three sizes together.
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
    # The author is a player's seat, or null for the GM.
    author = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    shared = models.BooleanField(default=False)
    pinned = models.BooleanField(default=False)
    picture = models.CharField(max_length=12, blank=True)  # This is the picture's slug, which an export preserves.
    # This is the sheet of the NPC that the page is about.
    sheet = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")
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
    """Links a page to a clock. The clock is on the table's sheet like any other, and has its own `hidden` flag."""

    page = models.ForeignKey(Page, models.CASCADE, related_name="clocks")
    clock = models.OneToOneField(Clock, models.CASCADE, related_name="+")


class Showing(models.Model):
    """A page that is being shown on one seat's screens, or on the display if `seat` is null."""

    page = models.ForeignKey(Page, models.CASCADE, related_name="showings")
    seat = models.OneToOneField(Seat, models.CASCADE, null=True, related_name="+")
    slug = models.CharField(max_length=12, default=new_slug)  # This tells a second showing of a page from the first.
    asked_for = models.BooleanField(default=False)  # The seat opened it itself, for a closer look.
    # This is where someone last pointed: x and y in thousandths, their name, and a slug.
    spot = models.JSONField(null=True)
