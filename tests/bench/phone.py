"""What a phone's browser pays, in Chromium."""

from statistics import median

from playwright.sync_api import sync_playwright

from tests.support.browsers import Evening, find_chromium, launch

TAPS = 21
SLOWDOWN = 4
# Both pages read the same clock. The card counts once the frame that holds it has been drawn.
STOPWATCH = """() => {
  const now = () => performance.timeOrigin + performance.now();
  addEventListener("pointerup", () => (window.tapped = now()), true);
  window.nextCard = () => new Promise((done) => {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(now())));
    }).observe(document.getElementById("feed"), { childList: true });
  });
}"""


def measure(server):
    with sync_playwright() as playwright:
        if not (path := find_chromium(playwright)):
            return {}
        evening = Evening(launch(playwright, path), server, reduced_motion="no-preference")
        evening.host()
        ana, ben = evening.join("Ana", "Vex Marlow"), evening.join("Ben", "Brakka Dunn")
        figures = _tap_to_card(ana, ben) | visits(evening, ben)
        evening.close()
        return figures


def _devtools(person):
    return person.page.context.new_cdp_session(person.page)


def _tap_to_card(roller, watcher):
    watcher.tab("Table")
    for person in (roller, watcher):
        person.page.evaluate(STOPWATCH)
        _devtools(person).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    times = []
    for _ in range(TAPS):
        roller.tab("Moves")
        roller.open_move("Act Under Pressure")
        watcher.page.evaluate("() => { window.card = nextCard(); }")
        roller.tap("Roll")
        times.append(watcher.page.evaluate("card") - roller.page.evaluate("tapped"))
        roller.dialog.wait_for(state="hidden")
    return {"tap_to_card_p50_ms": round(median(times))}


def visits(evening, seated):
    """Headers, bodies and socket messages, with an empty cache and a full feed; and then the same page again."""
    visitor, sizes = evening.person(), []
    visitor.page.context.add_cookies(seated.page.context.cookies())
    network = _devtools(visitor)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    network.on("Network.webSocketFrameReceived", lambda event: sizes.append(len(event["response"]["payloadData"])))
    figures = {}
    for visit in ("first_visit_kb", "next_visit_kb"):
        visitor.page.goto("about:blank")
        sizes.clear()
        visitor.page.goto(seated.page.url)
        visitor.is_live()
        figures[visit] = round(sum(sizes) / 1000, 1)
    return figures
