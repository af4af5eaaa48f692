"""Messages for the player, each shown for long enough to read."""

from collections import deque

from tablebreak.scene.easing import FADE, smooth

_MAX_SHOWN = 3
_TO_NOTICE, _READING_SPEED = 1.5, 18  # seconds, and characters a second


class Notices:
    def __init__(self) -> None:
        self._waiting: deque[str] = deque()
        self._ages: dict[str, float] = {}
        self.progress: str | None = None  # shown until a long job is done

    def say(self, text: str) -> None:
        """Safe from any thread."""
        self._waiting.append(text)

    def withdraw(self, text: str) -> None:
        """Take down a notice that is no longer true."""
        self._ages.pop(text, None)

    @property
    def shown(self) -> list[tuple[str, float]]:
        """Each text and its opacity."""
        passing = [
            (text, smooth(min(age, _duration(text) - age) / FADE))
            for text, age in self._ages.items()
        ]
        progress = self.progress  # read once, since another thread sets it
        return [(progress, 1.0), *passing] if progress else passing

    def update(self, seconds: float) -> None:
        self._ages = {
            text: age + seconds
            for text, age in self._ages.items()
            if age + seconds < _duration(text)
        }
        while self._waiting and len(self._ages) < _MAX_SHOWN:
            text = self._waiting.popleft()
            self._ages[text] = min(self._ages.get(text, 0.0), FADE)


def _duration(text: str) -> float:
    return _TO_NOTICE + len(text) / _READING_SPEED
