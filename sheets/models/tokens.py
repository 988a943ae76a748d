import secrets


def new_token() -> str:
    """A secret that grants access."""
    return secrets.token_urlsafe(16)


def new_slug() -> str:
    """Return a public identifier. It is random, because a gap in a sequence would give away a secret event."""
    return secrets.token_hex(6)
