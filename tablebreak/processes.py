"""Child processes: the AI's worker, the sound mixer and the clip encoder."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any


def spawn(
    target: Callable[..., None], *arguments: Any, duplex: bool = True, daemon: bool = True
) -> tuple[Any, Any]:
    """Run `target(pipe, *arguments)` in a child. Returns the process and our end of the pipe."""
    # Never fork: the parent has an OpenGL context and the driver's threads.
    context = multiprocessing.get_context("spawn")
    pipe, child_end = context.Pipe(duplex)
    process = context.Process(target=target, args=(child_end, *arguments), daemon=daemon)
    with child_end:
        process.start()
    return process, pipe


def ignore_ctrl_c() -> None:
    """Call this in a child. The parent handles Ctrl-C, and ends its children."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def lower_priority(pid: int) -> None:
    """Give a process only the CPU time that the game leaves over. It may have ended already."""
    if sys.platform == "win32":
        import psutil  # slow to import

        with suppress(psutil.Error):
            psutil.Process(pid).nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(ProcessLookupError):
            os.setpriority(os.PRIO_PROCESS, pid, 19)
