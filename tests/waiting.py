import time


def until(condition):
    """Waits on another process. The limit only keeps a fault from hanging the run."""
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result
