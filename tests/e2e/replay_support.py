"""A headless browser and the largest inputs, for the page's tests and its benchmark."""

import os
import shutil

FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --disable-dev-shm-usage"
).split()


def start_chromium():
    """None if Chromium, its driver or Selenium is missing."""
    try:
        from selenium import webdriver
        from selenium.webdriver.chrome.service import Service
    except ImportError:
        return None
    chromium, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not chromium or not driver:
        return None
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(service=Service(driver), options=options)


def lines(*rows):
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def longest_snake():
    """Laps of the largest board for 10,000 seconds, after eating every apple."""
    apples = [(1, column) for column in range(2, 101)] + [(2, 100)]
    return lines([100], [100], *apples, [100], *[(99 * lap, "D") for lap in range(1, 101)])


def tallest_ladder():
    """At one floor a second, the climb takes millions of seconds."""
    return lines((3000, 3000), *[(2, floor % 2) for floor in range(3000)])


def busiest_taxi():
    """A passenger on every cell, all bound for one corner, so each search goes ever farther."""
    cells = [(row, column) for row in range(1, 21) for column in range(1, 21)]
    rides = [(*cell, 20, 19 if cell == (20, 20) else 20) for cell in cells]
    return lines((20, 400, 500000), *[[0] * 20] * 20, (20, 20), *rides)


# Each with a mistake whose run is at least as long as the right one.
LARGEST = {
    "snake": (longest_snake(), "fatal-second-not-counted"),
    "ladder": (tallest_ladder(), "one-floor-per-second"),
    "taxi": (busiest_taxi(), "tie-by-column"),
}
