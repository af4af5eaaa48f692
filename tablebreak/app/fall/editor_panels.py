"""The editor's menu: a level's name, idea and colors, and opening another."""

from functools import cache
from typing import TYPE_CHECKING, Literal

from msgspec.structs import replace

from tablebreak.app import routes
from tablebreak.app.fall.level_screen import TrialScreen
from tablebreak.app.panel import Choices, PanelScreen
from tablebreak.app.screen import Screen
from tablebreak.games.fall.level import LONGEST_IDEA, LONGEST_NAME, Level
from tablebreak.scene.actions import Action
from tablebreak.scene.fall.palettes import PALETTES
from tablebreak.scene.form import Form, Picker
from tablebreak.scene.menus.keyboard import keyboard_scene
from tablebreak.scene.shapes import Scene
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button

if TYPE_CHECKING:
    from tablebreak.app.fall.editor import EditorScreen

_PALETTES = Choices("Colors", {name: name.title() for name in PALETTES})
_LONGEST = {"name": LONGEST_NAME, "idea": LONGEST_IDEA}


class LevelPanel(PanelScreen):
    def __init__(self, editor: "EditorScreen") -> None:
        super().__init__(editor.shell)
        self._editor, self._shown = editor, 0
        self._files = editor.user_levels.listed()
        self._describe = cache(editor.user_levels.describe)

    def form(self) -> Form:
        level, files, text = self._editor.draft.level, self._files, ""
        rows = [_PALETTES.row("palette", level.palette)]
        if files:
            rows.append(Picker("file", "Your levels", f"{self._shown + 1} of {len(files)}"))
            text = self._describe(files[self._shown])
        buttons = (
            Button(Action.BACK, "Resume", primary=True),
            Button("open", "Open", enabled=bool(files)),
            Button("new", "New level", joined=True),
            Button("rename", "Rename"),
            Button("idea", "Idea line", joined=True),
            Button("trial", "Time trial"),
            Button(Action.HELP, "Controls", joined=True),
            Button("levels", "Levels"),
            Button("menu", "Main menu", joined=True),
        )
        return Form("Editor", text and f"To open: {text}", tuple(rows), buttons, stacked=True)

    def adjust(self, control: str, steps: int) -> None:
        draft = self._editor.draft
        if control == "file":
            self._shown = (self._shown + steps) % len(self._files)
        else:
            draft.commit(
                replace(draft.level, palette=_PALETTES.stepped(draft.level.palette, steps))
            )
            self.theme = self._editor.theme

    def activate(self, control: str) -> None:
        shell, editor = self.shell, self._editor
        if control == "levels":
            shell.go(routes.LevelMenu())
        elif control == "menu":
            shell.go(routes.MainMenu())
        elif control in ("rename", "idea"):
            shell.pop()
            shell.push(TextEntryScreen(editor, "name" if control == "rename" else "idea"))
        elif control == "trial":
            shell.pop()
            editor.play(TrialScreen)
        elif control == "new":
            editor.begin(Level())
            shell.pop()
        elif control != "open":
            super().activate(control)
        elif editor.open(self._files[self._shown]):
            shell.pop()


class TextEntryScreen(Screen):
    """The name or the idea: typed, or picked letter by letter with a pointer or a gamepad."""

    is_panel = typing = True

    def __init__(self, editor: "EditorScreen", key: Literal["name", "idea"]) -> None:
        super().__init__(editor.shell)
        self._draft, self._key, self._blank = editor.draft, key, getattr(Level(), key)
        text: str = getattr(editor.draft.level, key)
        self._text = "" if text == self._blank else text
        self.theme, self.title = editor.theme, editor.title

    def scene(self, viewport: Viewport) -> Scene:
        return keyboard_scene(self._text, self.shell.scene_beneath(self), viewport, self.theme)

    def write(self, text: str) -> None:
        if text.isprintable():
            self._text = (self._text + text).lstrip()[: _LONGEST[self._key]]

    def act(self, action: Action) -> None:
        if action in (Action.ERASE, Action.RESTORE, Action.HURRY):
            self._text = self._text[:-1]
        else:
            super().act(action)

    def activate(self, control: str) -> None:
        if control == "done":
            line = {self._key: self._text.strip() or self._blank}
            self._draft.commit(replace(self._draft.level, **line))
            self.shell.pop()
        else:
            letter = control[-1]
            capital = not self._text or (self._key == "name" and self._text.endswith(" "))
            self.write(letter if capital else letter.lower())
