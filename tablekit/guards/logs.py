import logging
import re

TOKEN = re.compile(r"/(host|gm|join|display|move)/[\w-]+")


class WithoutTokens(logging.Formatter):
    """Removes the tokens from logged URLs, because people paste logs into bug reports."""

    def format(self, record: logging.LogRecord) -> str:
        return TOKEN.sub(r"/\1/…", super().format(record))
