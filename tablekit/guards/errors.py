"""Saying why Django refused a request."""

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        megabytes = f"{settings.DATA_UPLOAD_MAX_MEMORY_SIZE / 2**20:g}"
        return HttpResponse(render_to_string("413.html", {"megabytes": megabytes, "of": "of text"}), status=413)
    reasons: dict[type, str] = {
        TooManyFieldsSent: f"A form can have {settings.DATA_UPLOAD_MAX_NUMBER_FIELDS:,} fields at most.",
        TooManyFilesSent: f"Tablekit takes {settings.DATA_UPLOAD_MAX_NUMBER_FILES:,} files at most in one go.",
    }
    context = {"unknown_host": isinstance(exception, DisallowedHost), "reason": reasons.get(type(exception))}
    return HttpResponse(render_to_string("400.html", context), status=400)
