"""Tries many variants of a solution in one process. Package protocol has what it says."""

from __future__ import annotations

import contextlib
import os
import signal
import sys
import tempfile
import threading
import types
from collections.abc import Iterator
from typing import Any

import winner_driver as driver  # type: ignore[import-not-found,unused-ignore]

PATIENCE = float(os.environ["WINNER_PATIENCE"]) / 1000


def allow(seconds: float) -> None:
    """Interrupts the variant after so much processor time. Windows has no such timer."""
    if sys.platform != "win32":
        signal.signal(signal.SIGVTALRM, lambda *_: sys.exit("too slow"))
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds, seconds)


def run_program(code: types.CodeType, supplied: dict[str, Any], text: str) -> list[str]:
    """Runs a program with files for its input and output, and returns the words printed."""
    with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as printed:
        given.write(text.encode())
        given.seek(0)
        os.dup2(given.fileno(), 0)
        os.dup2(printed.fileno(), 1)
        with open(0, closefd=False) as sys.stdin, open(1, "w", closefd=False) as sys.stdout:
            try:
                exec(code, driver.new_module("__main__", code.co_filename, supplied))  # noqa: S102
            except SystemExit as stop:
                if stop.code:
                    raise
            for thread in threading.enumerate()[1:]:
                thread.join()
        printed.seek(0)
        return printed.read().decode().split()


def answer(path: str, trials: list[str], supplied: dict[str, Any]) -> None:
    code = driver.compiled(path)
    allow(10 * PATIENCE)
    if driver.FUNCTIONS:
        scope = driver.new_module("solution", path, supplied)
        try:
            exec(code, scope)  # noqa: S102
        except (AssertionError, EOFError, FileNotFoundError, ValueError):
            pass  # leftover code, perhaps; the ordinary check will tell
        found = driver.find(scope)
    for text in trials:
        allow(PATIENCE)
        if not driver.FUNCTIONS:
            driver.say(" ".join(run_program(code, supplied, text.replace(";", "\n"))))
        elif found:
            driver.answer(found[1], text)


def try_variants() -> Iterator[None]:
    """Yields after each, so that a browser can stop it there."""
    with open(os.environ["WINNER_ROWS"], encoding="ascii") as file:
        trials = file.read().splitlines()
    supplied = driver.supplied_names()
    driver.say("next variant")
    for name in sys.argv[1:]:
        sys.setrecursionlimit(300)  # the rows are short, and an endless recursion should be too
        with contextlib.suppress(BaseException):  # whatever a variant raises costs only itself
            try:
                answer(name + ".py", trials, supplied)
            finally:
                allow(0)
        driver.say("next variant")
        yield


if __name__ == "__main__":
    list(try_variants())
