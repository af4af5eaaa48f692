"""Choosing among saved positions, each shown on its table."""

from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import replace

from tablebreak.app.screen import Screen
from tablebreak.app.shell import Shell
from tablebreak.errors import BadInputError
from tablebreak.games.contract import Setup
from tablebreak.scene.cue_games.practice import position_picker_scene
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.shapes import Scene
from tablebreak.scene.viewport import Viewport
from tablebreak.storage.positions import Position, read_position


class PositionPickerScreen(Screen):
    def __init__(
        self, shell: Shell, setup: Setup, paths: Sequence[Path], load: Callable[[Position], None]
    ) -> None:
        super().__init__(shell)
        self._paths, self._load, self.title = paths, load, shell.top.title
        self._setup = setup  # its table is shown, empty, for a file that cannot be read
        self._select(0)

    def scene(self, viewport: Viewport) -> Scene:
        found, name = self._found, self._paths[self._index].stem
        setup = found.setup if isinstance(found, Position) else self._setup
        at = PRESENTERS[setup.game].opening(setup)
        if isinstance(found, Position):
            at, fault = replace(at, state=found.state), ""
        else:
            at, fault = replace(at, state=replace(at.state, balls=(None,) * len(at.pose))), found
        return position_picker_scene(
            setup, at, name, (self._index + 1, len(self._paths)), fault, viewport
        )

    def activate(self, control: str) -> None:
        if control in ("newer", "older"):
            self._select(self._index + (1 if control == "older" else -1))
        elif isinstance(self._found, Position):
            self._load(self._found)

    def _select(self, index: int) -> None:
        self._index = index % len(self._paths)
        path = self._paths[self._index]
        try:
            self._found: Position | str = read_position(path).alone()
        except BadInputError as error:
            self._found = str(error).removeprefix(f"{path}: ")
