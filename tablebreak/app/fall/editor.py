"""The level editor."""

import math
from pathlib import Path
from typing import cast

from msgspec.structs import replace

from tablebreak.ai.fall.medals import solved
from tablebreak.app.fall.draft import Draft
from tablebreak.app.fall.editor_panels import LevelPanel
from tablebreak.app.fall.level_screen import LevelScreen, PlayTestScreen
from tablebreak.app.panel import Choices
from tablebreak.app.screen import Screen
from tablebreak.app.shell import Shell
from tablebreak.app.worker import poll_job
from tablebreak.errors import BadInputError, shown
from tablebreak.games.fall import editing
from tablebreak.games.fall.courses import level_fault
from tablebreak.games.fall.editing import Kind
from tablebreak.games.fall.level import FIELD, Level
from tablebreak.games.fall.rules import level_setup
from tablebreak.scene.actions import DIRECTIONS, Action, HelpTopic
from tablebreak.scene.easing import clamp
from tablebreak.scene.fall.camera import FieldCamera
from tablebreak.scene.fall.editor import EditorState, Toolbar, editor_camera, editor_scene
from tablebreak.scene.fall.palettes import PALETTES
from tablebreak.scene.geometry import Point, along
from tablebreak.scene.shapes import Scene
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button
from tablebreak.storage.fall.user_levels import UserLevels, file_of
from tablebreak.storage.notice import Notice, cannot_save

_TOOLS = Choices(
    "", {"stars": "Star", "walls": "Wall", "movers": "Mover", "wells": "Well", "gates": "Gate"}
)
_PROPERTIES = {
    "period": Choices(
        "", {n / 2: f"Every {n / 2:g} s" for n in (*range(2, 13), 14, 16, 20, 30, 40)}
    ),
    "phase": Choices("", {n / 8: f"Starts {n}/8 in" for n in range(8)}),
    "pull": Choices(
        "",
        {n: f"Pulls {n}" for n in (300, 600, 900, 1200, 1600, 2000)}
        | {-n: f"Pushes {n}" for n in (2000, 1500, 1000, 500)},
    ),
}
_GLIDE_DELAY, _GLIDE = 0.25, 480.0  # seconds before a held arrow glides, and the field's px/s
_WATCH_INTERVAL = 0.5  # seconds between looks at the level's file


