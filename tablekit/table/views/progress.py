"""How far a page's import or export has come."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from sheets.domain.progress import Progress, ignore_progress
from tablekit.archive import progress
from tablekit.serving import threads

REPORT_SECONDS = 0.25


def progress_callback(key: str) -> Progress:
    """Return a callback for a long job, which publishes its progress under `key` and lets pending pushes go first."""
    report = progress.throttled(REPORT_SECONDS, partial(progress.publish, key)) if key else ignore_progress

    def between_batches(share: float) -> None:
        report(share)
        threads.wait_for_pushes()

    return between_batches


@never_cache
def show(request: HttpRequest, key: str) -> HttpResponse:
    """Return a job's percentage. This needs no sign-in, because the key is random and reveals nothing else."""
    percent = progress.published(key)
    return HttpResponse("" if percent is None else str(percent), "text/plain")
