import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tablekit.settings")
django.setup(set_prefix=False)

from tablekit.routing import application  # noqa: E402  (models need Django to be set up)

__all__ = ["application"]
