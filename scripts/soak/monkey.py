"""Seeded random input on every screen."""

from collections import Counter
from importlib import import_module
from inspect import isabstract
from pathlib import Path
from pkgutil import walk_packages
from random import Random
from unittest.mock import patch

from msgspec.structs import replace

from scripts.soak.sitting import seated
from tablebreak import app
from tablebreak.ai import LEVELS, choose
from tablebreak.ai.fall.medals import solved
from tablebreak.app.cue.screen import CueScreen
from tablebreak.app.menus.main_menu import MainMenuScreen
from tablebreak.app.screen import Screen
from tablebreak.app.system.gamepads import Gamepads
from tablebreak.capture.offscreen import offscreen
from tablebreak.scene.actions import DIRECTIONS, Action
from tablebreak.scene.timeline import Timeline
from tests.player import InstantWorker
from tests.scene.test_layout import SCREENS

_ROOT = Path(__file__).parents[2]
_SAMPLES = _ROOT / "tests/storage/samples"
_REPLAYS = sorted(_SAMPLES.glob("*.json"))
_OTHER_FILES = [*sorted((_ROOT / "resources").rglob("*.toml")), _ROOT, _ROOT / "no such file"]
_SIZES = (1, 1), (800, 1), (1, 800), (40, 30), (360, 640), (640, 360), (1280, 720), (2560, 720)
_PAD_BUTTONS = "a a a b x y leftshoulder rightshoulder leftstick rightstick start back guide"
_PAD_BUTTONS += " dpleft dpright dpup dpdown"
_KEYS = [*Action, *[*DIRECTIONS, Action.CONFIRM, Action.CONFIRM] * 3]
_TEXTS = "a", "Z", " ", "7", "é", "球", "🎱", '"', "\\", "/", "\r", "\u202e", "W" * 30
_FRAMES = 0.0, 1 / 144, 1 / 60, 1 / 30, 0.1, 0.25, 10.0  # seconds
_WAYS_OUT = 12  # presses


class MoodyWorker(InstantWorker):
    """It answers after a while, as the worker does, but spares the processor."""

    def __init__(self, rng):
        super().__init__()
        self._lots = rng

    def answer(self):
        function, arguments = self.question or (None, ())
        if self._lots.random() > (0.3 if function is choose else 0.03):
            return None
        if function is solved and len(arguments[0].stars) > 2:
            return None  # it would take longer than the sitting
        if function is choose:
            setup, state = arguments
            self.question = choose, (replace(setup, seats=("rookie",) * 2), state)
        with patch.dict(LEVELS, champion=LEVELS["champion"].reduced(0.03)):  # the coach
            return super().answer()


