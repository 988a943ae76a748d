import json
import struct
import zlib
from base64 import b64encode
from io import BytesIO

import pytest
from django.test import Client
from django.urls import reverse
from PIL import ExifTags, Image, ImageCms

from sheets.domain import limits
from sheets.domain.refusal import Refusal
from tablekit.archive.exporting import export_campaign
from tablekit.archive.importing import import_campaign, import_character
from tablekit.notebook import images
from tablekit.notebook.models import Picture
from tablekit.notebook.services import audience, pictures
from tests.support.cast import Table, browser_of
from tests.support.notebook import drawing, encoded, picture_of, sizes, write_page

SVG = b'<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>'


def decoded(data):
    return Image.open(BytesIO(data))


def is_near(pixel, colour):
    return all(abs(one - other) < 12 for one, other in zip(pixel, colour, strict=False))


def test_a_photo_is_turned_upright_and_loses_its_metadata():
    photo, exif = Image.new("RGB", (400, 200), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 200, 200))
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "12 Home Street"
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    file = encoded(photo, "JPEG", exif=exif, xmp=b"12 Home Street", icc_profile=profile) + b"12 Home Street"
    made = images.from_upload(BytesIO(file))
    assert decoded(made.full).size == (200, 400)
    assert is_near(decoded(made.full).getpixel((100, 50)), (255, 0, 0))
    for data in (made.small, made.medium, made.full):
        assert b"Home Street" not in data
        assert not decoded(data).info.keys() & {"exif", "xmp", "icc_profile"}


def test_a_large_picture_is_kept_in_three_sizes():
    made = images.from_upload(BytesIO(encoded(Image.new("RGB", (4000, 3000)), "JPEG")))
    assert [decoded(each).size for each in (made.small, made.medium, made.full)] == [
        (240, 240),
        (960, 720),
        (2560, 1920),
    ]


@pytest.mark.parametrize(
    ("mode", "kind"),
    [
        *(("RGB", kind) for kind in images.FORMATS),
        *((mode, "PNG") for mode in ("P", "L", "LA", "RGBA")),
        ("CMYK", "JPEG"),
    ],
)
def test_each_way_of_saving_a_picture_gives_the_same_one(mode, kind):
    made = images.from_upload(BytesIO(encoded(Image.new("RGB", (30, 20), (102, 102, 102)).convert(mode), kind)))
    assert is_near(decoded(made.full).getpixel((5, 5)), (102, 102, 102))


def test_sixteen_bit_greys_and_transparency_are_kept():
    grey = images.from_upload(BytesIO(encoded(Image.new("I;16", (8, 8), 0x6666))))
    clear = images.from_upload(BytesIO(encoded(Image.new("RGBA", (8, 8)))))
    assert is_near(decoded(grey.full).getpixel((1, 1)), (102, 102, 102))
    assert decoded(clear.full).getpixel((1, 1))[3] == 0


def claiming(width, height):
    """A small PNG whose header claims this size, so that decoding it would fail in another way."""
    file, header = drawing(), b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return file[:12] + header + struct.pack(">I", zlib.crc32(header)) + file[33:]


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (SVG, "not a picture that Tablekit reads"),
        (b"", "not a picture that Tablekit reads"),
        (encoded(Image.effect_noise((200, 200), 50), "JPEG")[:3000], "cut short"),
        (claiming(30_000, 30_000), "30,000 by 30,000 pixels"),
    ],
    ids=["svg", "empty", "cut short", "too many pixels"],
)
def test_a_bad_file_is_refused_with_its_cause(file, cause):
    with pytest.raises(Refusal, match=cause):
        images.from_upload(BytesIO(file))


def test_too_many_bytes_are_refused_for_one_picture_and_for_the_campaign(monkeypatch, table):
    monkeypatch.setattr(limits, "CAMPAIGN_PICTURES", sizes().size)
    page = write_page(table.gm, "Map", picture=sizes())
    with pytest.raises(Refusal, match="Remove some first"):
        write_page(table.gm, "Another", picture=sizes())
    pictures.set_picture(table.gm.tap, page=page, picture=None)
    write_page(table.gm, "Another", picture=sizes())
    with pytest.raises(Refusal, match="over 50 MB"):
        images.from_upload(BytesIO(bytes(limits.PICTURE_BYTES + 1)))


def statuses(table, slug, *readers, **headers):
    """For each reader, and then for the display."""
    asked = [(browser_of(each.seat), "picture", table.slug) for each in readers]
    return [
        client.get(reverse(route, args=[where, slug, "medium"]), headers=headers).status_code
        for client, route, where in [*asked, (Client(), "display_picture", table.campaign.display_token)]
    ]


def test_a_pictures_address_obeys_its_pages_audience_even_for_a_browser_that_has_it(table, vex, brakka):
    page = write_page(table.gm, "Map", picture=sizes())
    slug, readers = picture_of(page), (table.gm, vex, brakka)
    assert statuses(table, slug, *readers) == [200, 404, 404, 404]
    audience.set_audience(table.gm.tap, page=page, everyone=True)
    assert statuses(table, slug, *readers) == [200, 200, 200, 200]
    audience.set_audience(table.gm.tap, page=page, everyone=False, seat_ids=[vex.seat.id])
    assert statuses(table, slug, *readers, **{"If-None-Match": f'"{slug}-medium"'}) == [304, 304, 404, 404]


def test_a_hidden_npcs_portrait_is_hidden_with_it(table, vex):
    lurker = table.add("npc", "Lurker", hidden=True)
    pictures.set_portrait(table.gm.tap, sheet_id=lurker.id, picture=sizes())
    assert statuses(table, lurker.sheet.portrait, vex) == [404, 404]
    lurker.is_revealed()
    assert statuses(table, lurker.sheet.portrait, vex) == [200, 200]


def test_a_replaced_picture_is_not_kept(table, vex):
    for colour in ("red", "blue"):
        pictures.set_portrait(vex.tap, sheet_id=vex.id, picture=sizes(colour))
    assert list(Picture.objects.values_list("slug", flat=True)) == [vex.sheet.portrait]


def test_a_portrait_moves_to_another_table_with_its_character(table, vex):
    pictures.set_portrait(vex.tap, sheet_id=vex.id, picture=sizes())
    file = browser_of(vex.seat).get(reverse("export_character", args=[table.slug, vex.id])).content
    import_character((elsewhere := Table("space-opera")).gm.tap, data=file)
    arrived = elsewhere.campaign.pictures.get()
    assert bytes(arrived.full) == sizes().full
    assert arrived.slug in [each.portrait for each in elsewhere.sheets.values()]


def test_a_picture_in_an_export_is_checked_like_an_upload(table):
    write_page(table.gm, "Map", picture=sizes())
    exported = export_campaign(table.campaign)
    edited = exported.replace(b64encode(sizes().full).decode(), b64encode(SVG).decode())
    assert json.loads(edited) != json.loads(exported)
    with pytest.raises(Refusal, match="not a picture"):
        import_campaign(edited.encode())
