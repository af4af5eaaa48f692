import pytest

from tests.window.desktop import Desktop


@pytest.fixture
def open_desktop(home):
    opened = []

    def start(size=(1366, 768), dpi=96):
        opened.append(Desktop(size, dpi))
        return opened[-1]

    yield start
    for desktop in opened:
        desktop.close()
