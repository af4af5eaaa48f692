"""The question asked before quitting, if a game could not be saved."""

from tablebreak.app.panel import PanelScreen
from tablebreak.app.shell import Shell
from tablebreak.scene.actions import Action
from tablebreak.scene.form import Form
from tablebreak.scene.widgets import Button


class UnsavedScreen(PanelScreen):
    def form(self) -> Form:
        fault = self.shell.library.fault
        back = Button(Action.BACK, "Go back")
        if not fault:  # the library tries again by itself
            buttons = Button("save", "Quit", primary=True), back
            return Form("The game is saved", buttons=buttons, stacked=True)
        text = f"{fault} Put that right, or its latest shots will be lost."
        save, lose = Button("save", "Save and quit", primary=True), Button("lose", "Quit anyway")
        return Form("The game is not saved", text, buttons=(save, lose, back), stacked=True)

    def activate(self, control: str) -> None:
        if control == "lose":
            self.shell.quit()
        else:
            request_quit(self.shell)


def request_quit(shell: Shell) -> None:
    if can_quit(shell):
        shell.quit()


def can_quit(shell: Shell) -> bool:
    """If a game cannot be saved, this asks the player first, and returns False."""
    shell.settle()
    if not shell.screens or shell.library.flush():
        return True
    if isinstance(shell.top, UnsavedScreen):
        shell.notices.say("It still cannot be saved.")
    else:
        shell.push(UnsavedScreen(shell))
    return False
