"""Pressing the buttons that a page really shows, and filling in their forms by trial, without asking the engine."""

import json
from dataclasses import dataclass
from urllib.parse import urlsplit

from django.urls import resolve
from lxml import html

PLAYING = {"make", "move", "react", "question", "answer", "throw", "ruling", "rule_tier"}
TRIES = 40


@dataclass
class Button:
    client: object
    element: object

    @property
    def url(self):
        return self.element.get("hx-post") or self.element.get("hx-get")

    @property
    def warns(self):
        """Whether it says that a rule is in the way, so that it leads to the GM's override."""
        beside = "following-sibling::*[1][@class='why-not'] | .//*[@class='why-not']"
        return bool(self.element.xpath(beside))

    @property
    def passes(self):
        return self.element.get("name") == "pass"

    def is_in(self, element_id):
        return bool(self.element.xpath("ancestor::*[@id=$wanted]", wanted=element_id))

    def __repr__(self):
        return f"“{' '.join(self.element.text_content().split())[:60]}” ({self.url})"


def buttons_on(client, url):
    page = html.document_fromstring(client.get(url, follow=True).text)
    found = [Button(client, each) for each in page.xpath("//*[@hx-post or @hx-get][not(@disabled)]")]
    # A link in the rules has a relative address, and leads to a dialog that is in some list already.
    found = [each for each in found if each.url.startswith("/")]
    return [each for each in found if resolve(urlsplit(each.url).path).url_name in PLAYING]


def press(button, gm_client, chance):
    """Returns nothing if it worked, or else what the page said."""
    overrides = button.warns or button.client is gm_client
    client, headers = (gm_client, {"X-Override": "1"}) if overrides else (button.client, {})
    element = button.element
    if element.tag == "form":
        return _submit(client, element, headers, chance)
    if element.get("hx-post"):
        fields = json.loads(element.get("hx-vals", "{}")) | _named([element])
        return _refusal(client.post(button.url, fields, headers=headers))
    dialog = button.client.get(button.url)
    if dialog.status_code != 200:
        return _refusal(dialog)
    page = html.document_fromstring(dialog.text)
    if page.xpath("//button[@name='tier']") and not page.xpath("//button[@name='tier'][not(@disabled)]"):
        # The GM's list of results, each of which says what has to be undone first.
        return None
    if forms := page.xpath("//form[@hx-post]"):
        return _submit(client, forms[0], headers, chance)
    # A dialog that only lists other buttons, such as the rolls that can be helped.
    return None


def _submit(client, form, headers, chance):
    said = "The form has no button to send it with."
    # A pick that can be left empty is filled in, since naming someone is what leads to asking them.
    for name in form.xpath(".//input[@type='radio'][@value=''][@checked]/@name"):
        chance.choice(form.xpath(".//input[@name=$name][@type='radio']", name=name)).set("checked", "checked")
    for _ in range(TRIES):
        if not (senders := form.xpath(".//button[@type='submit'][not(@disabled)][not(@name='pass')]")):
            break
        for text in form.xpath(".//input[not(@type)][not(@value) or @value='']"):
            text.value = "Something"
        reply = client.post(form.get("hx-post"), _fields(form) | _named([chance.choice(senders)]), headers=headers)
        if not (said := _refusal(reply)):
            return None
        _vary(form, html.document_fromstring(reply.text).xpath("string(//@data-field)"), chance)
        if form.get("data-refresh"):
            [form] = html.document_fromstring(client.get(form.get("data-refresh"), _fields(form)).text).forms
    return said


def _vary(form, blamed, chance):
    names = sorted({each.name for each in form.xpath(".//*[self::input or self::select][starts-with(@name, 'a.')]")})
    names = [name for name in names if not name.endswith(".usual")]
    if not names:
        return
    name = blamed if blamed in names else chance.choice(names)
    if boxes := form.xpath(".//input[@name=$name][@type='radio' or @type='checkbox']", name=name):
        most = int(boxes[0].xpath("string(ancestor::*/@data-most)") or 1)
        # Like a player, it passes over the choices that are shown as refused, such as most of a shop.
        allowed = [box for box in boxes if "refused" not in box.getparent().classes] or boxes
        ticked = chance.sample(allowed, min(len(allowed), chance.choice([most, most, chance.randint(0, most)])))
        for box in boxes:
            box.checked = box in ticked
    for select in form.xpath(".//select[@name=$name]", name=name):
        select.value = chance.choice(select.value_options)
    for number in form.xpath(".//input[@name=$name][@data-min]", name=name):
        number.value = number.get("data-min")


def _fields(form):
    fields = {}
    for name, value in form.form_values():
        fields.setdefault(name, []).append(value or "")
    return fields


def _named(elements):
    return {each.get("name"): each.get("value") for each in elements if each.get("name")}


def _refusal(reply):
    return None if reply.status_code < 400 else " ".join(html.document_fromstring(reply.text).text_content().split())
