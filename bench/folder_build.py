#!/usr/bin/python3
"""Times how soon a check of a problem folder is under way, against compiling its programs by hand.

    bench/folder_build.py FOLDER [--whywrong BINARY]

FOLDER's programs must be in C++. The baseline compiles, one after another at -O2, what a check
needs: the first reference, the generators, the validator, the checker and the program under test
(here a copy of the reference). A check is cut to the inputs that it never skips.
"""

import argparse
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Optional, Sequence, Union

ROOT = Path(__file__).resolve().parents[1]
HELPERS = ("generator*.cpp", "singlegen*.cpp", "validator.cpp", "checker.cpp")


def seconds_for(command: Sequence[Union[str, Path]], cache: Optional[Path] = None) -> float:
    env = {**os.environ, "XDG_CACHE_HOME": str(cache)} if cache else None
    start = time.perf_counter()
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    if done.returncode != 0:
        raise SystemExit(f"{command[0]} failed:\n{done.stdout}{done.stderr}")
    return time.perf_counter() - start


def clone_around(folder: Path) -> Optional[Path]:
    has_testlib = (up for up in folder.parents if (up / "third_party/testlib/testlib.h").exists())
    return next(has_testlib, None)


def fresh_copy(folder: Path, copy: Path) -> Path:
    """A copy whose sources no cache has seen, with main.cpp as the program to check."""
    shutil.copytree(folder, copy)
    shutil.copy(min(copy.glob("correct*.cpp")), copy / "main.cpp")
    for source in copy.glob("*.cpp"):
        with source.open("a") as file:
            file.write(f"\n// {source}\n")
    return copy


def by_hand(folder: Path, clone: Optional[Path]) -> float:
    sources = [folder / "main.cpp", min(folder.glob("correct*.cpp"))]
    sources += [source for pattern in HELPERS for source in folder.glob(pattern)]
    flags = ["-O2", "-std=gnu++20", "-o", str(folder / "a.out")]
    if clone:
        flags.append(f"-I{clone}/third_party/testlib")
    return sum(seconds_for(["g++", *flags, source]) for source in sources)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--whywrong", type=Path, default=ROOT / "build/whywrong")
    options = parser.parse_args()
    folder = options.folder.resolve()
    if not any(folder.glob("correct*.cpp")):
        parser.error(f"{folder} has no correct*.cpp")
    clone = clone_around(folder)
    archive = ["--archive", str(clone)] if clone else []

    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)

        def check(copy: Path) -> float:
            command = [options.whywrong, "check", copy, copy / "main.cpp", "--runs", "1"]
            return seconds_for([*command, *archive], scratch / "cache")

        first = fresh_copy(folder, scratch / "first")
        baseline = by_hand(first, clone)
        rows = {
            "g++ -O2, one after another": baseline,
            "first check ever (empty cache)": check(first),
            "first check of a further folder": check(fresh_copy(folder, scratch / "further")),
            "second check": check(first),
        }
    for title, seconds in rows.items():
        print(f"{title:34}{seconds:7.2f} s{seconds / baseline:7.2f}x")


if __name__ == "__main__":
    main()
