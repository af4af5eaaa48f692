"""Watching a replay."""

from msgspec.structs import replace

from tablebreak.app import routes
from tablebreak.app.replays.playhead import SPEEDS, Playhead
from tablebreak.app.screen import Screen
from tablebreak.app.shell import Shell
from tablebreak.capture.clip_request import ClipRequest
from tablebreak.scene.actions import DIRECTIONS, Action, HelpTopic
from tablebreak.scene.cue.hud.toolbar import REVIEW
from tablebreak.scene.replays.playback_bar import (
    PlaybackBar,
    bar_layout,
    playback_bar_scene,
    with_race_button,
)
from tablebreak.scene.shapes import Scene
from tablebreak.scene.timeline import Timeline
from tablebreak.scene.viewport import ControlState, Viewport
from tablebreak.storage.library import Recording
from tablebreak.storage.replay import AnyReplay, now

_HOLD_DELAY = 0.3  # seconds before a held key winds on
_SLOW, _RUN_UP = 0.25, 0.15  # the speed of slow motion, and the seconds seen before the strike
_LAST_MOMENTS = 2.0  # seconds


class ViewerScreen(Screen):
    navigable = False
    help_topic = HelpTopic.REPLAYS
    preload_seconds = 0.25  # the most seconds spent, as it opens, on shots that are slow to seek to
    reviewing: bool | None = False  # None if there is no review to offer

    def __init__(self, shell: Shell, replay: AnyReplay, own: Recording | None = None) -> None:
        """`own` is the replay's recording, which playing on from the end continues."""
        super().__init__(shell)
        self.replay, self._own = replay, own
        self.timeline = Timeline(replay)
        self.playhead = Playhead(self.timeline)
        self.playhead.work_ahead(self.preload_seconds)
        self.trails = False
        if not (replay.game.turn_based and self.timeline.shots):
            self.reviewing = None
        presenter = self.timeline.presenter
        self.theme, self.title = presenter.theme, f"{presenter.title} replay"

    def scene(self, viewport: Viewport) -> Scene:
        head = self.playhead
        state = PlaybackBar(
            head.playing, head.speed, self.trails, self._can_play_on, self.reviewing
        )
        bar = playback_bar_scene(self.timeline, head.seconds, state, viewport)
        above = self.picture(viewport, round(bar_layout(viewport).bar.y))
        if not self.replay.game.turn_based and self.replay.steps:
            above = with_race_button(above, viewport, self.theme)
        return above.joined(bar)

    def picture(self, viewport: Viewport, height: int) -> Scene:
        """All that is above the bar: the game, in the top `height` pixels."""
        viewport = replace(
            viewport,
            size=(viewport.size[0], max(height, 1)),
            control_state=ControlState(),
            trails=self.trails,
        )
        return replace(self.timeline.scene(self.playhead.seconds, viewport), controls=())

    def update(self, seconds: float) -> None:
        shell, head = self.shell, self.playhead
        pace = 8.0 * shell.stick[0] ** 3  # times real speed
        for action, (way, _) in DIRECTIONS.items():
            if (running := shell.held.get(action, 0.0) - _HOLD_DELAY) > 0:
                pace += way * min(0.3 + 2.0 * running**2, 30.0)
        if abs(pace) > 0.01:
            head.playing = False
            head.seek(head.seconds + pace * seconds)
        if not (shell.controls.pressed and shell.controls.pressed.name == "timeline"):
            shell.play(head.advance(seconds), head.speed)

    def clip_request(self) -> ClipRequest | None:
        if not (shots := self.replay.shots):
            return None
        step = shots[max(self.timeline.shot_at(self.playhead.seconds) - 1, 0)]
        return ClipRequest.of(self.replay, step)

    def act(self, action: Action) -> None:
        head = self.playhead
        if action in DIRECTIONS:
            dx, dy = DIRECTIONS[action]
            if dx:
                head.step(dx)
            else:
                head.change_speed(-dy)
        elif action in (Action.CONFIRM, Action.PAUSE):
            head.toggle()
        elif action in (Action.PREVIOUS, Action.UNDO):
            head.previous_shot()
        elif action in (Action.NEXT, Action.REDO, Action.HURRY):
            head.next_shot()
        elif action is Action.TRAILS:
            self.trails = not self.trails
        elif action is Action.HINT and self.reviewing is not None:
            self.review()
        elif action is Action.BACK:
            self._leave()

    def activate(self, control: str) -> None:
        if control == "speed":
            head = self.playhead
            head.change_speed(-len(SPEEDS) if head.speed == SPEEDS[-1] else 1)
        elif control == "race":
            self.shell.go(routes.RaceRun(self.replay))
        elif control == REVIEW:
            self.review()
        elif control == "play-on":
            self.play_on(self._steps_seen)
        else:
            self.playhead.toggle()

    def slide(self, control: str, share: float, *, released: bool) -> None:
        if control == "timeline":
            self.playhead.seek(share * self.timeline.duration)
        elif released:
            self.playhead.change_speed(-1 if share < 0.5 else 1)

    def review(self) -> None:
        self.playhead.playing = False
        self.shell.go(routes.ReviewGame(self.replay, self._own))

    def play_on(self, steps: int) -> None:
        """Take the table after that many steps. The replay itself stays as it is."""
        replay, recording = self.replay, self._own
        if not (recording and steps == len(replay.steps)):
            branch = replay.part(0, steps)
            setup = replay.setup
            if not setup.local_seats:
                setup = setup.with_local(branch.status.player)
            recording = Recording(replace(branch, setup=setup, started=now(), assisted=True))
        showing = self.timeline.clip_at(self.playhead.seconds)
        under_way = (replay.steps[steps].command, showing[1]) if showing else None
        self.shell.go(routes.ResumeGame(recording, under_way))

    @property
    def _steps_seen(self) -> int:
        """A shot that is part-way through is not counted, so that it can be played afresh."""
        timeline, seconds = self.timeline, self.playhead.seconds
        finished = timeline.clip_at(seconds) is None
        return min(timeline.step_at(seconds) + finished, len(self.replay.steps))

    @property
    def _can_play_on(self) -> bool:
        return not self.replay.game.status(self.replay.checkpoint(self._steps_seen).state).over

    def _leave(self) -> None:
        self.shell.pop()
        if not self.shell.screens:
            self.shell.go(routes.MainMenu())


class SlowMotionScreen(ViewerScreen):
    """The last shot of the game beneath. Left alone, it then returns to the game."""

    preload_seconds = 0.0
    reviewing = None

    def __init__(self, shell: Shell, replay: AnyReplay) -> None:
        super().__init__(shell, replay)
        timeline, last = self.timeline, replay.shots[-1]
        start = timeline.starts[last]
        self._end: float | None = start + replay.steps[last].seconds
        heard = [sound.time for sound in timeline.sounds(start, self._end)] or [start]
        if replay.game.turn_based:
            self.playhead.seek(heard[0] - _RUN_UP)
        else:  # a whole run would take minutes
            self.playhead.seek(heard[-1] - _LAST_MOMENTS)
        self.playhead.speed, self.trails = _SLOW, True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.playhead.playing or self.shell.controls.pressed:
            self._end = None
        if self._end is not None and self.playhead.seconds >= self._end:
            self.shell.pop()

    def act(self, action: Action) -> None:
        super().act(Action.BACK if action is Action.SLOW_MOTION else action)

    def play_on(self, steps: int) -> None:
        if steps == len(self.replay.steps):
            self.shell.pop()
        else:
            super().play_on(steps)
