"""The panel that lists each action's key, and the prompt that changes one."""

from tablebreak.app.panel import Choices, PanelScreen
from tablebreak.app.shell import Shell
from tablebreak.scene.actions import Action
from tablebreak.scene.form import ButtonRow, Fact, Form
from tablebreak.scene.key_bindings import BINDABLE_KEYS, LABELS, PAGES
from tablebreak.scene.widgets import Button

_PAGE_PICKER = Choices("For", {page: page for page in PAGES})
_LONGEST = max(map(len, PAGES.values()))
_BIND = "bind "  # a control that was named for the action alone would perform it


class KeysScreen(PanelScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._page = next(iter(PAGES))
        self._before_reset: dict[str, str] = {}

    def form(self) -> Form:
        keys, changed = self.shell.key_bindings, bool(self.shell.settings.keys)
        rows = (
            _PAGE_PICKER.row("page", self._page),
            *(ButtonRow(_BIND + each, LABELS[each], keys.name(each)) for each in PAGES[self._page]),
            *[Fact("", "", "")]
            * (_LONGEST - len(PAGES[self._page])),  # so that the picker keeps still
        )
        can_undo = bool(self._before_reset) and not changed
        reset = Button("reset", "Undo reset" if can_undo else "Reset", enabled=changed or can_undo)
        return Form("Keys", rows=rows, buttons=(reset, Button(Action.BACK, "Done", primary=True)))

    def adjust(self, control: str, steps: int) -> None:
        if control == "page":
            self._page = _PAGE_PICKER.stepped(self._page, steps)
        elif control == "reset":
            chosen = self.shell.settings.keys
            self.shell.change_settings(keys={} if chosen else self._before_reset)
            self._before_reset = chosen
        else:
            self.shell.push(KeyPromptScreen(self.shell, Action(control.removeprefix(_BIND))))


class KeyPromptScreen(PanelScreen):
    def __init__(self, shell: Shell, action: Action) -> None:
        super().__init__(shell)
        self._action = action

    def form(self) -> Form:
        now = self.shell.key_bindings.name(self._action)
        text = f"Press a key to replace {now}.\nThe arrows, Enter, Tab and Esc are fixed."
        return Form(LABELS[self._action], text, buttons=(Button(Action.BACK, "Cancel"),))

    def bind(self, key: str) -> None:
        shell = self.shell
        if key not in BINDABLE_KEYS:
            shell.notices.say("That key cannot be used.")
            return
        displaced = shell.key_bindings.action(key)
        shell.change_settings(keys=shell.key_bindings.rebound(self._action, key))
        if displaced and displaced is not self._action:
            shell.notices.say(f"“{LABELS[displaced]}” is now {shell.key_bindings.name(displaced)}.")
        shell.pop()
