"""The game apart from its window: a stack of screens, and what they share."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from tablebreak.app.control_focus import Controls
from tablebreak.app.notices import Notices
from tablebreak.app.routes import Route
from tablebreak.app.screen import GameUnderWay, Screen
from tablebreak.app.screenshots import Screenshots
from tablebreak.app.worker import Worker
from tablebreak.audio.speaker import Speaker
from tablebreak.games.fall.level import Device
from tablebreak.scene.actions import Action, HelpTopic
from tablebreak.scene.cue.moment import Lesson
from tablebreak.scene.easing import FADE, smooth
from tablebreak.scene.geometry import Point, Rect, Size
from tablebreak.scene.key_bindings import KeyBindings, Layout
from tablebreak.scene.notices import OPEN_FOLDER, notice_layer
from tablebreak.scene.shapes import Baked, Drawable, Picture, Scene
from tablebreak.scene.sounds import Sound
from tablebreak.scene.viewport import Viewport
from tablebreak.storage.folders import data_folder
from tablebreak.storage.json_store import Store
from tablebreak.storage.library import Library
from tablebreak.storage.records import Records
from tablebreak.storage.settings import Settings, settings_store

_LONGEST_STEP = 0.25  # seconds. After a stall the game carries on; it does not leap.


class Shell:
    def __init__(
        self, navigate: Callable[["Shell", Route], None], size: Size, pixel_ratio: float = 1.0
    ) -> None:
        self._navigate = navigate
        self.size, self.pixel_ratio = size, pixel_ratio
        # How far the pointer can go, in the framebuffer's pixels. A window supplies its monitor.
        self.desktop: Callable[[], Rect] = lambda: Rect(0, 0, *self.size)
        self.notices = Notices()
        self._settings = settings_store(self.notices.say)
        self.records = Store(data_folder() / "records.json", Records, self.notices.say)
        self.library = Library(data_folder() / "replays", self.notices.say)
        self.worker = Worker()
        self.speaker = Speaker()
        self.screenshots = Screenshots(self.notices)
        self.controls = Controls()

        self.held: dict[Action, float] = {}  # seconds for which each has been down
        self.stick: Point = (0.0, 0.0)  # a gamepad's, on the screen's axes
        self.using_keys = False  # the last input was a key or a gamepad, not the pointer
        self.on_gamepad = False  # the last key or button was a gamepad's
        self.keyboard_layout: Layout = {}  # a window supplies it
        self._key_bindings: tuple[object, KeyBindings] | None = None  # with what they came from
        self.screens: list[Screen] = []
        self.lessons_learned: set[Lesson] = set()  # at any regulation table, since the launch
        self.left_game: GameUnderWay | None = None  # Undo goes back to it
        self._focus_beneath: list[str | None] = []
        self._last_focus: str | None = None
        self._last_scene: Scene | None = None
        self._fading: tuple[Baked, float] | None = None  # a picture that is fading, and its age

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def settings(self) -> Settings:
        return self._settings.value

    @property
    def device(self) -> Device:
        """The input device that was used last."""
        return ("gamepad" if self.on_gamepad else "keyboard") if self.using_keys else "pointer"

    @property
    def help_topic(self) -> HelpTopic | None:
        """The page of the controls card that applies. A panel takes that of the screen beneath."""
        return next((each.help_topic for each in reversed(self.screens) if each.help_topic), None)

    @property
    def viewport(self) -> Viewport:
        return Viewport(
            self.size, self.pixel_ratio, self.settings.display, self.controls.control_state
        )

    @property
    def key_bindings(self) -> KeyBindings:
        source = self.settings.keys, self.keyboard_layout
        if not self._key_bindings or self._key_bindings[0] != source:
            self._key_bindings = source, KeyBindings(*source)
        return self._key_bindings[1]

    def key_name(self, action: Action) -> str:
        """The key that does `action` on this screen, for hints: "E", "Space"."""
        return self.key_bindings.name(action, self.help_topic)

    def change_settings(self, **changes: Any) -> None:
        self._settings.update(lambda settings: replace(settings, **changes))

    def change_option(self, game: str, name: str, value: Any) -> None:
        def changed(settings: Settings) -> Settings:
            own = settings.options.get(game, {}) | {name: value}
            return replace(settings, options=settings.options | {game: own})

        self._settings.update(changed)

    def mute_this_run(self) -> None:
        """Mute without saving the setting, so that the next launch has sound."""
        self._settings.value = replace(self.settings, muted=True)

    def play(self, sounds: Sequence[Sound], speed: float = 1.0) -> None:
        """Play this frame's sounds. They are quieter while a clip is sped up."""
        if sounds and not self.settings.muted:
            volume = self.settings.volume / max(speed, 1.0) ** 0.15
            self.speaker.play(sounds, speed, volume, upright=self.viewport.upright)

    def screenshot(self) -> None:
        """Save the top screen, without notices and with no button highlighted."""
        self.screenshots.screenshot(self.top.scene(self.viewport.neutral), self.top.title)

    def save_clip(self) -> None:
        requests = (screen.clip_request() for screen in reversed(self.screens))
        if request := next(filter(None, requests), None):
            self.screenshots.clip(request, self.viewport, self.top.title)
        else:
            self.notices.say("There is nothing to save as a clip yet.")

    def go(self, route: Route) -> None:
        self.settle()  # the next screen may read the saved games as it is built
        self._navigate(self, route)

    def settle(self) -> None:
        if self.screens:
            self.top.settle()

    def push(self, screen: Screen) -> None:
        if self.screens:
            self.top.settle()
            self.top.interrupt()
        self.screens.append(screen)
        self._focus_beneath.append(self.controls.focus)
        self._changed_screen(focus=None)

    def pop(self) -> None:
        screen = self.screens.pop()
        screen.settle()
        screen.close()
        self._changed_screen(focus=self._focus_beneath.pop())

    def show(self, screen: Screen) -> None:
        """Replace the whole stack with `screen`."""
        if screen.is_game:
            self.leave_game()
        else:
            self.forget_left_game()
        self.quit()
        self.push(screen)

    def leave_game(self) -> None:
        """Another game is about to replace whichever is under way. Keep a way back, and say so."""
        if game := next(filter(None, (screen.under_way for screen in self.screens)), None):
            self.left_game = game
            self.notices.say(game.notice)

    def forget_left_game(self) -> None:
        if self.left_game:
            self.notices.withdraw(self.left_game.notice)
        self.left_game = None

    def quit(self) -> None:
        """Close every screen, which makes the window close."""
        while self.screens:
            self.pop()

    def close(self) -> None:
        try:
            self.settle()
        finally:
            self.library.close()  # before the rest, since this also runs after an unexpected error
        self.quit()
        self.worker.stop()
        self.speaker.stop()
        self._settings.close()
        self.records.close()
        self.screenshots.close()

    def cross_fade(self) -> None:
        """Let the picture on show dissolve into whatever comes next."""
        if self._last_scene and not self.settings.reduced_motion:
            self._fading = Baked(self._last_scene.size, self._last_scene.drawables), 0.0

    def cut(self) -> None:
        """Cancel the cross-fade, so that the next screen appears at once."""
        self._last_scene = self._fading = None

    def update(self, seconds: float) -> None:
        seconds = min(seconds, _LONGEST_STEP)
        self.held = {action: time + seconds for action, time in self.held.items()}
        self.controls.update(seconds)
        self._update_notices(seconds)
        self.library.update()
        self.speaker.update(seconds)
        self.worker.awaited = True  # unless the screen says otherwise
        if self._fading:
            picture, age = self._fading
            self._fading = (picture, age + seconds) if age + seconds < FADE else None
        self.top.update(seconds)

    def scene(self) -> Scene:
        viewport = self.viewport
        scene = self._last_scene = self.top.scene(viewport)
        assert scene.notice_area, f"{type(self.top).__name__} leaves no place for notices"
        extras: tuple[Drawable, ...] = ()
        controls = scene.controls
        if self._fading and self._fading[0].size == self.size:
            picture, age = self._fading
            extras = (Picture((0, 0), picture, opacity=1.0 - smooth(age / FADE)),)
        if notice := self.notices.shown:
            notice = notice._replace(opacity=notice.opacity * scene.notice_opacity)
            layer = notice_layer(notice, scene.notice_area, viewport, self.top.theme)
            extras, controls = extras + layer.drawables, (*controls, *layer.controls)
        self.controls.shown = controls
        if self.controls.focus == OPEN_FOLDER and not self.controls.focused:
            self.controls.focus = None  # or the next notice's button would take a game's Enter
        wants_a_focus = self.using_keys and self.top.navigable and scene.controls
        if wants_a_focus and not self.controls.focused:
            self.controls.focus_next()
        if extras:
            return replace(scene, drawables=scene.drawables + extras, controls=controls)
        return scene

    def scene_beneath(self, screen: Screen) -> Scene:
        """The scene of the nearest screen under `screen` that is not a panel."""
        beneath = self.screens[: self.screens.index(screen)]
        ground = next(each for each in reversed(beneath) if not each.is_panel)
        return ground.scene(self.viewport.neutral)

    def _update_notices(self, seconds: float) -> None:
        """A notice waits while its button is pointed at or focused, or the focus is on the move."""
        focus, under = self.controls.focus, self.controls.at(self.controls.pointer)
        if focus != self._last_focus or OPEN_FOLDER in (focus, under and under.name):
            self.notices.keep()
        self._last_focus = focus
        self.notices.update(seconds)

    def _changed_screen(self, focus: str | None) -> None:
        self.held.clear()
        self.controls.shown, self.controls.pressed, self.controls.focus = (), None, focus
        self.cross_fade()
