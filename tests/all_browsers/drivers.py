"""A page in each browser, and that browser's version."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright
from selenium import webdriver

from tests.browser.chromium import launch_options

HOW_TO_GET = (
    "On Debian: apt install firefox-esr webkit2gtk-driver xvfb, "
    "and put geckodriver (conda-forge has it) on PATH."
)


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"{names[0]} is missing. {HOW_TO_GET}", pytrace=False)


class Selenium:
    """The few things that the test asks of a Playwright page."""

    def __init__(self, driver):
        self.driver = driver
        self.goto = driver.get
        driver.set_script_timeout(180)

    def reload(self):
        """Firefox's driver would make it a hard reload, which passes the service worker by."""
        address = self.driver.current_url
        self.goto("about:blank")
        self.goto(address)

    def evaluate(self, function):
        return self.driver.execute_script(f"return ({function})()")

    def click(self, selector):
        self.driver.find_element("css selector", selector).click()

    def screenshot(self, path):
        self.driver.save_screenshot(str(path))


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        yield browser.new_page(permissions=["clipboard-write"]), browser.version


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield Selenium(driver), driver.capabilities["browserVersion"]


@contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    options.binary_location = program(
        *map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")), "MiniBrowser"
    )
    with subprocess.Popen(
        [program("Xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE, text=True
    ) as screen:
        environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
        try:
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                yield Selenium(driver), driver.capabilities["browserVersion"]
        finally:
            screen.terminate()
