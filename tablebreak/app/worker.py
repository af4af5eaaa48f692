"""A worker process for anything slow, such as the AI's search, so that frames never stall."""

from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any

from tablebreak.processes import ignore_ctrl_c, lower_priority, spawn

_MAX_CRASHES = 3  # for one job. After that, the job itself is taken to be at fault.


class Worker:
    """Runs one job at a time. `ask` submits a function call, and `answer` polls for its result."""

    def __init__(self) -> None:
        self._process: Any = None
        self._pipe: Any = None
        self.question: tuple[Callable[..., Any], tuple[Any, ...]] | None = None
        self._crashes = 0
        self._brief = False
        self._stale_answers = 0  # answers still to come, to brief questions that were cancelled

    def start(self) -> None:
        """Starting takes a moment, so call this well before the first question."""
        if self._process is None:
            self._process, self._pipe = spawn(_serve)
            lower_priority(self._process.pid)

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
            if self.question is None or not self._pipe.poll():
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

    def _send(self) -> None:
        self.start()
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
    ignore_ctrl_c()
    import tablebreak.ai  # noqa: F401  (now, and not while the player waits)

    try:
        while True:
            function, arguments = pipe.recv()
            try:
                answer = function(*arguments)
            except Exception as error:
                answer = error
            pipe.send(answer)
    except (EOFError, OSError):  # the parent is gone
        return
