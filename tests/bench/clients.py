"""Phones without browsers. They do as little as they can, since their own time counts towards the floor too."""

import asyncio
import random
import re
import secrets
from dataclasses import dataclass
from itertools import cycle
from time import perf_counter

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

MOVE = "act_under_pressure"
NEW_CARD = re.compile(r'data-new-card>\s*<article id="card-(\w+)"')
# Real dice that hit and miss whatever the stat. A miss also marks experience, and so changes a sheet.
HIT, MISS = "real=1&dice=2&die1=4&die2=5", "real=1&dice=2&die1=1&die2=1"
CSRF = "c" * 32
SOCKETS = 6
SILENCE = 10
PATIENCE = 60
# daphne closes a connection that has been idle for a minute, and a request could cross with that.
KEEP_ALIVE = 55


@dataclass(frozen=True)
class Pass:
    table: str
    sheet: int | str  # none for the GM
    session: str


class Phone:
    def __init__(self, port, held):
        self.port, self.held = port, held
        self.cookies = f"tablekit_session={held.session}; tablekit_csrf={CSRF}"
        self.cards = []  # each new card's name, and when it came
        self.live, self.heard = asyncio.Event(), asyncio.Event()
        self.stream, self.used, self.last_heard = None, 0, 0

    async def request(self, method, path, body=""):
        """One request on a connection that is kept open, as a browser's is. Returns the reply's head."""
        if self.stream is None or self.stream[0].at_eof() or perf_counter() - self.used > KEEP_ALIVE:
            self.hang_up()
            self.stream = await asyncio.open_connection("127.0.0.1", self.port)
        (reader, writer), self.used = self.stream, perf_counter()
        writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\nCookie: {self.cookies}\r\n"
            f"X-CSRFToken: {CSRF}\r\nX-Request-Key: {secrets.token_hex(8)}\r\nAccept-Encoding: gzip\r\n"
            f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        await reader.readexactly(int(re.search(r"content-length: (\d+)", head, re.I)[1]))
        assert head.startswith("HTTP/1.1 200"), head
        return head

    def hang_up(self):
        if self.stream:
            self.stream[1].close()

    def socket(self):
        url = f"ws://127.0.0.1:{self.port}{self.held.table}live?sheet={self.held.sheet}"
        return connect(url, additional_headers={"Cookie": self.cookies}, proxy=None, ping_interval=None)

    async def listen(self):
        """Stay connected, with the pings and the pauses of the page's own script."""
        failures = 0
        while True:
            try:
                async with self.socket() as socket:
                    failures, pings = 0, asyncio.create_task(self._ping(socket))
                    try:
                        async for message in socket:
                            self._hear(message)
                    finally:
                        pings.cancel()
            except (OSError, WebSocketException):
                pass
            self.live.clear()
            await asyncio.sleep(min(3, 0.25 * 2**failures) * random.uniform(0.5, 1))
            failures += 1

    def _hear(self, message):
        now = self.last_heard = perf_counter()
        if message != "pong":
            self.cards += [(card, now) for card in NEW_CARD.findall(message)]
            self.live.set()
            self.heard.set()

    async def sees(self, card):
        while not (times := [at for name, at in self.cards[-5:] if name == card]):
            self.heard.clear()
            await self.heard.wait()
        return times[0]

    async def _ping(self, socket):
        while True:
            await asyncio.sleep(left if (left := self.last_heard + SILENCE - perf_counter()) > 0 else SILENCE)
            if perf_counter() - self.last_heard >= SILENCE:
                await socket.send("ping")


class Party:
    """A GM and five players, each with a socket open. They are spread evenly over the workers."""

    def __init__(self, ports, passes):
        self.phones = [Phone(port, held) for port, held in zip(cycle(ports), passes[:SOCKETS])]
        self.players = cycle(self.phones[1:])
        self.tasks = [asyncio.create_task(phone.listen()) for phone in self.phones]
        self.rolled = []

    async def is_live(self):
        for phone in self.phones:
            await phone.live.wait()

    async def roll(self, dice=""):
        """Seconds from the start of the next player's POST until the last socket has its card."""
        start = perf_counter()
        async with asyncio.timeout(PATIENCE):
            self.rolled.append(card := await self._post(next(self.players), dice))
            return max([await phone.sees(card) for phone in self.phones]) - start

    async def hit(self):
        return await self.roll(HIT)

    async def miss(self):
        return await self.roll(MISS)

    async def _post(self, phone, dice):
        head = await phone.request("POST", f"{phone.held.table}sheets/{phone.held.sheet}/moves/{MOVE}/make", dice)
        return re.search(r"x-card: (\w+)", head, re.I)[1]

    async def load_page(self):
        phone, start = next(self.players), perf_counter()
        await phone.request("GET", f"{phone.held.table}sheets/{phone.held.sheet}/")
        return perf_counter() - start

    async def reconnect(self):
        start = perf_counter()
        async with next(self.players).socket() as socket:
            await socket.recv()
            return perf_counter() - start

    @property
    def astray(self):
        """How many sockets did not get exactly the cards that were rolled, in order."""
        return sum([name for name, _ in phone.cards] != self.rolled for phone in self.phones)

    async def leave(self):
        for task in self.tasks:
            task.cancel()
        await asyncio.gather(*self.tasks, return_exceptions=True)


class FloorParty(Party):
    async def _post(self, phone, dice):
        card = secrets.token_hex(6)
        await phone.request("POST", "/", f'<template data-new-card><article id="card-{card}"')
        return card
