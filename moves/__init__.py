"""What happens when someone acts."""

import sheets  # noqa: F401  (it makes the old paths of moved modules importable)
