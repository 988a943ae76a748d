"""The builder's page without a browser: its form is filled in by label, and sent as its script sends it."""

import tomllib

from django.urls import reverse
from lxml import html

from moves.gamefiles import gamefile
from tests.support.cast import browser_of


def words(element):
    return " ".join(element.text_content().split())


class Draft:
    def __init__(self, table):
        self.client, self.url = browser_of(table.gm.seat), reverse("house_rules", args=[table.slug])
        self._show(self.client.get(self.url))

    def _show(self, reply):
        assert reply.status_code == 200, reply.text
        self.form = html.document_fromstring(reply.text).get_element_by_id("builder")
        for area in self.form.iter("textarea"):
            # A browser drops the line break after the opening tag.
            area.text = area.text.removeprefix("\n")

    def post(self, act):
        fields = {"act": act}
        for name, value in self.form.form_values():
            fields.setdefault(name, []).append((value or "").replace("\n", "\r\n"))
        return self.client.post(self.url, fields)

    def send(self, act=""):
        self._show(self.post(act))
        return self

    def opens(self, path):
        assert self.send(f"open {path}").at == path, self.errors
        return self

    def control(self, label):
        """The last one of that label."""
        found = [each for each in self.form.xpath("//*[@id='editor']//label") if words(each) == label][-1]
        return self.form.get_element_by_id(found.get("for")) if found.get("for") else found.find("input")

    def fills(self, values):
        for label, value in values.items():
            control = self.control(label)
            if control.tag == "select":
                control.value = next(each.get("value") for each in control if words(each) == value)
            elif isinstance(value, bool):
                control.checked = value
                for other in self.form.xpath("//input[@type='radio'][@name=$name]", name=control.name):
                    other.checked = other is control
            else:
                control.value = value
            self.send()
        return self

    def taps(self, name, among="editor"):
        """The last button, or entry in a menu, of that name."""
        buttons = self.form.get_element_by_id(among).xpath(".//button | .//select[@data-acts]/option")
        found = [each for each in buttons if each.get("aria-label", words(each)) == name][-1]
        return self.send(found.get("data-act") or found.get("value"))

    def done(self):
        return self.opens("")

    @property
    def at(self):
        return self.form.fields["at"]

    @property
    def errors(self):
        """Each with the label of its field."""
        at_fields = {
            words(each.xpath("ancestor::div[contains(@class, 'a-field')]/*[self::label or self::fieldset]")[0]): words(
                each
            )
            for each in self.form.find_class("field-error")
        }
        others = self.form.get_element_by_id("editor").find_class("problem")
        return at_fields | ({"": " ".join(map(words, others))} if others else {})

    @property
    def source(self):
        return self.form.fields["source"]

    @property
    def document(self):
        return tomllib.loads(self.source)

    @property
    def game(self):
        return gamefile.parse(self.source)

    def text_of(self, element_id):
        return words(self.form.get_element_by_id(element_id))
