"""Everything besides the game that shapes a scene: the screen, the settings and the pointer."""

from msgspec import Struct
from msgspec.structs import replace

from tablebreak.scene.geometry import Rect, Size
from tablebreak.storage.display_settings import DisplaySettings

_SMALLEST = (360, 640)  # every layout fits this many units, either way up


class ControlState(Struct, frozen=True):
    """The state of the controls, by name."""

    hover: tuple[tuple[str, float], ...] = ()  # eased from 0 to 1
    pressed: str | None = None
    focus: str | None = None


class Viewport(Struct, frozen=True, cache_hash=True):
    size: Size  # framebuffer pixels
    pixel_ratio: float = 1.0
    settings: DisplaySettings = DisplaySettings()
    control_state: ControlState = ControlState()
    trails: bool = False  # in a replay
    steady: bool = False  # backdrops keep still, since a GIF pays for each pixel that changes

    @property
    def rect(self) -> Rect:
        return Rect(0, 0, *self.size)

    @property
    def neutral(self) -> "Viewport":
        """With no control hovered, pressed or focused."""
        return replace(self, control_state=ControlState())

    @property
    def upright(self) -> bool:
        return self.size[1] > self.size[0]

    @property
    def unit(self) -> float:
        """Pixels to one unit of the interface. It grows with a large screen."""
        short, long = sorted(self.size)
        grown = min(short / 720, long / (1100 if self.upright else 1280))
        wanted = max(self.pixel_ratio, grown) * self.settings.interface_scale
        return min(wanted, short / _SMALLEST[0], long / _SMALLEST[1])

    @property
    def compact(self) -> bool:
        """Whether room is short enough to need smaller widgets."""
        width, height = self.size
        return width < 760 * self.unit or height < 540 * self.unit
