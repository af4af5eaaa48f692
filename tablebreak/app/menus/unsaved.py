"""The question asked before quitting, if a game could not be saved."""

from tablebreak.app import routes
from tablebreak.app.panel import PanelScreen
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
            routes.leave(self.shell)
