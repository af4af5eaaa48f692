import signal
import subprocess
import sys

import pytest

from tablebreak.processes import interruptible

_PARENT = """
import os
from tablebreak.app.worker import Worker
worker = Worker()
worker.ask(exec, f"import os, time; os.kill({os.getpid()}, 9); time.sleep(90)")
worker._process.join()
"""


def test_a_busy_child_ends_when_its_parent_is_killed():
    # The output ends only once the child, which shares it, has gone too.
    result = subprocess.run([sys.executable, "-c", _PARENT], capture_output=True, timeout=60)
    assert (result.returncode, result.stderr) == (-signal.SIGKILL, b"")


def test_a_second_signal_does_not_cut_the_clearing_up_short():
    def stopped_twice():
        try:
            signal.raise_signal(signal.SIGTERM)
        finally:
            signal.raise_signal(signal.SIGTERM)
            cleared.append(True)

    cleared = []
    with pytest.raises(KeyboardInterrupt), interruptible():
        stopped_twice()
    assert cleared
    assert signal.getsignal(signal.SIGTERM) == signal.SIG_DFL


def test_under_nohup_a_hangup_is_still_ignored():
    before = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    with interruptible():
        during = signal.signal(signal.SIGHUP, before)
    assert during == signal.SIG_IGN
