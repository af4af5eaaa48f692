"""The editor's menu: a level's name and colors, and opening another."""

from functools import cache
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tablebreak.app import routes
from tablebreak.app.panel import Options, PanelScreen
from tablebreak.app.screen import Screen
from tablebreak.games.fall.level import LONGEST_NAME, Level
from tablebreak.scene.actions import Action
from tablebreak.scene.fall.palettes import PALETTES
from tablebreak.scene.form import Form, Picker
from tablebreak.scene.marks import Scene
from tablebreak.scene.menus.keyboard import keyboard_scene
from tablebreak.scene.stage import Stage
from tablebreak.scene.widgets import Button

if TYPE_CHECKING:
    from tablebreak.app.fall.editor import EditorScreen

_PALETTES = Options("Colors", {name: name.title() for name in PALETTES})


class LevelPanel(PanelScreen):
    def __init__(self, editor: "EditorScreen") -> None:
        super().__init__(editor.shell)
        self._editor, self._shown = editor, 0
        self._files = editor.workbench.drafts() + editor.workbench.saved()
        self._describe = cache(editor.workbench.describe)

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
            draft.become(
                replace(draft.level, palette=_PALETTES.stepped(draft.level.palette, steps))
            )
            self.theme = self._editor.theme

    def activate(self, control: str) -> None:
        shell, editor = self.shell, self._editor
        if control == "levels":
            routes.levels(shell)
        elif control == "menu":
            routes.main_menu(shell)
        elif control == "rename":
            shell.pop()
            shell.push(NameScreen(editor))
        elif control == "new":
            editor.begin(Level(), None)
            shell.pop()
        elif control != "open":
            super().activate(control)
        elif editor.open(self._files[self._shown]):
            shell.pop()


class NameScreen(Screen):
    """Typed, or picked letter by letter with a pointer or a gamepad."""

    is_panel = typing = True

    def __init__(self, editor: "EditorScreen") -> None:
        super().__init__(editor.shell)
        self._draft, name = editor.draft, editor.draft.level.name
        self._name = "" if name == Level().name else name
        self.theme, self.title = editor.theme, editor.title

    def scene(self, stage: Stage) -> Scene:
        return keyboard_scene(self._name, self.shell.scene_beneath(self), stage, self.theme)

    def write(self, text: str) -> None:
        if text.isprintable():
            self._name = (self._name + text).lstrip()[:LONGEST_NAME]

    def act(self, action: Action) -> None:
        if action in (Action.ERASE, Action.RESTORE, Action.HURRY):
            self._name = self._name[:-1]
        else:
            super().act(action)

    def activate(self, control: str) -> None:
        if control == "done":
            self._draft.become(replace(self._draft.level, name=self._name.strip() or Level().name))
            self.shell.pop()
        else:
            letter = control[-1]
            self.write(letter if self._name[-1:] in ("", " ") else letter.lower())
