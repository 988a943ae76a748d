import tomllib
from collections.abc import Collection
from functools import lru_cache

from django.db import models
from django.utils import timezone

from sheets.domain.limits import NAME
from sheets.domain.schema import SheetRules
from sheets.models.tokens import new_slug, new_token

# These limit the size of `Campaign.recent_writes`. A reader that is further behind reads everything again.
RECENT_WRITES = 32
RECENT_TOPICS = 300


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
    joining = models.BooleanField(default=True)  # whether new players can join
    deleted = models.BooleanField(default=False)
    taken_down = models.BooleanField(default=False)  # deleted by the host, so its own GM cannot restore it
    incomplete = models.BooleanField(default=False)  # being imported or purged, and so shown nowhere
    display_token = models.CharField(max_length=32, unique=True, default=new_token)
    shows_join_code = models.BooleanField(default=False)  # whether the display shows it
    signal = models.CharField(max_length=10, blank=True)  # the safety signal that is up
    last_event = models.PositiveBigIntegerField(default=0)
    # The stamp identifies this version of the campaign. It is random, because a counter would repeat after a rollback.
    stamp = models.CharField(max_length=12, default=new_slug)
    # This lists the latest writes, newest first. Each is a string of the stamp that it replaced and the topics that
    # it touched, separated by spaces.
    recent_writes = models.JSONField(default=list)
    created = models.DateTimeField(default=timezone.now)

    @property
    def rules(self) -> SheetRules:
        return _sheet_rules(self.ruleset_id)

    def record_write(self, topics: Collection[str]) -> None:
        """Start a new version, which differs from the last in these topics."""
        writes = [" ".join([self.stamp, *sorted(topics)]), *self.recent_writes][:RECENT_WRITES]
        while len(writes) > 1 and sum(write.count(" ") for write in writes) > RECENT_TOPICS:
            writes.pop()
        self.stamp, self.recent_writes = new_slug(), writes

    def follows(self, other: "Campaign") -> bool:
        """Whether this version came directly after `other`."""
        return bool(self.recent_writes) and self.recent_writes[0].split()[0] == other.stamp

    def topics_between(self, other: "Campaign") -> set[str] | None:
        """Return the topics that differ between two versions, in either order, or None if they are too far apart."""
        if self.stamp == other.stamp:
            return set()
        for newer, older in ((self, other), (other, self)):
            topics = set()
            for replaced, *touched in map(str.split, newer.recent_writes):
                topics.update(touched)
                if replaced == older.stamp:
                    return topics
        return None


@lru_cache(maxsize=256)
def _sheet_rules(digest: str) -> SheetRules:
    return SheetRules.read(tomllib.loads(Ruleset.objects.get(pk=digest).source))
