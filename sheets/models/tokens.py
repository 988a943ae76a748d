import secrets


def new_token() -> str:
    """A secret that grants access."""
    return secrets.token_urlsafe(16)


def new_slug() -> str:
    """A public name. Random, so that a gap in a sequence cannot give away a secret event."""
    return secrets.token_hex(6)
