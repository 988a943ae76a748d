"""Turning an uploaded file into a picture's three sizes. Nothing of the file is kept but its pixels."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from typing import IO, NamedTuple

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from sheets.domain import limits
from sheets.domain.refusal import Refusal

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP")
# The longest side of each size, in pixels. The smallest is cut square.
FULL, MEDIUM, SMALL = 2560, 960, 240

# Pillow's own limit is below the size of some phones' photos. `_open` checks our limit before anything is decoded.
Image.MAX_IMAGE_PIXELS = None
# Pictures are decoded one at a time, because the largest take hundreds of megabytes.
_decode_lock = threading.Lock()


class Sizes(NamedTuple):
    width: int
    height: int
    small: bytes
    medium: bytes
    full: bytes

    @property
    def size(self) -> int:
        return len(self.small) + len(self.medium) + len(self.full)


def from_upload(file: IO[bytes]) -> Sizes:
    if file.seek(0, 2) > limits.PICTURE_BYTES:
        raise Refusal(f"That file is over {limits.PICTURE_BYTES // 1_000_000} MB, which is the limit for a picture.")
    file.seek(0)
    with _open(file) as image:
        # A JPEG can be decoded at a half, a quarter or an eighth of its size, which is much quicker.
        longest = max(image.size)
        image.draft(None, (max(1, image.width * FULL // longest), max(1, image.height * FULL // longest)))
        pixels = _in_srgb(image)
        pixels.thumbnail((FULL, FULL))
        return _sizes(pixels, _encoded(pixels))


def from_export(data: bytes) -> Sizes:
    """Return the sizes of a picture from an export.

    A plain WebP such as Tablekit writes is kept as the full size, so that it loses no quality on each import. Any other
    is encoded again like an upload.
    """
    with _open(BytesIO(data)) as image:
        bare = not image.info.keys() & {"exif", "xmp", "icc_profile"} and not getattr(image, "is_animated", False)
        whole = int.from_bytes(data[4:8], "little") + 8 == len(data)
        if image.format == "WEBP" and max(image.size) <= FULL and bare and whole:
            return _sizes(image, data)
    return from_upload(BytesIO(data))


@contextmanager
def _open(file: IO[bytes]) -> Iterator[Image.Image]:
    try:
        with Image.open(file, formats=FORMATS) as image:
            most = limits.PHOTO_PIXELS if image.format in ("JPEG", "MPO") else limits.PICTURE_PIXELS
            if image.width * image.height > most:
                raise Refusal(
                    f"That picture is {image.width:,} by {image.height:,} pixels, "
                    f"and the limit for its kind is {most // 1_000_000} megapixels."
                )
            with _decode_lock:
                yield image
    except UnidentifiedImageError:
        raise Refusal("That is not a picture that Tablekit reads. Use a JPEG, PNG, WebP, GIF, AVIF or BMP.") from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise Refusal("That picture is damaged, or was cut short.") from None


def _in_srgb(image: Image.Image) -> Image.Image:
    """Return the image upright, in sRGB and without metadata. Browsers assume sRGB when there is no profile."""
    profile = image.info.get("icc_profile")
    image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda value: value * (1 / 257))
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError):
            image = (
                ImageCms.profileToProfile(image, BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode=mode)
                or image
            )
    pixels = image.convert(mode)
    pixels.info.clear()
    return pixels


def _sizes(image: Image.Image, full: bytes) -> Sizes:
    medium = image.copy()
    medium.thumbnail((MEDIUM, MEDIUM))
    side = min(SMALL, *medium.size)
    # A face is most often above the middle.
    small = ImageOps.fit(medium, (side, side), centering=(0.5, 0.3))
    return Sizes(image.width, image.height, _encoded(small), _encoded(medium), full)


def _encoded(image: Image.Image) -> bytes:
    image.save(encoded := BytesIO(), "WEBP", quality=82, method=2)
    return encoded.getvalue()