class Monkey:
    """Each of `_HABITS` is a method, which gives one event or a few."""

    _HABITS = (
        ("click_a_control", 14),
        ("click", 5),
        ("drag", 10),
        ("half_a_gesture", 12),
        ("turn_the_wheel", 2),
        ("tap", 24),
        ("half_a_key", 8),
        ("use_the_pad", 10),
        ("type_something", 1),
        ("lose_hold", 3),
        ("resize", 2),
        ("drop_a_file", 0.8),
        ("watch", 3),
    )

    def __init__(self, player, rng, drawn):
        """`drawn` is the share of frames that go through the real renderer."""
        self.player, self.shell, self.router = player, player.shell, player.router
        self.rng, self.drawn = rng, drawn
        self.pad = Gamepads(lambda: self.router if self.shell.screens else None)
        self.reached = Counter()  # events, by the kind of screen that took them
        self._tried = Counter()

    def play(self, events):
        names, weights = zip(*self._HABITS, strict=True)
        while self.reached.total() < events:
            getattr(self, self.rng.choices(names, weights)[0])()

    def find_the_way_out(self):
        """No dead end: the AI gives the table back, and Esc leads to the menu."""
        player, self.shell.size = self.player, (640, 360)
        self.router.focus_lost()
        self.router.stick_moved((0.0, 0.0))
        player.frame = 0.25
        for _ in range(_WAYS_OUT):
            player.wait()
            if isinstance(screen := player.screen, MainMenuScreen):
                return
            if isinstance(screen, CueScreen) and screen.setup.local_seats:
                player.wait_until(self._persons_turn, most=600)
            if any(control.name == "menu" for control in player.scene.controls):
                player.click("menu")
            else:
                player.tap(Action.BACK)
        raise AssertionError(f"no way back to the menu: {player.words}")

    def click_a_control(self):
        """Most often one that has been tried least, which soon leads to every screen."""
        if controls := self.shell.controls.shown:
            kind = type(self.shell.top)
            few = self.rng.choices(controls, k=2)
            control = min(few, key=lambda each: self._tried[kind, each.name])
            self._tried[kind, control.name] += 1
            rect = control.rect
            self.click((rect.x + self.rng.random() * rect.width, rect.centre[1]))
        else:
            self.click()

    def click(self, point=None):
        point = point or self._point()
        self._give(self.router.pointer_down, point)
        self._give(self.router.pointer_up, point)

    def drag(self):
        start, screen = self._point(), self.shell.top
        if isinstance(screen, CueScreen) and (ball := self.rng.choice(screen.state.balls[:2])):
            start = self.player.on_screen(ball)
        self._give(self.router.pointer_down, start)
        self._give(self.router.pointer_moved, end := self._point())
        self._give(self.router.pointer_up, end)

    def half_a_gesture(self):
        router = self.router
        halves = router.pointer_down, router.pointer_moved, router.pointer_up
        self._give(self.rng.choice(halves), self._point())

    def turn_the_wheel(self):
        self._give(self.router.scrolled, self.rng.uniform(-3, 3))

    def tap(self):
        self._give(self.router.key_down, key := self.rng.choice(_KEYS))
        self._give(self.router.key_up, key)

    def half_a_key(self):
        if self.shell.held and self.rng.random() < 0.6:
            self._give(self.router.key_up, self.rng.choice(sorted(self.shell.held)))
        else:
            self._give(self.router.key_down, self.rng.choice(_KEYS))

    def use_the_pad(self):
        pad, rng = self.pad, self.rng
        button = rng.choice(_PAD_BUTTONS.split())
        way = rng.choice([(0.0, 0.0), (rng.uniform(-1, 1), rng.uniform(-1, 1))])
        handler, *details = rng.choice(
            [
                (pad.on_button_press, button),
                (pad.on_stick_motion, "leftstick", way),
                (pad.on_stick_motion, "rightstick", way),
                (pad.on_trigger_motion, rng.choice(["lefttrigger", "righttrigger"]), way[0]),
                (pad.on_disconnect,),
            ]
        )
        self._give(handler, *details)
        if details == [button]:
            self._give(pad.on_button_release, button)

    def type_something(self):
        for _ in range(5 * self.shell.top.typing):
            self._give(self.shell.top.write, self.rng.choice(_TEXTS))

    def lose_hold(self):
        router = self.router
        self._give(self.rng.choice([router.focus_lost, router.cancel, router.pointer_left]))

    def resize(self):
        rng = self.rng
        size = rng.choice([*_SIZES, *[(rng.randint(1, 900), rng.randint(1, 700))] * 8])
        ratio = rng.choice([1.0, 1.0, 1.25, 1.5, 2.0])
        self._give(vars(self.shell).update, {"size": size, "pixel_ratio": ratio})

    def drop_a_file(self):
        files = self.rng.choice([_REPLAYS, _OTHER_FILES, _OTHER_FILES[-3:]])
        self._give(self.router.file_dropped, self.rng.choice(files))

    def watch(self):
        for _ in range(self.rng.randrange(12)):
            self.router.update(0.25)
            self._reopen()
        self._frame()

    def _persons_turn(self):
        self.router.key_down(Action.HURRY)
        screen = self.shell.top
        return not (screen.shot or screen.ai_to_play)

    def _point(self):
        """A drag can leave the window."""
        x, y = (self.rng.uniform(-0.05, 1.05) * side for side in self.shell.size)
        return x, y

    def _give(self, handler, *details):
        """Often, more events arrive before the next frame."""
        self.reached[type(self.shell.top).__name__] += 1
        handler(*details)
        self._reopen()
        if self.rng.random() < 0.5:
            self._frame()

    def _frame(self):
        self.router.update(self.rng.choice(_FRAMES))
        self._reopen()
        scene = self.shell.scene()
        if self.rng.random() < self.drawn:
            offscreen().read_pixels(scene)

    def _reopen(self):
        if not self.shell.screens:
            self.shell.show(MainMenuScreen(self.shell))


def sit(seed, events, drawn):
    """One sitting, from a screen that the seed picks. Returns the events that each screen took."""
    rng = Random(seed)
    files = {f"replays/{path.stem}-copy.json": path.read_bytes() for path in _REPLAYS}
    files |= {f"positions/{path.name}": path.read_bytes() for path in _SAMPLES.glob("*.toml")}
    with (
        seated(Random(seed), files=files) as player,
        patch("tablebreak.app.screenshots.save_clip", _first_frame_of_clip),
        patch("tablebreak.app.screenshots.save_png"),
    ):
        list(SCREENS.values())[seed % len(SCREENS)](player)
        player.shell.worker = MoodyWorker(rng)
        monkey = Monkey(player, rng, drawn)
        monkey.play(events)
        monkey.find_the_way_out()
    return monkey.reached


def all_screens(kind=Screen):
    """The names of those that can be shown."""
    if kind is Screen:
        _import_the_app()
    found = {name for each in kind.__subclasses__() for name in all_screens(each)}
    return found if isabstract(kind) else found | {kind.__name__}


def _import_the_app():
    for module in walk_packages(app.__path__, "tablebreak.app."):
        if not module.name.endswith((".window", ".desktop", ".cocoa")):
            import_module(module.name)


def _first_frame_of_clip(take, viewport, path, report):
    """In place of the encoder's process, which has tests of its own."""
    Timeline(take.played()).scene(0.0, viewport)
