"""Pages and pictures for tests."""

from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from tablekit.notebook import images
from tablekit.notebook.models import Page
from tablekit.notebook.services import audience, pages


def encoded(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def drawing(colour="teal", size=(64, 48)):
    return encoded(Image.new("RGB", size, colour))


def png(colour="teal"):
    return SimpleUploadedFile("picture.png", drawing(colour))


def sizes(colour="teal"):
    return images.from_upload(BytesIO(drawing(colour)))


def write_page(author, title, text="", secret="", revealed=False, **about):
    """Returns its slug."""
    page = pages.add_page(author.tap, title=title, **about).slug
    for part, words in (("text", text), ("secret", secret)):
        if words:
            pages.save_text(author.tap, page=page, part=part, text=words, base=0)
    if revealed:
        audience.set_audience(author.tap, page=page, everyone=True)
    return page


def picture_of(page):
    return Page.objects.filter(slug=page).earliest("id").picture
