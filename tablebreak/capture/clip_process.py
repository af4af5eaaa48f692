"""Saving a clip in a process of its own, at a low priority."""

import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from tablebreak.capture.clip_request import ClipRequest
from tablebreak.errors import MachineError
from tablebreak.processes import lower_priority, spawn
from tablebreak.scene.viewport import Viewport


def save_clip(
    request: ClipRequest, viewport: Viewport, path: Path, report: Callable[[float], None]
) -> None:
    """Waits until it is saved. Raises MachineError, with the cause alone, if it cannot be."""
    process, pipe = spawn(_export, request, viewport, path, duplex=False, daemon=False)
    lower_priority(process.pid)
    with pipe, suppress(EOFError):
        while isinstance(message := pipe.recv(), float):
            report(message)
        raise MachineError(message)
    process.join()
    if process.exitcode:
        raise MachineError("it was stopped")


def _export(pipe: Connection, request: ClipRequest, viewport: Viewport, path: Path) -> None:
    try:
        from tablebreak.capture.video import save_video
        from tablebreak.scene.timeline import Timeline

        timeline = Timeline(request.played())
        save_video(timeline, (0.0, timeline.duration), viewport, path, report=pipe.send)
    except (KeyboardInterrupt, BrokenPipeError):  # the game has been stopped too
        sys.exit(1)
    except OSError as error:
        pipe.send(error.strerror or str(error))
    except MachineError as error:
        pipe.send(str(error))
    except Exception as error:
        from tablebreak.storage.error_log import report

        pipe.send(report(error))
