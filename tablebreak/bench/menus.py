"""Menus and panels to time."""

from collections.abc import Iterator

from tablebreak.app.input_router import Gateway
from tablebreak.app.menus.main_menu import MenuScreen
from tablebreak.scene.geometry import Rect


def rect_of(gateway: Gateway, control: str) -> Rect:
    return next(each.rect for each in gateway.shell.controls.shown if each.name == control)


def click(gateway: Gateway, control: str) -> None:
    centre = rect_of(gateway, control).centre
    gateway.pointer_down(centre)
    gateway.pointer_up(centre)


def browsing(control: str | None, gateway: Gateway) -> Iterator[None]:
    """The menu, or what `control` opens from it."""
    shell = gateway.shell
    shell.show(MenuScreen(shell))
    if control:
        shell.scene()
        click(gateway, control)
    return hovering(gateway)


def hovering(gateway: Gateway) -> Iterator[None]:
    """The pointer visits each control in turn, and then none."""
    yield
    for frame in range(180):
        places = *(each.rect.centre for each in gateway.shell.controls.shown), (0, 0)
        gateway.pointer_moved(places[frame // 8 % len(places)])
        yield
    gateway.pointer_left()
