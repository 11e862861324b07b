#!/usr/bin/python3
"""Sizes and times the replay page of the largest contest inputs, with a mistake beside.

    bench/replay_page.py [--whywrong BINARY]

A jump is the work of scrubbing to a far frame, up to and with the browser's layout. It is set
against the 16.7 ms that a 60 Hz screen allows. Needs chromium, chromium-driver, python3-selenium.
"""

import argparse
import runpy
import statistics
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SCREEN_FRAME_MS = 1000 / 60
JUMPS = 100
OPENING = "return performance.getEntriesByType('navigation')[0].domComplete"
JUMP = """
const scrubber = document.getElementById('scrubber');
const start = performance.now();
scrubber.value = Math.round(arguments[0] * scrubber.max);
scrubber.dispatchEvent(new Event('input'));
document.body.getBoundingClientRect();
return performance.now() - start;
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--whywrong", type=Path, default=ROOT / "build/whywrong")
    whywrong = parser.parse_args().whywrong
    support = runpy.run_path(str(ROOT / "tests/e2e/replay_support.py"))
    browser = support["start_chromium"]()
    if browser is None:
        raise SystemExit("needs chromium, chromium-driver and python3-selenium")

    print(f"{'':8}{'size':>9}{'opens in':>10}{'median jump':>13}{'of a screen frame':>19}")
    with browser, tempfile.TemporaryDirectory() as scratch:
        browser.set_window_size(1200, 1000)
        for problem, (text, mistake) in support["LARGEST"].items():
            page = Path(scratch, f"{problem}.html")
            command = [whywrong, "replay", problem, "--mistake", mistake, "--html", page]
            subprocess.run(command, input=text, text=True, check=True, capture_output=True)
            browser.get(page.as_uri())
            opening = browser.execute_script(OPENING)
            # Multiples of the golden ratio scatter evenly, and never land close in a row.
            jump = statistics.median(
                browser.execute_script(JUMP, 0.618034 * index % 1) for index in range(JUMPS)
            )
            print(
                f"{problem:8}{page.stat().st_size / 1e6:6.2f} MB{opening:7.0f} ms"
                f"{jump:10.1f} ms{jump / SCREEN_FRAME_MS:18.2f}x"
            )


if __name__ == "__main__":
    main()
