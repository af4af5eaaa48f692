"""Menus and panels to time."""

from collections.abc import Iterator

from tablebreak.app.input_router import InputRouter
from tablebreak.app.menus.main_menu import MainMenuScreen
from tablebreak.scene.geometry import Rect


def rect_of(router: InputRouter, control: str) -> Rect:
    return next(each.rect for each in router.shell.controls.shown if each.name == control)


def click(router: InputRouter, control: str) -> None:
    centre = rect_of(router, control).centre
    router.pointer_down(centre)
    router.pointer_up(centre)


def browsing(control: str | None, router: InputRouter) -> Iterator[None]:
    """The menu, or what `control` opens from it."""
    shell = router.shell
    shell.show(MainMenuScreen(shell))
    if control:
        shell.scene()
        click(router, control)
    return hovering(router)


def hovering(router: InputRouter) -> Iterator[None]:
    """The pointer visits each control in turn, and then none."""
    yield
    for frame in range(180):
        places = *(each.rect.centre for each in router.shell.controls.shown), (0, 0)
        router.pointer_moved(places[frame // 8 % len(places)])
        yield
    router.pointer_left()