class EditorScreen(Screen):
    title = "Vector Fall editor"
    help_topic = HelpTopic.EDITOR
    navigable = False

    def __init__(self, shell: Shell, level: Level | None = None) -> None:
        """With no level given, it opens the newest unsaved draft."""
        super().__init__(shell)
        self.user_levels = UserLevels(shell.notices.say)
        self.tool: Kind = "stars"
        self.cursor: Point = FIELD[0] / 2, FIELD[1] / 4
        self._since_watched = 0.0
        self.begin(level or Level())
        path = file_of(level) if level else next(iter(self.user_levels.drafts()), None)
        if path and self.open(path) and self.draft.level != self._saved:
            shell.notices.say("This is your unsaved work.")

    def begin(self, level: Level) -> None:
        """Work on a level that has no file yet."""
        self.user_levels.start_new()
        self._show(level, saved=level)

    def open(self, path: Path) -> bool:
        try:
            self._show(self.user_levels.open(path), self.user_levels.stored)
        except BadInputError as error:
            self.shell.notices.say(Notice(str(error), path))
            return False
        return True

    def play(self, screen: type[LevelScreen]) -> None:
        if self._playable():
            self.shell.push(screen(self.shell, level_setup(self.draft.level)))

    @property
    def camera(self) -> FieldCamera:
        return editor_camera(self._buttons(), self.shell.viewport)

    def scene(self, viewport: Viewport) -> Scene:
        draft, level = self.draft, self.draft.level
        pickers = tuple(
            (name, options.words.get(value, f"{name.title()} {value:g}"))
            for name, (options, value) in self._properties().items()
        )
        cursor = editing.snapped(self.cursor, draft.step) if self.shell.using_keys else None
        toolbar = Toolbar(self._buttons(), pickers, self._hint())
        return editor_scene(
            EditorState(level, draft.selected, draft.dragging, cursor, toolbar), viewport
        )

    def update(self, seconds: float) -> None:
        shell, (x, y) = self.shell, self.shell.stick
        x, y = (each * math.hypot(x, y) for each in (x, y))  # finer near the middle
        for action, (dx, dy) in DIRECTIONS.items():
            if shell.held.get(action, 0.0) > _GLIDE_DELAY:
                x, y = x + dx, y + dy
        if x or y:
            self._move_cursor((x, y), _GLIDE * seconds * (0.2 if Action.FINE in shell.held else 1))
        if self._solving and not self.draft.dragging:
            self._apply_solution(poll_job(shell.worker, solved, self._solving, brief=False))
        self._since_watched += seconds
        if self._since_watched > _WATCH_INTERVAL:
            self._load_outside_changes()

    def act(self, action: Action) -> None:
        draft = self.draft
        if action in DIRECTIONS:
            self._move_cursor(DIRECTIONS[action], draft.step)
        elif handler := {
            Action.CONFIRM: self._confirm,
            Action.UNDO: draft.undo,
            Action.REDO: draft.redo,
            Action.ERASE: draft.delete,
            Action.RESTORE: draft.delete,  # Backspace, which is Delete on a Mac
            Action.MOVE_BALL: draft.delete,
            Action.SPIN: lambda: self.activate(_TOOLS.stepped(self.tool, 1)),
            Action.CALL: lambda: self.activate("snap"),
            Action.HURRY: lambda: self.play(PlayTestScreen),
            Action.BACK: draft.cancel if draft.dragging else self._show_panel,
            Action.PAUSE: self._show_panel,
        }.get(action):
            handler()

    def activate(self, control: str) -> None:
        if control in _TOOLS.words:
            self.tool = cast(Kind, control)
        elif control == "snap":
            self.draft.snap = not self.draft.snap
        elif control == "solve":
            self._solve()
        elif control == "save":
            self._save()
        else:
            self.adjust(control, 1)

    def adjust(self, control: str, steps: int) -> None:
        draft = self.draft
        draft.release()
        if draft.selected and control in self._properties():
            options, value = self._properties()[control]
            nearest = min(options.words, key=lambda each: abs(each - value))
            fields = {control: options.stepped(nearest, steps)}
            draft.commit(editing.changed(draft.level, draft.selected, **fields))

    def press(self, point: Point) -> None:
        camera = self.camera
        self.draft.cancel()
        if camera.rect.inset(-self.shell.viewport.unit * 6).contains(point):
            self.draft.grab(camera.to_field(point), self.tool, self._grab_radius)
        else:
            self.draft.selected = None

    def move(self, point: Point) -> None:
        if self.draft.dragging and not self.shell.using_keys:
            self.draft.drag(self.camera.to_field(point))

    def release(self, point: Point) -> None:
        self.draft.release()

    def interrupt(self) -> None:
        self.draft.cancel()

    def close(self) -> None:
        self.shell.worker.cancel()
        self.user_levels.close()

    @property
    def _grab_radius(self) -> float:
        return 6 * self.shell.viewport.unit / self.camera.scale

    def _show(self, level: Level, saved: Level | None) -> None:
        self.draft = Draft(level, self._changed, self.shell.notices.say)
        if saved and saved != level:
            self.draft.undo_stack.append(saved)
        self._saved = saved
        self._solving: Level | None = None
        self.theme = PALETTES[level.palette].theme

    def _load_outside_changes(self) -> None:
        """Follow the level's file, unless there is unsaved work here. Then Save keeps both."""
        draft, self._since_watched = self.draft, 0.0
        unchanged = draft.level == self._saved and not draft.dragging
        if unchanged and (level := self.user_levels.reload()) and level != draft.level:
            self._saved, draft.selected = level, None
            draft.commit(level)
            self.shell.notices.say("The level's file has changed, and is loaded again.")

    def _buttons(self) -> tuple[Button, ...]:
        draft = self.draft
        return (
            *(Button(tool, word, chosen=tool == self.tool) for tool, word in _TOOLS.words.items()),
            Button("snap", "Snap", chosen=draft.snap),
            Button(Action.ERASE, "Delete", enabled=draft.can_delete),
            Button(Action.UNDO, "Undo", enabled=bool(draft.undo_stack)),
            Button(Action.REDO, "Redo", enabled=bool(draft.redo_stack)),
            Button(Action.HURRY, "Play", primary=True),
            Button("solve", "Solve", chosen=bool(self._solving)),
            Button("save", "Save"),
            Button(Action.PAUSE, "Menu"),
        )

    def _properties(self) -> dict[str, tuple[Choices, float]]:
        """The selected piece's properties, each with its choices and its value."""
        level, selected = self.draft.level, self.draft.selected
        thing = selected and selected.of(level)
        if selected and selected.kind == "gates":
            keys = Choices("", {n: f"Star {n}" for n in range(len(level.stars))})
            return {"star": (keys, selected.of(level).star)}
        return {n: (o, getattr(thing, n)) for n, o in _PROPERTIES.items() if hasattr(thing, n)}

    def _hint(self) -> str:
        level = self.draft.level
        name = level.name if level == self._saved else f"{level.name} (unsaved)"
        if self._solving:
            return "Looking for a winning run…"
        if level.medals:
            times = (f"{grade.title()} {medal.time:.2f}" for grade, medal in level.medals.items())
            return " • ".join((name, *times))
        return f"{name} • Click to place. Drag a piece or its dot."

    def _move_cursor(self, way: Point, distance: float) -> None:
        x, y = along(self.cursor, self.camera.direction_in_field(way), distance)
        self.cursor = clamp(x, 0, FIELD[0]), clamp(y, 0, FIELD[1])
        self.draft.drag(self.cursor)

    def _confirm(self) -> None:
        """One press grabs a piece and the next releases it. A new star needs only the first."""
        draft, stars = self.draft, len(self.draft.level.stars)
        if not draft.dragging:
            self.cursor = editing.snapped(self.cursor, draft.step)
            draft.grab(self.cursor, self.tool, self._grab_radius)
            if len(draft.level.stars) == stars:
                return
        draft.release()

    def _changed(self) -> None:
        level = self.draft.level
        self.user_levels.keep_draft(None if level == self._saved else level)
        self.theme = PALETTES[level.palette].theme
        if self._solving and self._solving.fingerprint() != level.fingerprint():
            self._solving = None
            self.shell.worker.cancel()

    def _playable(self) -> bool:
        self.draft.release()
        if fault := level_fault(self.draft.level):
            self.shell.notices.say(f"Not yet: {fault.sentence}.")
        return not fault

    def _solve(self) -> None:
        if self._playable():
            self._solving, self.draft.selected = self.draft.level, None

    def _apply_solution(self, answer: Level | str | None) -> None:
        if answer is None:
            return
        self._solving = None
        if isinstance(answer, str):
            self.shell.notices.say(f"{answer.capitalize()}.")
        else:
            self.draft.commit(replace(self.draft.level, **dict(answer.medals.items())))
            self.shell.notices.say("It can be won. The dots show the run for gold.")

    def _save(self) -> None:
        self._load_outside_changes()
        if not self._playable():
            return
        try:
            path, spared = self.user_levels.save(self.draft.level)
        except OSError as error:
            self.shell.notices.say(cannot_save("level", self.user_levels.folder, error))
            return
        self._saved = self.draft.level
        if spared:
            old, new = shown(spared.name), shown(path.name)
            self.shell.notices.say(
                Notice(f"{old} was edited elsewhere, and is kept. Saved as {new}.", path)
            )
        else:
            self.shell.notices.say(Notice(f"Saved {path}", path))

    def _show_panel(self) -> None:
        self.shell.push(LevelPanel(self))
