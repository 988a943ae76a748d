"""An evening whose table is set over plain HTTP, since tapping through it takes as long as most tests."""

from moves.rulesets import bundled_games
from tests.support.browsers import LAPTOP, PHONE, Evening
from tests.support.remote import Remote


class ArrangedEvening(Evening):
    def host(self, game="Space Opera", name="The Long Haul"):
        key, self.game = next(pair for pair in bundled_games().items() if pair[1].title == game)
        self.remote = Remote(self.server).host(key, name)
        self.join_link = self.server.url + self.remote.link
        self.gm = self._open(self.remote, self.remote.table, LAPTOP)
        return self.gm

    def join(self, name, character=None, device=PHONE):
        if not character:
            return super().join(name, device=device)
        key = next(key for key, ready in self.game.ready_made.items() if ready.name == character)
        remote = Remote(self.server).join(self.remote, name, key)
        return self._open(remote, remote.sheet, device)

    def _open(self, remote, path, device):
        person = self.person(device)
        cookies = [{"name": each.name, "value": each.value, "url": self.server.url} for each in remote.jar]
        person.page.context.add_cookies(cookies)
        person.page.goto(self.server.url + path)
        person.is_live()
        return person
