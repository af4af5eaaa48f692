"""Saving a clip in a process of its own, at a low priority."""

from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from tablebreak.capture.clip_request import ClipRequest
from tablebreak.errors import MachineError
from tablebreak.processes import interruptible, lower_priority, spawn
from tablebreak.scene.viewport import Viewport


def save_clip(
    request: ClipRequest, viewport: Viewport, path: Path, report: Callable[[float], None]
) -> None:
    """Waits until it is saved. Raises MachineError, with the cause alone, if it cannot be."""
    process, pipe = spawn(_export, request, viewport, path, duplex=False, daemon=False)
    lower_priority(process.pid)
    draft, fault = None, None
    with pipe, suppress(EOFError):
        while True:
            if isinstance(message := pipe.recv(), float):
                report(message)
            elif isinstance(message, Path):
                draft = message
            else:
                fault = message
    process.join()
    if draft:
        with suppress(OSError):
            draft.unlink()  # it is still there only if the process was killed
    if fault or process.exitcode:
        raise MachineError(fault or "it was stopped")


def _export(pipe: Connection, request: ClipRequest, viewport: Viewport, path: Path) -> None:
    try:
        from tablebreak.capture.video import save_video
        from tablebreak.scene.timeline import Timeline

        timeline = Timeline(request.played())
        span = 0.0, timeline.duration
        with interruptible():
            save_video(timeline, span, viewport, path, report=pipe.send, drafting=pipe.send)
    except OSError as error:
        pipe.send(error.strerror or str(error))
    except MachineError as error:
        pipe.send(str(error))
    except Exception as error:
        from tablebreak.storage.error_log import report

        pipe.send(report(error))
