"""Switches printing off, but for a program's answers. Python loads a file of this name as it starts."""

from __future__ import annotations

import builtins
import os
import sys

TYPE_CHECKING = False  # importing typing would take longer than most programs do
if TYPE_CHECKING:
    from typing import Any

IS_PROGRAM = "WINNER_FUNCTIONS" not in os.environ
usual_print = print


def quiet_print(*values: Any, file: Any = None, **options: Any) -> None:
    if file is not sys.stderr and (IS_PROGRAM or file is not None and file is not sys.stdout):
        usual_print(*values, file=file, **options)


vars(builtins)["print"] = quiet_print
stderr: Any = sys.stderr
stderr.reconfigure(line_buffering=False, write_through=False)
