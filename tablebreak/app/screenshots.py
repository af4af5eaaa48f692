"""Screenshots and clips taken in play. They are written on other threads, while play goes on."""

import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from tablebreak.app.notices import Notices
from tablebreak.capture.clip_process import save_clip
from tablebreak.capture.clip_request import ClipRequest
from tablebreak.capture.offscreen import OffscreenRenderer, offscreen
from tablebreak.capture.stills import save_png
from tablebreak.errors import MachineError
from tablebreak.scene.shapes import Scene
from tablebreak.scene.viewport import ControlState, Viewport
from tablebreak.storage.error_log import log_path, report
from tablebreak.storage.files import first_free
from tablebreak.storage.folders import pictures_folder
from tablebreak.storage.notice import Notice

_LARGEST_CLIP = 1920 * 1080  # pixels


class Screenshots:
    def __init__(self, notices: Notices) -> None:
        self.offscreen: Callable[[], OffscreenRenderer] = offscreen  # a window supplies its own
        self._notices = notices
        self._stills, self._clips = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._pending: list[ClipRequest] = []

    def screenshot(self, scene: Scene, title: str) -> None:
        pixels = self.offscreen().read_pixels(scene)
        self._stills.submit(
            self._save, "screenshot", title, ".png", lambda to: save_png(pixels, to)
        )

    def clip(self, request: ClipRequest, viewport: Viewport, title: str) -> None:
        """Clips are saved one at a time. A request that is already queued is ignored."""
        if request not in self._pending:
            self._pending.append(request)
            self._clips.submit(self._export, request, _clip_viewport(viewport), title)

    def close(self) -> None:
        """Waits for whatever is being saved."""
        self._stills.shutdown()
        self._clips.shutdown()

    def _export(self, request: ClipRequest, viewport: Viewport, title: str) -> None:
        def show(share: float) -> None:
            self._notices.progress = f"Saving the clip: {int(20 * share) / 20:.0%}"

        show(0.0)
        self._save("clip", title, ".mp4", lambda to: save_clip(request, viewport, to, show))
        self._notices.progress = None
        self._pending.remove(request)

    def _save(self, what: str, title: str, ending: str, write: Callable[[Path], None]) -> None:
        folder = pictures_folder()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            write(path := first_free(folder, _file_stem(title), ending, bare_first=True))
        except (OSError, MachineError) as error:
            cause = str(getattr(error, "strerror", None) or error).rstrip(".")
            failed = f"The {what} could not be saved"
            if (notice := Notice(f"{failed}. {cause}", log_path())).folder is None:
                notice = Notice(f"{failed} in {folder}: {cause}.", folder)
            self._notices.say(notice)
        except Exception as error:  # which would otherwise vanish with its thread
            self._notices.say(Notice(report(error), log_path()))
        else:
            self._notices.say(Notice(f"Saved {path}", path))


def _file_stem(title: str) -> str:
    words = re.findall("[a-z0-9]+", title.lower())[:6]
    return "-".join([*words, f"{datetime.now():%Y%m%d-%H%M%S}"])


def _clip_viewport(viewport: Viewport) -> Viewport:
    """The window's layout, at no more than full HD."""
    width, height = viewport.size
    scale = min((_LARGEST_CLIP / (width * height)) ** 0.5, 1.0)
    size = max(round(width * scale), 1), max(round(height * scale), 1)
    return replace(
        viewport, size=size, pixel_ratio=viewport.pixel_ratio * scale, control_state=ControlState()
    )
