"""A scripted person in front of the whole game, with everything but the window."""

import math

from msgspec.structs import replace

from tablebreak.app.input_router import InputRouter
from tablebreak.app.menus.main_menu import MainMenuScreen
from tablebreak.app.navigator import game_screen, navigate
from tablebreak.app.shell import Shell
from tablebreak.games.cue.commands import Strike
from tablebreak.match.new_game import new_setup
from tablebreak.scene.actions import Action
from tablebreak.scene.geometry import along, heading
from tablebreak.scene.shapes import Baked, Text


class InstantWorker:
    """Stands in for the worker process, which has tests of its own."""

    def __init__(self):
        self.question = None

    def ask(self, function, *arguments, brief=False):
        self.question = function, arguments

    def answer(self):
        question, self.question = self.question, None
        return question and question[0](*question[1])

    def cancel(self):
        self.question = None

    stop = cancel

    def start(self):
        pass


def flattened(drawables):
    for drawable in drawables:
        yield from flattened(drawable.drawables) if isinstance(drawable, Baked) else [drawable]


def words_in(scene):
    return " | ".join(
        drawable.text for drawable in flattened(scene.drawables) if isinstance(drawable, Text)
    )


class Player:
    def __init__(self, size=(1280, 720), pixel_ratio=1.0):
        self.shell = Shell(navigate, size, pixel_ratio)
        self.shell.worker = InstantWorker()
        self.router = InputRouter(self.shell)
        self.frame = 1 / 30
        self.shell.show(MainMenuScreen(self.shell))
        self.wait()

    @property
    def screen(self):
        return self.shell.top

    @property
    def game(self):
        """The game being played, whatever panel is over it."""
        return next(each for each in reversed(self.shell.screens) if each.is_game)

    @property
    def scene(self):
        return self.shell.scene()

    @property
    def words(self):
        """All the text on the screen, and the whole of a notice that takes several lines."""
        words, notice = words_in(self.scene), self.shell.notices.shown
        return f"{words} | {notice.text}" if notice and notice.text not in words else words

    def start(self, game, opponent=None, seed=1):
        setup = new_setup(game, self.shell.settings, opponent, seed)
        self.shell.show(game_screen(self.shell, setup))
        self.wait()
        return self.screen

    def arrange(self, balls, **changes):
        """Replace a cue game's position. `balls` is by number; the others are off the table."""
        screen = self.screen
        layout = tuple(balls.get(ball) for ball in range(len(screen.state.balls)))
        state = replace(screen.state, balls=layout, **changes)
        screen.checkpoint = replace(screen.checkpoint, state=state)
        screen.reset()
        self.wait()

    def wait(self, seconds=0.0):
        for _ in range(max(round(seconds / self.frame), 1)):
            if self.shell.screens:
                self.router.update(self.frame)
        if self.shell.screens:
            self.shell.scene()

    def wait_until(self, condition, most=60.0):
        """Returns the seconds that it took."""
        for frames in range(round(most / self.frame)):
            if condition():
                self.shell.scene()
                return frames * self.frame
            self.router.update(self.frame)
        raise AssertionError(f"still waiting after {most} s: {self.words}")

    def tap(self, *actions):
        for action in actions:
            self.router.key_down(action)
            self.router.key_up(action)
            self.wait()

    def control(self, name):
        return next(control for control in self.scene.controls if control.name == name)

    def click(self, target):
        """A point, or a control by name."""
        point = self.control(target).rect.centre if isinstance(target, str) else target
        self.router.pointer_down(point)
        self.router.pointer_up(point)
        self.wait()

    def confirm(self, name):
        """Click a control that asks first, and accept."""
        self.click(name)
        self.click(name)

    def on_screen(self, table_point):
        return self.game.presenter.camera(self.game.moment, self.shell.viewport).project(
            table_point
        )

    def pull(self, dx, dy):
        """Press on the cue ball and drag, in the table's units. Returns the pointer."""
        x, y = self.game.state.balls[0]
        self.router.pointer_down(self.on_screen((x, y)))
        self.router.pointer_moved(pointer := self.on_screen((x + dx, y + dy)))
        return pointer

    def shoot(self, dx, dy):
        self.router.pointer_up(self.pull(dx, dy))

    def strike(self, degrees, speed, **cueing):
        """Play an exact shot, and see it out."""
        aim = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        self.screen.play(Strike(aim, speed, **cueing))
        self.tap(Action.HURRY)
        self.watch_shot()

    def drag(self, start, end):
        """Both are points on the screen."""
        self.router.pointer_down(start)
        self.router.pointer_moved(end)
        self.router.pointer_up(end)
        self.wait()

    def pull_cue(self, pixels):
        """At a regulation table: take hold of the cue and draw it back. Returns the pointer."""
        game = self.screen
        ball = self.on_screen(game.state.balls[0])
        back = heading(
            self.on_screen(along(game.state.balls[0], game.input.aim.direction, 1)), ball
        )
        self.router.pointer_down(along(ball, back, 20))
        self.router.pointer_moved(pointer := along(ball, back, 20 + pixels))
        return pointer

    def pull_slider(self, power):
        """At a regulation table: pull the power slider down, and let go."""
        panel = self.screen.presenter.layout(self.screen.moment, self.shell.viewport).side_panel
        self.drag(panel.knob(0.0), panel.knob(power))

    def watch_shot(self):
        return self.wait_until(lambda: not self.game.shot)
