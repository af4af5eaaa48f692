"""Child processes, for the AI, the sound, clips and `match`, and the signals that stop them."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from typing import Any

_STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]
_interrupted = threading.Event()


def spawn(
    target: Callable[..., None], *arguments: Any, duplex: bool = True, daemon: bool = True
) -> tuple[Any, Any]:
    """Run `target(pipe, *arguments)` in a child. Returns the process and our end of the pipe.

    The child is terminated if this process dies. A daemon leaves Ctrl-C to this process.
    """
    # Never fork: the parent has an OpenGL context and the driver's threads.
    context = multiprocessing.get_context("spawn")
    pipe, child_end = context.Pipe(duplex)
    process = context.Process(target=_run, args=(target, child_end, *arguments), daemon=daemon)
    with child_end, _ctrl_c_blocked():
        process.start()
    return process, pipe


@contextmanager
def interruptible() -> Iterator[None]:
    """Treat SIGTERM and SIGHUP as Ctrl-C, so that unfinished files and children are cleared up."""

    def interrupt(number: int, _: object) -> None:
        _interrupted.set()
        # Those two often come twice, and the second must not cut the clearing up short.
        if number == signal.SIGINT or not isinstance(sys.exception(), KeyboardInterrupt):
            raise KeyboardInterrupt

    # A signal that is ignored, as under nohup, stays so.
    handlers = {number: signal.getsignal(number) for number in _STOP_SIGNALS}
    taken = [
        n for n, was in handlers.items() if was in (signal.SIG_DFL, signal.default_int_handler)
    ]
    for number in taken:
        signal.signal(number, interrupt)
    try:
        yield
    finally:
        _interrupted.clear()
        for number in taken:
            signal.signal(number, handlers[number])


def stop_if_interrupted() -> None:
    """For long jobs. Python drops a KeyboardInterrupt that lands in a finalizer or a C callback."""
    if _interrupted.is_set():
        raise KeyboardInterrupt


def lower_priority(pid: int) -> None:
    """Give a process only the CPU time that is left over. Only root could raise it again."""
    if sys.platform == "win32":
        import psutil  # slow to import

        with suppress(psutil.Error):
            psutil.Process(pid).nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(ProcessLookupError):
            os.setpriority(os.PRIO_PROCESS, pid, 19)


def cpu_seconds(pid: int) -> float:
    """The CPU time that a process has had, or 0 if it has ended."""
    import psutil

    with suppress(psutil.Error):
        return sum(psutil.Process(pid).cpu_times()[:2])
    return 0.0


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """A child inherits the block, so that Ctrl-C during its imports prints no traceback."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # starting it lifts the block
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _run(target: Callable[..., None], *arguments: Any) -> None:
    try:
        if multiprocessing.current_process().daemon:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
        threading.Thread(target=_end_with_parent, daemon=True).start()
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})
        target(*arguments)
    except (KeyboardInterrupt, EOFError, ConnectionError):  # stopped, or the parent has hung up
        sys.exit(1)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
