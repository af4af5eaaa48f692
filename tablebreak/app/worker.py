"""A worker process for anything slow, such as the AI's search, so that frames never stall.

It runs at the lowest priority, so the frames come first. So does every other program, and on a busy
machine it would starve. If it does while the player waits, a worker of normal priority replaces it.
"""

import time
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any

from tablebreak.processes import cpu_seconds, lower_priority, spawn

_MAX_CRASHES = 3  # for one job. After that, the job itself is taken to be at fault.
_WATCH_SECONDS = 0.3  # over which the worker's share of a core is measured
_STARVED = 0.25  # of a core


class Worker:
    """Runs one job at a time. `ask` submits a function call, and `answer` polls for its result."""

    def __init__(self) -> None:
        self._process: Any = None
        self._pipe: Any = None
        self.question: tuple[Callable[..., Any], tuple[Any, ...]] | None = None
        self._crashes = 0
        self._brief = False
        self._stale_answers = 0  # answers still to come, to brief questions that were cancelled
        self.awaited = True  # false while the player has something else to watch, such as a shot
        self._low_priority = False
        self._reading: tuple[float, float] | None = None  # the time, and the worker's CPU time

    def start(self, *, low_priority: bool = True) -> None:
        """Starting takes a moment, so call this well before the first question."""
        if self._process is None:
            self._process, self._pipe = spawn(_serve)
            self._low_priority = low_priority
            if low_priority:
                lower_priority(self._process.pid)
            cpu_seconds(self._process.pid)  # the first reading is slow, and would delay a frame

    def ask(self, function: Callable[..., Any], *arguments: Any, brief: bool = False) -> None:
        """Replaces any open question. The function must be importable, and must not give None.

        A question is `brief` if it takes less time than starting a new worker would.
        """
        self.cancel()
        self.question, self._crashes, self._brief = (function, arguments), 0, brief
        self._send()

    def answer(self) -> Any:
        """The result, or None until it is ready. A worker that has died is restarted."""
        try:
            if self.question is None:
                return None
            if not self._pipe.poll():
                self._adjust_priority()
                return None
            answer = self._pipe.recv()
            if self._stale_answers:
                self._stale_answers -= 1
                return None
        except (EOFError, OSError):
            self._restart()
            return None
        self.question = None
        if isinstance(answer, Exception):
            raise answer
        return answer

    def cancel(self) -> None:
        """Discard the job's result. A long job is killed, so that the next need not wait."""
        if self.question is not None and self._brief:
            self.question, self._stale_answers = None, self._stale_answers + 1
        elif self.question is not None:
            self.stop()

    def stop(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._pipe.close()
        self._process = self.question = None
        self._stale_answers = 0

    def _adjust_priority(self) -> None:
        if not self.awaited:
            if not self._low_priority:
                lower_priority(self._process.pid)
            self._low_priority, self._reading = True, None
        elif self._low_priority and self._is_starved():
            question = self.question
            self.stop()  # a priority cannot be raised again
            self.start(low_priority=False)
            self.question = question
            self._send()

    def _is_starved(self) -> bool:
        now, before = time.monotonic(), self._reading
        if before and now - before[0] < _WATCH_SECONDS:
            return False
        used = cpu_seconds(self._process.pid)
        self._reading = now, used
        return before is not None and used - before[1] < _STARVED * (now - before[0])

    def _send(self) -> None:
        self.start()
        self._reading = None
        try:
            self._pipe.send(self.question)
        except OSError:
            self._restart()

    def _restart(self) -> None:
        question, self._crashes = self.question, self._crashes + 1
        self.stop()
        if self._crashes > _MAX_CRASHES:
            raise RuntimeError("the worker process keeps dying")
        self.question = question
        self._send()


def poll_job(
    worker: Worker, function: Callable[..., Any], *arguments: Any, brief: bool = True
) -> Any:
    """Call it each frame until it is not None. It asks anew if another screen had the worker."""
    if worker.question != (function, arguments):
        worker.ask(function, *arguments, brief=brief)
    return worker.answer()


def _serve(pipe: Connection) -> None:
    import tablebreak.ai  # noqa: F401  (now, and not while the player waits)

    while True:
        function, arguments = pipe.recv()
        try:
            answer = function(*arguments)
        except Exception as error:
            answer = error
        pipe.send(answer)
