"""After an unexpected error: save, log, and tell the player in the window."""

from contextlib import suppress

from tablebreak.app import routes
from tablebreak.app.menus.unsaved import request_quit
from tablebreak.app.screen import Screen
from tablebreak.app.shell import Shell
from tablebreak.errors import complain
from tablebreak.scene.actions import Action
from tablebreak.scene.form import Form, form_scene
from tablebreak.scene.shapes import Baked, Page, Scene
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button
from tablebreak.storage.error_log import log_path, report
from tablebreak.storage.notice import Notice


class CrashScreen(Screen):
    """It shows nothing of any other screen, since that may be what failed."""

    def __init__(self, shell: Shell, text: str) -> None:
        super().__init__(shell)
        self._news = Notice(text, log_path())

    def scene(self, viewport: Viewport) -> Scene:
        page = Baked(viewport.size, (Page(viewport.rect, self.theme.page, self.theme.page_edge),))
        buttons = Button("menu", "Main menu", primary=True), Button("quit", "Quit")
        folder = (Button("log", "Open folder"),) if self._news.folder else ()
        form = Form("Sorry", self._news.brief, buttons=(*buttons, *folder), width=600)
        return form_scene(form, Scene(viewport.size, (page,)), viewport, self.theme)

    def act(self, action: Action) -> None:
        if action is Action.BACK:
            self.activate("menu")

    def activate(self, control: str) -> None:
        if control == "menu":
            self.shell.go(routes.MainMenu())
        elif control == "log":
            self.shell.notices.open_folder(log_path().parent)
        else:
            request_quit(self.shell)


def recover(shell: Shell, error: Exception) -> None:
    """Drop every screen, since any may be half changed. Raises `error` if that did not help."""
    if any(isinstance(screen, CrashScreen) for screen in shell.screens):
        raise error
    complain(message := report(error))
    while shell.screens:
        with suppress(Exception):  # the first error is the one to report
            shell.pop()
    shell.worker.stop()
    if shell.library.flush() and shell.library.unfinished():
        message += "\nYour game is saved up to its last shot. Choose Continue in the menu."
    shell.push(CrashScreen(shell, message))
    shell.cut()
