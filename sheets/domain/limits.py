"""How much a table can hold. Each is well above real use, and keeps a mistake or a stranger from filling a disk."""

from sheets.domain.refusal import Refusal

NAME = 60
LINE = 200
PAGE = 20_000
MESSAGE = 1000
LARGEST = 999_999

SEATS = 50
SHEETS = 500
ENTRIES = 200  # of each kind of entry on one sheet, and of a table's lines and rulings
GM_PAGES = 2000
PLAYER_PAGES = 200  # for each player
SOCKETS_PER_SEAT = 40
VISITOR_EDITIONS = 50  # how many versions of its rules a campaign may bring when a visitor imports it
WORK = 300_000  # the work that one action may take, in units of about a microsecond
WORK_A_SHEET = 500  # added to WORK for each sheet, since a new round changes them all
NESTING = 32
BODY = 1_000_000
GAME_FORM = 2_500_000  # the builder sends a game file twice: as it was, and as it is typed
HOST_BODY = 1_000_000_000  # the host imports whole campaigns
VISITOR_IMPORT = 20_000_000  # a player's character, or with open hosting anyone's campaign
MODULE_BYTES = 200_000_000  # all the files given for one game. Most of a Foundry module is art
VISITOR_MODULE = 50_000_000  # in place of MODULE_BYTES, for anyone but the host
UNPACKED = 50_000_000  # the unpacked size of those files that are read
MODULE_FILES = 20_000
PICTURE_BYTES = 50_000_000
PHOTO_PIXELS = 210_000_000  # for a JPEG, which need not be decoded at full size
PICTURE_PIXELS = 70_000_000
CAMPAIGN_PICTURES = 250_000_000  # in bytes, as they are stored


def room_for_one_more(count: int, limit: int, what: str) -> None:
    if count >= limit:
        raise Refusal(f"That would be more than {limit} {what}, which is the limit.")
