"""A problem's own programs may be broken, and that never counts against the user."""

import pytest

ECHO = "print(input())\n"
COUNTING = "import sys\nprint(sys.argv[1])\n"
SEGFAULT = "import os\nos.kill(os.getpid(), 11)\n"


@pytest.fixture
def check(whywrong, tmp_path):
    """Checks `main` on a folder where the input is the seed and the answer is the input."""

    def run(files, main=ECHO, runs=8):
        folder = tmp_path / "problem"
        folder.mkdir()
        for name, text in {"correct.py": ECHO, "generator.py": COUNTING, **files}.items():
            if text is not None:
                (folder / name).write_text(text)
        (tmp_path / "main.py").write_text(main)
        return whywrong("check", folder, tmp_path / "main.py", "--runs", runs, "--json")

    return run


BROKEN = {
    "reference-does-not-compile": (
        {"correct.py": None, "correct.c": "int main(void) { oops }\n"},
        ["reference correct.c", "oops"],
    ),
    "reference-crashes": (
        {"correct.py": "n = int(input())\n1 / (n - 3)\nprint(n)\n"},
        ["reference correct.py", "ZeroDivisionError", "seed 3"],
    ),
    "reference-varies": (
        {"correct.py": "import os\nprint(os.urandom(8).hex())\n"},
        ["reference correct.py", "in another"],
    ),
    "reference-contradicts-a-fixed-answer": (
        {"sample_1.in": "1\n", "sample_1.out": "2\n"},
        ["reference correct.py", "sample_1.in"],
    ),
    "generator-crashes": (
        {"generator.py": COUNTING + "assert sys.argv[1] != '4', 'unlucky'\n"},
        ["generator generator.py", "unlucky", "seed 4"],
    ),
    "generator-is-silent": ({"generator.py": "pass\n"}, ["generator.py prints nothing"]),
    "generator-gives-nothing-valid": (
        {"validator.c": '#include <stdio.h>\nint main(void) { puts("never"); return 1; }\n'},
        ["generator.py gave no valid input", "validator.c", "never"],
    ),
    "validator-crashes": ({"validator.py": SEGFAULT}, ["validator validator.py", "SIGSEGV"]),
    "testlib-is-missing": ({"validator.cpp": '#include "testlib.h"\n'}, ["--archive"]),
    "checker-gives-up": ({"checker.py": "exit(3)\n"}, ["checker checker.py", "status 3"]),
    "checker-throws": (
        {"checker.py": "import sys\nif open(sys.argv[2]).read() == '2':\n    [][0]\n"},
        ["checker checker.py", "IndexError"],
    ),
    "checker-rejects-everything": ({"checker.py": "exit(1)\n"}, ["rejects even the expected"]),
}


@pytest.mark.parametrize("files, words", BROKEN.values(), ids=BROKEN.keys())
def test_a_broken_program_is_named_and_there_is_no_verdict(check, files, words):
    done = check(files)
    assert (done.returncode, done.stdout) == (3, ""), done.stderr
    for word in words:
        assert word in done.stderr


def test_invalid_generated_inputs_are_skipped_with_one_note(check):
    only_even = "assert int(input()) % 2 == 0, 'odd'\n"
    done = check({"validator.py": only_even}, main="print(int(input()) // 2 * 2)\n")
    assert done.returncode == 0, done.stderr
    assert done.stderr.count("skipping") == 1


def test_a_proven_generator_may_crash_on_a_rare_seed(check):
    generator = COUNTING + "assert sys.argv[1] not in ('101', '102')\n"
    done = check({"generator.py": generator}, main="print(min(int(input()), 102))\n", runs=103)
    assert done.returncode == 1, done.stderr
    assert '"103\\n"' in done.stdout
    assert done.stderr.count("skipping the seeds") == 1


@pytest.mark.parametrize(
    "files, status",
    [
        ({"generator.py": None}, 2),
        ({"generator.py": None, "sample_1.in": "1\n", "validator.py": "exit(1)\n"}, 3),
    ],
    ids=["none-given", "none-valid"],
)
def test_no_inputs_are_no_pass(check, files, status):
    done = check(files)
    assert (done.returncode, done.stdout) == (status, "")


def test_a_failure_while_shrinking_only_rejects_that_candidate(check):
    files = {
        "generator.py": "import sys\nprint(500 + int(sys.argv[1]))\n",
        "validator.py": "if int(input()) < 3:\n    import os\n    os.kill(os.getpid(), 11)\n",
        "correct.py": "n = int(input())\nassert n >= 7\nprint(n)\n",
    }
    done = check(files, main="print(-1)\n")
    assert done.returncode == 1, done.stderr
    assert '"7\\n"' in done.stdout


@pytest.mark.parametrize(
    "generator, note",
    [
        ("print(5)\n", "the same input"),
        ("import os\nprint(os.urandom(8).hex())\n", "cannot be repeated"),
    ],
)
def test_a_generator_that_ignores_its_seed_is_pointed_out(check, generator, note):
    done = check({"generator.py": generator})
    assert done.returncode == 0
    assert note in done.stderr
