"""Keeping worker processes out of the picture's way."""

import os
import sys
from contextlib import suppress


def lower_priority(pid: int) -> None:
    """From now on that process gets only the time that play leaves over. It may have ended."""
    if sys.platform == "win32":
        import psutil  # slow to import

        with suppress(psutil.Error):
            psutil.Process(pid).nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(ProcessLookupError):
            os.setpriority(os.PRIO_PROCESS, pid, 19)
