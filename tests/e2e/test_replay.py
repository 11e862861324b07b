"""`replay` into a pipe or a file."""

import re
import subprocess
from pathlib import Path

import pytest

SAMPLES = sorted((Path(__file__).resolve().parents[2] / "examples").glob("*/sample-*.txt"))
TIE = "3 2 6\n0 0 0\n1 0 0\n0 0 0\n1 1\n3 3 3 2\n3 1 3 3\n"


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_prints_every_frame_and_ends_on_the_answer(whywrong, sample):
    problem = sample.parent.name
    done = whywrong("replay", problem, sample)
    assert (done.returncode, done.stderr) == (0, "")
    assert "\x1b" not in done.stdout
    frames = re.findall(r"^\[frame (\d+) of (\d+)\]$", done.stdout, re.MULTILINE)
    assert [int(frame) for frame, _ in frames] == list(range(int(frames[0][1]) + 1))
    assert done.stdout.split()[-2:] == ["Answer", whywrong("solve", problem, sample).stdout.strip()]


def test_puts_a_mistake_beside_the_right_run(whywrong):
    text = whywrong("replay", "taxi", "--mistake", "tie-by-search-order:ULRD", stdin=TIE).stdout
    assert "not a trace of your code" in text
    assert "[frame 1 of 6: the runs part here]" in text
    assert text.split()[-4:] == ["Answer", "5", "Answer", "4"]


def test_says_when_the_mistake_changes_nothing(whywrong):
    text = whywrong("replay", "taxi", "--mistake", "tie-by-column", stdin=TIE).stdout
    assert "never part" in text and "part here" not in text


def test_speaks_korean(whywrong):
    text = whywrong("replay", "택시", "--lang", "ko", "--mistake", "tie-by-column", stdin=TIE).stdout
    assert "b 승객을 고릅니다" in text
    assert not re.search("[a-z]{2}", text)


@pytest.mark.parametrize(
    "problem, text, limit",
    [
        ("snake", "1000000000 0 1 5 D", "1,000"),
        ("ladder", "2 1000000000 2 0 2 1", "10,000"),
        ("taxi", "51 1 9 " + "0 " * 51 * 51 + "1 1 1 1 2 2", "50"),
    ],
    ids=["snake", "ladder", "taxi"],
)
def test_refuses_an_input_too_large_and_names_the_limit(whywrong, tmp_path, problem, text, limit):
    done = whywrong("replay", problem, "--html", tmp_path / "out.html", stdin=text)
    assert (done.returncode, done.stdout) == (2, "")
    assert f"the limit is {limit}\n" in done.stderr
    assert not list(tmp_path.iterdir())


def test_a_failed_write_leaves_the_old_page(whywrong, tmp_path):
    page = tmp_path / "out.html"
    page.write_text("the old page")
    done = subprocess.run(
        ["sh", "-c", 'trap "" XFSZ; ulimit -f 8; exec "$@"', "sh"]
        + [whywrong.path, "replay", "taxi", "--html", page],
        input=TIE,
        env=whywrong.env,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 3 and "out.html" in done.stderr
    assert list(tmp_path.iterdir()) == [page]
    assert page.read_text() == "the old page"
