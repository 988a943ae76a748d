"""Firefox and WebKit, through Selenium. `make test-engines` runs these, under a virtual screen."""

import shutil

import pytest
from selenium import webdriver

# The browser is to talk to nothing but the test's server.
QUIET_FIREFOX = {
    "network.dns.disablePrefetch": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}


def program(*names):
    if not (found := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip(f"This needs {names[0]}.")
    return found


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


@pytest.fixture(params=[firefox, webkit])
def open_browser(request, monkeypatch):
    """Each call starts one, with cookies of its own."""
    # Or Selenium would send usage statistics, and look for drivers to download.
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    monkeypatch.setenv("SE_OFFLINE", "true")
    opened = []

    def start(width, height):
        opened.append(request.param())
        opened[-1].set_window_size(width, height)
        return opened[-1]

    yield start
    for each in opened:
        each.quit()
