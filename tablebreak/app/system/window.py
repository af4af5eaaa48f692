"""The Arcade window: it feeds the router, and draws a frame whenever the scene has changed."""

import io
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import Any

import arcade
import pyglet

from tablebreak.app.input_router import InputRouter
from tablebreak.app.menus.unsaved import can_quit
from tablebreak.app.screen import Screen
from tablebreak.app.shell import Shell
from tablebreak.app.system import cocoa, desktop, keys, layouts
from tablebreak.app.system.gamepad_reader import Event, GamepadReader
from tablebreak.app.system.gamepads import Gamepads
from tablebreak.app.system.memory import tune_memory
from tablebreak.capture.offscreen import OffscreenRenderer
from tablebreak.render.renderer import Renderer
from tablebreak.render.warmup import warm_up_shapes
from tablebreak.scene.actions import Action
from tablebreak.scene.geometry import Size
from tablebreak.scene.shapes import Scene

_ICON = files("tablebreak.resources") / "icon.png"
_IDLE_AFTER, _IDLE_RATE = 0.5, 10  # seconds without change, and ticks a second from then on
_UNCAPPED = 10_000


class GameWindow(arcade.Window):
    _failure: BaseException | None = None

    def __init__(self, shell: Shell, size: Size, frame_rate: float | None = None) -> None:
        """`size` is in points. A `frame_rate` of None follows the monitor, and 0 is uncapped."""
        super().__init__(
            *size,
            "Table Break",
            resizable=True,
            antialiasing=False,
            vsync=frame_rate is None,
            enable_polling=False,
        )
        self.shell, self._router = shell, InputRouter(shell)
        self._renderer = Renderer(self.ctx)
        shell.screenshots.offscreen = lambda: OffscreenRenderer(self.ctx, self._renderer)
        self._frame_rate, self._windowed_size = frame_rate, size
        self._shown: Scene | None = None
        self._ticked = self._changed = time.perf_counter()
        self._idle = False
        self._focused = True
        self._gamepads = Gamepads(lambda: self._input() if self._focused else None, self._guarded)
        post = partial(pyglet.app.platform_event_loop.post_event, self, "on_gamepad")
        self._gamepad_reader = GamepadReader(post)
        self._monitor: Any = None
        self._follow_layout()
        if not self.headless:  # as it is for benchmarks on a machine with no display
            shell.desktop = lambda: desktop.monitor_rect(self)
        self._follow_monitor()
        self._measure()
        tune_memory()

    def play(self, first_screen: Callable[[Shell], Screen]) -> None:
        """Show the first frame, then do what it need not wait for, and run until closed."""
        try:
            self.shell.show(first_screen(self.shell))
            self.on_update(0.0)
        except Exception as error:
            self._recover(error)
        pyglet.clock.schedule_once(self._finish_startup, 0.01)
        if sys.platform == "darwin":
            cocoa.before_quitting(self._save_all)
        try:
            pyglet.app.run(desktop.polling_interval())
        finally:
            self._gamepad_reader.stop()
        if self._failure:
            raise self._failure

    def dispatch_event(self, *event: Any) -> None:
        if not self._failure:
            with self._guarded():
                super().dispatch_event(*event)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """Windows and macOS send events from C, which would print an error and play on."""
        if not pyglet.app.event_loop.is_running:
            yield
            return
        try:
            try:
                yield
            except Exception as error:
                self._recover(error)
        except BaseException as error:
            self._failure = error
            pyglet.app.exit()

    def _recover(self, error: Exception) -> None:
        from tablebreak.app.menus.crash_screen import recover  # not needed at launch

        if self.closed:
            raise error
        recover(self.shell, error)
        self._renderer = Renderer(self.ctx)  # the old one may hold a picture that is half painted
        self.on_expose()

    def set_vsync(self, vsync: bool) -> None:
        super().set_vsync(vsync)
        if sys.platform == "win32":  # there pyglet grants it only in fullscreen
            self.context.set_vsync(vsync)

    def _finish_startup(self, _: float) -> None:
        self.shell.speaker.start()
        self._show_icon()
        if not self.headless:
            self._gamepad_reader.start()

    def _show_icon(self) -> None:
        self.set_icon(pyglet.image.load("icon.png", io.BytesIO(_ICON.read_bytes())))

    def tick(self, seconds: float) -> bool:
        """Let time pass. Returns whether a frame was drawn."""
        shell = self.shell
        if shell.screens:
            self._measure()
            self._router.update(seconds)
        if not shell.screens:
            self.on_close()
            return False
        # On X11 switching makes a new window, which would miss the release of a key still down.
        if shell.settings.fullscreen != self.fullscreen and not shell.held:
            self._switch_mode()
        if shell.top.title != self.caption:
            self.set_caption(shell.top.title)
        scene = shell.scene()
        if scene == self._shown:
            if self._renderer.warm_up(warm_up_shapes(shell.viewport.neutral), self.ctx.screen):
                self._wake()
            return False
        self._renderer.warm_up(scene.upcoming, self.ctx.screen)
        self._renderer.draw(scene, self.ctx.screen)
        self._shown = scene
        return True

    def on_update(self, delta_time: float) -> None:
        now = time.perf_counter()
        seconds, self._ticked = now - self._ticked, now
        if self.tick(seconds):
            self.flip()
            self._wake()
        elif now - self._changed > _IDLE_AFTER and self._may_idle:
            self._idle = True
            self.set_update_rate(1 / _IDLE_RATE)

    @property
    def _may_idle(self) -> bool:
        return not (self._idle or self.closed or self.shell.held)

    def draw(self, dt: float) -> None:
        """Arcade would flip on every tick, which keeps a core busy over a still table."""

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        if router := self._input():
            router.pointer_moved(desktop.pixel_at(self, x, y))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, dx, dy)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if (router := self._input()) and button == arcade.MOUSE_BUTTON_LEFT:
            router.pointer_down(desktop.pixel_at(self, x, y))
        elif router:
            router.cancel()

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if (router := self._input()) and button == arcade.MOUSE_BUTTON_LEFT:
            router.pointer_up(desktop.pixel_at(self, x, y))

    def on_mouse_leave(self, x: int, y: int) -> None:
        if router := self._input():
            router.pointer_left()

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        if router := self._input():
            shifted = Action.FINE in self.shell.held
            if notches := desktop.wheel_notches(scroll_x, scroll_y, shifted=shifted):
                router.scrolled(notches)

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        self._follow_layout()
        if router := self._input():
            keys.press(router, symbol, modifiers)

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        if router := self._input():
            keys.release(router, symbol)
        self._follow_layout()

    def on_gamepad(self, event: Event) -> None:
        getattr(self._gamepads, event[0])(*event[1:])

    def on_text(self, text: str) -> None:
        if self._input() and self.shell.top.typing:
            self.shell.top.write(text)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if (router := self._input()) and paths:
            router.file_dropped(Path(paths[0]))

    def on_activate(self) -> None:
        self._focused = True
        if hasattr(self, "shell"):
            self._follow_layout()

    def on_deactivate(self) -> None:
        self._focused = False
        if router := self._input():
            router.focus_lost()

    def on_resize(self, width: int, height: int) -> None:
        if hasattr(self, "shell"):  # pyglet also calls this while the window is being made
            self.on_expose()
            self.on_move(0, 0)

    def on_move(self, x: int, y: int) -> None:
        pyglet.clock.unschedule(self._after_move)
        pyglet.clock.schedule_once(self._after_move, 0.1)

    def _after_move(self, _: float) -> None:
        self._follow_monitor()  # no sooner, or a drag would restart the frame timer at every pixel
        self.on_expose()  # a driver may have drawn the last frame into a buffer of the old size

    def on_expose(self) -> None:
        self._shown = None
        self._wake()

    def on_close(self) -> None:
        if not can_quit(self.shell):
            return
        self._remember_size()
        pyglet.clock.unschedule(self._after_move)
        self.close()

    def _save_all(self) -> None:
        self._remember_size()
        self.shell.close()

    def _remember_size(self) -> None:
        if not self.fullscreen:
            self._windowed_size = self._points()
        if self._windowed_size != self.shell.settings.window:
            self.shell.change_settings(window=self._windowed_size)

    def _create(self) -> None:
        """Arcade does not pass `file_drops` on to pyglet, which reads it here on every system."""
        self._file_drops = True
        super()._create()

    def _event_drag_enter(self, event: Any) -> None:
        """X11. pyglet's own fails if a source offers under four kinds of data, or no files."""
        window: Any = self
        source, flags, *_ = event.xclient.data.l
        window._xdnd_source, window._xdnd_version = source, flags >> 24
        window._xdnd_format = window._xdnd_atoms["text/uri-list"]  # if it has none, none arrive

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int]:
        """X11. The symbol is that of the key's place, and not of what it types."""
        base: Any = super()
        text, symbol = base._event_text_symbol(event)
        return text, layouts.x11_symbol(event.xkey.keycode) or symbol

    def _update_exclusivity(self) -> None:
        """X11. In fullscreen pyglet's own moves the pointer and keeps it from other windows."""

    def _follow_layout(self) -> None:
        """pyglet does not report a switch, but making one takes a key or another window."""
        if not self.headless:
            self.shell.keyboard_layout = layouts.follow_layout(self)

    def _input(self) -> InputRouter | None:
        """Wake from idling, and return the router, or None if the last screen has just closed."""
        self._wake()
        return self._router if self.shell.screens else None

    def _wake(self) -> None:
        self._changed = time.perf_counter()
        if self._idle:
            self._idle, self._ticked = False, self._changed
            self.set_update_rate(self._interval)

    def _follow_monitor(self) -> None:
        if self._frame_rate is None:
            # A shade fast, so that vsync sets the pace. The timer is for drivers that ignore it.
            screen = self.screen if self.headless else desktop.monitor_of(self)
            if screen is not self._monitor:
                self._monitor, self._interval = screen, 0.98 / desktop.refresh_rate(screen)
        else:
            self._interval = 1 / (self._frame_rate or _UNCAPPED)
        self._idle = False
        self.set_update_rate(self._interval)

    def _measure(self) -> None:
        width, height = self.get_framebuffer_size()
        self.shell.size = max(width, 1), max(height, 1)
        self.shell.pixel_ratio = self.get_pixel_ratio()

    def _points(self) -> Size:
        ratio = self.get_pixel_ratio()
        width, height = (max(round(side / ratio), 1) for side in self.get_framebuffer_size())
        return width, height

    def _switch_mode(self) -> None:
        if self.fullscreen:
            desktop.leave_fullscreen(self, self._windowed_size)
        else:
            self._windowed_size = self._points()
            desktop.enter_fullscreen(self)
        self._show_icon()  # on X11 this is a new window
        self._measure()
        self.on_expose()


GameWindow.register_event_type("on_gamepad")
