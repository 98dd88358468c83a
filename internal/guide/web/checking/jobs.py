"""Does a job in Pyodide, with the command's own driver and host. static/sandbox/python.js is the other half.

This module is imported once, and each job then starts from the memory as that left it.
"""

from __future__ import annotations

import contextlib
import functools
import gc
import importlib
import json
import os
import random
import signal
import sys
import time
import traceback
import warnings
from collections.abc import Callable, Iterator
from typing import Any

os.environ.update(WINNER_PATIENCE="0", WINNER_ROWS="rows", WINNER_FUNCTIONS="any")
driver: Any = importlib.import_module("winner_driver")
host: Any = importlib.import_module("winner_host")

SOLUTION = "winner_solution.py"
WORKER = 3  # the file on which python.js listens


def tell(**message: object) -> None:
    os.write(WORKER, json.dumps(message).encode())


def plain_cache(function: Callable[..., Any], maxsize: int | None, _typed: bool, info: Callable[..., Any]) -> Any:
    """Is the heart of functools.cache and lru_cache, in plain Python.

    It is slower than the one in C, but a recursion through that one soon uses up the browser's stack.
    """
    known: dict[object, object] = {}
    unknown = object()

    def wrapper(*arguments: object, **named: object) -> object:
        key = (arguments, *named.items()) if named else arguments
        value = known.pop(key, unknown) if maxsize is not None else known.get(key, unknown)
        if value is unknown:
            value = function(*arguments, **named)
        known[key] = value
        if maxsize is not None and len(known) > maxsize:
            del known[next(iter(known))]  # the one that has gone unused for longest
        return value

    vars(wrapper).update(cache_clear=known.clear, cache_info=lambda: info(0, 0, maxsize, len(known)))
    return wrapper


def hush(*_: object) -> None:
    importlib.import_module("winner_quiet")


def work(job: dict[str, Any]) -> Iterator[None]:
    """Does the job, and yields wherever it may be stopped."""
    driver.FUNCTIONS, driver.EMULATING = job["functions"].split(), job["python2"]
    random.seed()
    if job["deep"]:
        vars(functools)["_lru_cache_wrapper"] = plain_cache
    if job["quiet"]:
        hush()
    names = [f"winner_variant_{k}" for k in range(len(job["texts"]))]
    paths = [name + ".py" for name in names] if job["task"] == "variants" else [SOLUTION]
    for path, text in [*zip(paths, job["texts"]), ("rows", job["rows"])]:
        with open(path, "w", encoding="utf-8") as file:
            file.write(text)
    if job["task"] == "compile":
        driver.compiled(SOLUTION)
    elif job["task"] == "program":
        exec(driver.compiled(SOLUTION), driver.new_module("__main__", SOLUTION, {}))  # noqa: S102
    elif job["task"] == "variants":
        sys.argv[1:], host.PATIENCE = names, job["patience"] / 1000
        yield from host.try_variants()
    else:
        yield from driver.answer_rows(SOLUTION)


def failure(error: BaseException) -> dict[str, object]:
    """Describes an error, as a job's end."""
    if isinstance(error, MemoryError):
        return {"how": "memory"}
    if isinstance(error, SystemExit):
        return {"how": "exit", "cause": str(error.code if isinstance(error.code, int) else int(bool(error.code)))}
    if isinstance(error, SyntaxError) and error.filename == SOLUTION:
        return {"how": "error", "cause": error.msg, "line": error.lineno or 1}
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == SOLUTION]
    cause = f"{type(error).__name__}: {error}".removesuffix(": ").partition("\n")[0]
    return {"how": "error", "cause": cause[:1000], "line": lines[-1] if lines else 0}


def finish(end: dict[str, object]) -> None:
    with contextlib.suppress(OSError, ValueError):  # the solution may have closed it
        driver.STDOUT.flush()
    tell(end=end)


def steps() -> Iterator[None]:
    try:
        with open("job.json", encoding="utf-8") as file:
            job = json.load(file)
        yield from work(job)
        finish({"how": "exit", "cause": "0"})
    except BaseException as error:  # noqa: BLE001 - whatever it is, the page is to be told
        finish(failure(error))  # at once, since freeing a long traceback may use up the stack


STEPS = steps()


def advance() -> None:
    """Goes on with the job for a moment."""
    until = time.monotonic() + 0.02
    for _ in STEPS:
        if time.monotonic() > until:
            return


def prepare() -> None:
    """Makes this Python like a judge's, and does once what every job would."""
    vars(signal)["setitimer"] = lambda _timer, seconds, _interval: tell(alarm=seconds)
    vars(signal)["ITIMER_VIRTUAL"] = 1
    signal.signal(signal.SIGUSR1, hush)
    driver.supplied_names()  # for its imports
    vars(sys)["maxsize"] = 2**63 - 1  # solutions take it for infinity, and here it is only 2³¹ − 1
    warnings.simplefilter("ignore")
    sys.dont_write_bytecode = True
    gc.collect()
    gc.freeze()


prepare()
