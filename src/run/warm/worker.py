"""A fork server: compiles one program, then forks a fresh copy of the interpreter for each run.

Its one argument is the program. The lines that it reads and writes are in process/worker.hpp.
"""

import gc
import os
import sys
from types import CodeType, ModuleType

ORDERS, ANSWERS = 3, 4

# These reach other processes, or would see the server's frames.
NOT_ISOLATED = {
    "fork", "forkpty", "getppid", "killpg", "popen", "system", "subprocess", "multiprocessing",
    "concurrent", "ctypes", "inspect", "_getframe",
}
# With these, shutting the interpreter down may run the program's code or write its output.
NEEDS_SHUTDOWN = {
    "threading", "_thread", "atexit", "weakref", "logging", "__del__", "fdopen", "FileIO",
    "TextIOWrapper", "BufferedWriter", "mode", "getwriter",
}
WRITING_MODES = {"w", "wb", "wt", "w+", "a", "ab", "at", "a+", "r+"}
# Slow to import, and just the same in a forked copy: `random` seeds itself anew.
IMPORTED_AHEAD = {
    "array", "bisect", "collections", "copy", "dataclasses", "datetime", "decimal", "enum",
    "fractions", "functools", "heapq", "itertools", "math", "operator", "pprint", "queue",
    "random", "re", "statistics", "string", "threading", "typing",
}


def words_in(code: CodeType) -> "set[str]":
    """The names and strings in the code and in all its functions."""
    words = {name.partition(".")[0] for name in code.co_names}
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            words |= words_in(constant)
        elif isinstance(constant, str):
            words.add(constant)
    return words


def needs_shutdown(words: "set[str]") -> bool:
    return bool(words & NEEDS_SHUTDOWN or "open" in words and words & WRITING_MODES)


def install_main_module(path: str) -> "dict[str, object]":
    """Makes the interpreter look as if it had been started on `path`; gives the globals."""
    module = ModuleType("__main__")
    vars(module).update(__file__=path, __builtins__=sys.modules["builtins"], __annotations__={})
    sys.modules["__main__"] = module
    sys.path[0] = os.path.dirname(path)
    sys.argv[:] = [path]
    return vars(module)


def fork_for_each_run() -> None:
    """Returns in each child, once its order has come, and never in the server."""
    while child := os.fork():
        _, status, usage = os.wait4(child, 0)
        exit_status = os.WEXITSTATUS(status) if os.WIFEXITED(status) else 0
        signal = os.WTERMSIG(status) if os.WIFSIGNALED(status) else 0
        microseconds = (usage.ru_utime + usage.ru_stime) * 1e6
        os.write(ANSWERS, b"done %d %d %d %d\n" % (
            exit_status, signal, microseconds, usage.ru_maxrss))
    os.write(ANSWERS, b"ready\n")
    sys.argv += os.read(ORDERS, 4096).decode().split()
    os.close(ORDERS)
    os.close(ANSWERS)


def leave_quickly() -> None:
    """Skips a shutdown that takes longer than most runs. Returns if the output is in doubt."""
    try:
        for stream in (sys.stdout, sys.stderr, sys.__stdout__):
            if stream is not None:
                stream.flush()
    except Exception:
        return
    os._exit(0)


def main() -> None:
    path = sys.argv[1]
    try:
        with open(path, "rb") as source:
            code = compile(source.read(), path, "exec", dont_inherit=True)
        words = words_in(code)
    except (SyntaxError, ValueError, RecursionError):
        words = NOT_ISOLATED
    if words & NOT_ISOLATED:
        os.write(ANSWERS, b"unfit\n")
        return

    for name in sorted(words & IMPORTED_AHEAD):
        __import__(name)
    quick = not needs_shutdown(words)
    # This module, this function and `exec` must not use up the program's depth.
    sys.setrecursionlimit(sys.getrecursionlimit() + 3)
    if hasattr(gc, "freeze"):
        gc.freeze()  # Or each child's first collection would copy every page.
    program_globals = install_main_module(path)

    fork_for_each_run()
    try:
        exec(code, program_globals)
    except SystemExit as request:
        if not (quick and request.code in (None, 0)):
            raise
    except BaseException as error:
        trace = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        sys.exit(1)
    if quick:
        leave_quickly()


if __name__ == "__main__":
    SERVER = sys.modules[__name__]  # Keeps this module alive once the program has taken its name.
    main()
