import tomllib
from functools import lru_cache

from django.db import models
from django.utils import timezone

from sheets.domain.limits import NAME
from sheets.domain.schema import SheetRules
from sheets.models.tokens import new_slug, new_token


class Ruleset(models.Model):
    """A game file as it was when a campaign adopted it. It is named by its hash and never changes."""

    digest = models.CharField(primary_key=True, max_length=64)
    format = models.PositiveSmallIntegerField()
    title = models.CharField(max_length=NAME)
    credits = models.TextField(blank=True)
    source = models.TextField()


class Campaign(models.Model):
    slug = models.CharField(max_length=12, unique=True, default=new_slug)
    name = models.CharField(max_length=NAME)
    ruleset = models.ForeignKey(Ruleset, models.PROTECT)
    join_token = models.CharField(max_length=32, unique=True, default=new_token)
    joining = models.BooleanField(default=True)  # whether new players can
    deleted = models.BooleanField(default=False)
    taken_down = models.BooleanField(default=False)  # deleted by the host, so its own GM cannot restore it
    incomplete = models.BooleanField(default=False)  # being imported or purged, and so shown nowhere
    display_token = models.CharField(max_length=32, unique=True, default=new_token)
    shows_join_code = models.BooleanField(default=False)  # on the display
    signal = models.CharField(max_length=10, blank=True)  # the safety signal that is up
    last_event = models.PositiveBigIntegerField(default=0)
    # Replaced whenever a sheet changes. Random, because a counter would repeat after a rollback.
    stamp = models.CharField(max_length=12, default=new_slug)
    created = models.DateTimeField(default=timezone.now)

    @property
    def rules(self) -> SheetRules:
        return _sheet_rules(self.ruleset_id)


@lru_cache(maxsize=256)
def _sheet_rules(digest: str) -> SheetRules:
    return SheetRules.model_validate(tomllib.loads(Ruleset.objects.get(pk=digest).source))
