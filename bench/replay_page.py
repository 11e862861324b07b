#!/usr/bin/python3
"""Sizes and times the replay page of the largest contest inputs, with a mistake beside.

    bench/replay_page.py [--whywrong BINARY]

Times are the CPU time of the page's thread: script, layout and paint. A jump scrubs to a far frame,
and is set against the 16.7 ms that a 60 Hz screen allows.
Needs chromium, chromium-driver and python3-selenium.
"""

import argparse
import runpy
import subprocess
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
SCREEN_FRAME_MS = 1000 / 60
JUMPS = 40
JUMP = """
const [share, done] = arguments;
const scrubber = document.getElementById('scrubber');
scrubber.value = Math.round(share * scrubber.max);
scrubber.dispatchEvent(new Event('input'));
requestAnimationFrame(() => setTimeout(done));
"""


def busy_ms(browser: Any) -> float:
    """The CPU time that the page's thread has spent on tasks."""
    metrics = browser.execute_cdp_cmd("Performance.getMetrics", {})["metrics"]
    return 1000 * next(float(each["value"]) for each in metrics if each["name"] == "TaskDuration")


def measure(browser: Any, page: Path) -> tuple[float, float]:
    """Milliseconds to open the page, and for the mean jump."""
    browser.switch_to.new_window("tab")
    browser.execute_cdp_cmd("Performance.enable", {"timeDomain": "threadTicks"})
    browser.get(page.as_uri())
    opening = busy_ms(browser)
    for index in range(JUMPS):
        # Multiples of the golden ratio scatter evenly, and never land close in a row.
        browser.execute_async_script(JUMP, 0.618034 * index % 1)
    return opening, (busy_ms(browser) - opening) / JUMPS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--whywrong", type=Path, default=ROOT / "build/whywrong")
    whywrong = parser.parse_args().whywrong
    support = runpy.run_path(str(ROOT / "tests/e2e/replay_support.py"))
    browser = support["start_chromium"]()
    if browser is None:
        raise SystemExit("needs chromium, chromium-driver and python3-selenium")

    print(f"{'':8}{'size':>9}{'opens in':>10}{'mean jump':>13}{'of a screen frame':>19}")
    with browser, tempfile.TemporaryDirectory() as scratch:
        browser.set_window_size(1200, 1000)
        for problem, (text, mistake) in support["LARGEST"].items():
            page = Path(scratch, f"{problem}.html")
            command = [whywrong, "replay", problem, "--mistake", mistake, "--html", page]
            subprocess.run(command, input=text, text=True, check=True, capture_output=True)
            opening, jump = measure(browser, page)
            print(
                f"{problem:8}{page.stat().st_size / 1e6:6.2f} MB{opening:7.0f} ms"
                f"{jump:10.1f} ms{jump / SCREEN_FRAME_MS:18.2f}x"
            )


if __name__ == "__main__":
    main()
