"""The command line. Each command imports what it needs, so that none pays for the others."""

import gc
import io
import os
import sys

import click

from tablebreak.cli import bench, capture, check, match, play
from tablebreak.errors import BadInputError, MachineError, complain
from tablebreak.processes import interruptible

_INTERRUPTED = 130
_OBJECTS_A_COLLECTION = 200_000

for command in (
    play.play,
    play.practice,
    play.replay,
    capture.screenshot,
    capture.export,
    check.shot,
    check.check,
    match.match,
    bench.bench,
):
    play.menu.add_command(command)


def main() -> None:
    """Exits 2 for bad input and 1 for any other failure, with one line on stderr.

    Ctrl-C, SIGTERM and SIGHUP all clear up, and exit 130.
    """
    # Imports make many objects and little garbage, so collecting often only slows the start.
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # we use no BLAS, and its idle threads spin
    if isinstance(sys.stdout, io.TextIOWrapper):  # on Windows a pipe would get the local code page
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        with interruptible():
            sys.exit(play.menu(prog_name="tablebreak", standalone_mode=False))
    except (click.Abort, KeyboardInterrupt):
        sys.exit(_INTERRUPTED)
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except BadInputError as error:
        _fail(str(error), 2)
    except MachineError as error:
        _fail(str(error), 1)
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error), 1)
    except Exception as error:
        from tablebreak.storage.error_log import report

        _fail(report(error), 1)


def _fail(message: str, status: int) -> None:
    complain(message)
    sys.exit(status)
