import logging
from collections.abc import Callable

from django.conf import settings
from django.db import DataError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from sheets.access.auth import is_host
from tablekit.guards import rates
from tablekit.storage import health

log = logging.getLogger(__name__)

# Inline styles carry a game's accent and the odds. Older Safari does not count a socket as 'self'.
POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; connect-src 'self' ws://{host} wss://{host}; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'"
)
# These are SQLite's and PostgreSQL's error codes for a full disk.
DISK_FULL = ("SQLITE_FULL", "SQLITE_IOERR", "53100")


class Guard:
    """Limits the rate of requests, sets the content security policy, and turns database faults into error pages."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if self._within_rate_limit(request):
            response = self.get_response(request)
        else:
            response = render(request, "429.html", status=429)
            response["Retry-After"] = "60"
        response["Content-Security-Policy"] = POLICY.format(host=request.get_host())
        return response

    def _within_rate_limit(self, request: HttpRequest) -> bool:
        """Count the request, and return whether it is within the limit.

        Requests are counted per seat where there is one, because all the players at a table may share one IP address.
        """
        who = max(request.session.get("seats", {}).values(), default=request.session.get("host"))
        limit = settings.REQUESTS_PER_MINUTE
        return not limit or rates.allow(limit, 60, who or rates.client_address(request))

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, OperationalError) and health.error_code(exception.__cause__).startswith(DISK_FULL):
            log.error("Cannot write to the database (%s). Is the disk full?", exception)
            return render(request, "507.html", status=507)
        if fault := health.fault_from_error(exception):
            log.error("%s", fault.for_the_host())
            return render(request, "503.html", {"reason": explain_fault(request, fault)}, status=503)
        # PostgreSQL rejects any query that holds a NUL character. No page of ours sends one, so it is a bad request.
        if isinstance(exception, DataError) and "NUL" in str(exception):
            return render(request, "400.html", {"unknown_host": False, "reason": None}, status=400)
        return None


def explain_fault(request: HttpRequest, fault: health.Fault) -> str:
    if is_host(request.session):
        return fault.for_the_host()
    return f"{fault} The host is told what to do on opening this page, or on starting Tablekit again."
