"""Keeping the details of an unexpected error, for a bug report."""

import platform
import textwrap
import time
import traceback
from importlib.metadata import version
from pathlib import Path

from tablebreak.storage.folders import data_folder


def log_path() -> Path:
    return data_folder() / "errors.log"


def report(error: BaseException) -> str:
    """Log `error`, and return a sentence that says what happened and where the log is."""
    cause = textwrap.shorten(traceback.format_exception_only(error)[-1], 100, placeholder="…")
    what = f"Something went wrong ({cause})."
    heading = (
        f"{time.strftime('%Y-%m-%d %H:%M:%S')}, Table Break {version('tablebreak')}, "
        f"Python {platform.python_version()}, {platform.platform()}"
    )
    path = log_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            print(heading, "".join(traceback.format_exception(error)), sep="\n", file=log)
    except OSError:
        return what
    return f"{what} The details are in {path}"
