"""What `check` reports, remembers and writes."""

import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
RIGHT = EXAMPLES / "snake/solution.py"
WRONG = EXAMPLES / "snake/wrong_start.py"
QUICK = ("--runs", 200)


def save(folder, name, text):
    path = folder / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)
    return path


def test_a_pass_claims_no_more_than_it_knows(whywrong):
    done = whywrong("check", "snake", RIGHT, *QUICK)
    assert done.returncode == 0
    assert done.stdout.startswith("no failing input among 200")
    assert "5.0 s allowed" in done.stdout and "288 MB" in done.stdout


def test_the_json_keeps_its_contract(whywrong):
    report = whywrong.check("snake", WRONG, "--seed", 3, *QUICK)
    fixed = {key: report[key] for key in ("schema", "problem", "verdict", "seed", "complete")}
    assert fixed == dict(schema=1, problem="snake", verdict="wrong-answer", seed=3, complete=True)
    assert report["runs"] > 200 and report["repairs"] == []
    shown = report["counterexample"]
    assert whywrong("solve", "snake", stdin=shown["input"]).stdout == shown["expected"] + "\n"
    assert whywrong("validate", "snake", stdin=shown["input"]).returncode == 0
    assert shown["actual"] != shown["expected"]
    assert report["diagnosis"]["mistakes"] == ["start-cell-not-body"]
    assert report["diagnosis"]["crash"] is None


def test_the_suggested_commands_work_as_printed(whywrong, tmp_path):
    source = save(tmp_path, "it's $my 풀이.py", WRONG.read_text())
    first = whywrong("check", "snake", source, *QUICK).stdout
    watch, repeat = (shlex.split(line.split(": ", 1)[1]) for line in first.splitlines()[-2:])
    assert whywrong(*watch[1:]).returncode == 0
    assert whywrong(*repeat[1:]).stdout.splitlines()[1:] == first.splitlines()[1:]


def test_the_next_check_says_when_the_counterexample_is_fixed(whywrong, tmp_path):
    source = save(tmp_path, "main.py", WRONG.read_text())

    def fate(*options):
        return whywrong.check("snake", source, *QUICK, *options)["last_counterexample"]

    assert [fate(), fate(), fate("--seed", 1)] == [None, "still-fails", None]
    shutil.copy(RIGHT, source)
    assert [fate(), fate()] == ["fixed", None]
    assert [path.name for path in tmp_path.iterdir()] == ["main.py"]


@pytest.mark.parametrize("name", ["3190.py", "boj_3190_v2.py", "3190. 뱀/main.py", "Snake/a.py"])
def test_the_path_names_the_problem(whywrong, tmp_path, name):
    report = whywrong.check(save(tmp_path, name, RIGHT.read_text()), "--runs", 3)
    assert (report["problem"], report["verdict"]) == ("snake", "passed")


@pytest.mark.parametrize("name", ["사다리 조작.py", "15684_사다리.py", "snake/16928.py", "13190.py"])
def test_a_path_that_only_resembles_a_problem_accuses_nobody(whywrong, tmp_path, name):
    assert whywrong("check", save(tmp_path, name, "print(0)")).returncode == 2


def test_own_inputs_come_first_in_the_contest_layout(whywrong, tmp_path):
    pasted = save(tmp_path, "pasted.txt", "2, 0, 1, 1 d")
    wide = save(tmp_path, "wide.txt", "500 0 1 1 D")
    source = save(tmp_path, "a.py", 'print(3 if open(0).read() == "2\\n0\\n1\\n1 D\\n" else 0)')
    done = whywrong("check", "snake", source, "--input", wide, "--input", pasted, "--runs", 1)
    assert done.returncode == 0
    assert "skipping" in done.stderr and "wide.txt" in done.stderr


def test_lack_of_time_is_reported(whywrong):
    report = whywrong.check("snake", RIGHT, "--time", 0)
    assert (report["verdict"], report["complete"]) == ("passed", False)
    assert "--time" in whywrong("check", "snake", RIGHT, "--time", 0).stdout


def test_save_and_html_write_what_they_name(whywrong, tmp_path):
    saved, page = tmp_path / "case.txt", tmp_path / "report.html"
    report = whywrong.check("snake", WRONG, *QUICK, "--save", saved, "--html", page)
    assert saved.read_text() == report["counterexample"]["input"]
    assert "start-cell-not-body" in page.read_text()


@pytest.mark.parametrize("option", ["--save", "--html"])
def test_the_source_is_never_overwritten(whywrong, tmp_path, option):
    source = save(tmp_path, "a.py", "print(0)")
    assert whywrong("check", "snake", source, option, source).returncode == 2
    assert source.read_text() == "print(0)"


def test_a_failed_write_costs_no_report(whywrong):
    done = whywrong("check", "snake", WRONG, *QUICK, "--save", "/dev/full")
    assert done.returncode == 3
    assert "Smallest failing input" in done.stdout and "disk is full" in done.stderr


def test_the_programs_bytes_stay_text(whywrong, tmp_path):
    noise = r"b'\x1b[2J\xff</script>'"
    source = save(tmp_path, "a.py", f"import os\nos.write(1, {noise})\nos.write(2, {noise})")
    shown = whywrong.check("snake", source, *QUICK)["counterexample"]
    assert shown["actual"] == shown["stderr"] == "\x1b[2J\\xff</script>"
    text = whywrong("check", "snake", source, *QUICK).stdout
    assert "\x1b" not in text and "\\x1b[2J\\xff" in text


@pytest.mark.parametrize(
    "source, cause",
    [("print(9)\n", "the same whatever the input"), ("input()\n", "never prints anything")],
)
def test_an_output_that_never_changes_is_pointed_out(whywrong, tmp_path, source, cause):
    assert cause in whywrong("check", "snake", save(tmp_path, "main.py", source), *QUICK).stdout


def test_crlf_and_stderr_do_not_count(whywrong, tmp_path):
    windows = "import sys\nsys.stdout.reconfigure(newline='\\r\\n')\nsys.stderr.write('debug')\n"
    source = save(tmp_path, "a.py", windows + RIGHT.read_text())
    assert whywrong.check("snake", source, *QUICK)["verdict"] == "passed"


def test_any_command_can_be_checked(whywrong, tmp_path):
    shutil.copy(whywrong.path, tmp_path / "solver")
    report = whywrong.check("taxi", "--command", "./solver solve taxi", "--runs", 40, cwd=tmp_path)
    assert report["verdict"] == "passed"


def test_a_compile_error_is_the_programs_failure(whywrong, tmp_path):
    report = whywrong.check("snake", save(tmp_path, "mine.c", "int main() {\n  oops;\n}\n"))
    assert report["verdict"] == "compile-error"
    assert report["counterexample"] is None and report["diagnosis"] is None
    assert "mine.c:2" in report["compiler_message"]


def test_the_report_speaks_korean(whywrong):
    done = subprocess.run(
        [whywrong.path, "check", "뱀", WRONG, "--runs", "200"],
        env={**whywrong.env, "LC_ALL": "ko_KR.UTF-8"},
        capture_output=True,
    )
    assert done.stdout.decode().startswith("틀렸습니다")
