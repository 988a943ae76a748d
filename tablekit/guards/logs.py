import logging
import re

TOKEN = re.compile(r"/(host|gm|join|display|move)/[\w-]+")


class WithoutTokens(logging.Formatter):
    """People paste logs into bug reports, and a link in one would open their table."""

    def format(self, record: logging.LogRecord) -> str:
        return TOKEN.sub(r"/\1/…", super().format(record))
