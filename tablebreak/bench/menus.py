"""Menus and panels to time."""

from collections.abc import Iterator

from tablebreak.app.gateway import Gateway
from tablebreak.app.menus.front import MenuScreen


def browsing(control: str | None, gateway: Gateway) -> Iterator[None]:
    """The menu, or what `control` opens from it."""
    shell = gateway.shell
    shell.show(MenuScreen(shell))
    if control:
        shell.scene()
        centre = next(each.rect.centre for each in shell.controls.shown if each.name == control)
        gateway.pointer_down(centre)
        gateway.pointer_up(centre)
    return hovering(gateway)


def hovering(gateway: Gateway) -> Iterator[None]:
    """The pointer visits each control in turn, and then none."""
    yield
    for frame in range(180):
        places = *(each.rect.centre for each in gateway.shell.controls.shown), (0, 0)
        gateway.pointer_moved(places[frame // 8 % len(places)])
        yield
    gateway.pointer_left()
