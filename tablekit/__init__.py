"""The site: its settings, its command, and the pages that need both apps."""

import sheets  # noqa: F401  (it makes the old paths of moved modules importable)
