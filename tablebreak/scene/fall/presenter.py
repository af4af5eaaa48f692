"""Vector Fall's presenter: from a moment to a scene, and from a run to a clip."""

from itertools import pairwise

from msgspec.structs import replace

from tablebreak.games.contract import Setup
from tablebreak.games.fall.flight import Flight, flown
from tablebreak.games.fall.level import FIELD, ORB_RADIUS, Level, Wall
from tablebreak.games.fall.open_round import field_for
from tablebreak.games.fall.rules import FallOptions, FallState, Run, VectorFall, fall_options
from tablebreak.scene.actions import HelpTopic
from tablebreak.scene.colors import BLACK, WHITE, faded, mix
from tablebreak.scene.easing import smooth
from tablebreak.scene.fall.camera import FieldCamera
from tablebreak.scene.fall.effects import ending_shapes, flight_shapes
from tablebreak.scene.fall.hud import hud_layer
from tablebreak.scene.fall.moment import END_ANIMATION, Moment, smoothed_gravity
from tablebreak.scene.fall.notice_area import notice_place
from tablebreak.scene.fall.palettes import PALETTES
from tablebreak.scene.fall.shapes import Veil
from tablebreak.scene.fall.verdict import verdict_shapes
from tablebreak.scene.fall.words import TRY_AGAIN
from tablebreak.scene.fall.world import level_picture, world_shapes
from tablebreak.scene.geometry import Rect, Size
from tablebreak.scene.presenter import Clip, Presenter
from tablebreak.scene.rules_card import Rules
from tablebreak.scene.shapes import Baked, Control, Drawable, Scene, Stroke
from tablebreak.scene.sounds import Sound, SoundKind
from tablebreak.scene.viewport import Viewport
from tablebreak.storage.display_settings import DisplaySettings
from tablebreak.storage.replay import Checkpoint, Replay

_LEAN, _LEAN_LAG = 7.0, 0.16  # the grid's shift toward gravity in pixels, and its lag in seconds
_SCALE_NOTES = 12
_CRASH = 130.0  # the side of the square round a crash that the result leaves in view
_POSTER_LEVEL = Level(
    start=(440, 470),
    stars=((578, 300), (700, 272), (790, 330), (470, 280), (735, 445), (860, 260)),
    walls=(Wall(560, 385, 170, 18), Wall(395, 250, 18, 130), Wall(850, 305, 18, 100)),
)
_POSTER_STEERS = ((0, -62.0), (62, 70.0))


class FallClip(Clip[FallState]):
    def __init__(self, setup: Setup, flight: Flight, run: Run) -> None:
        self._setup, self._flight, self._run = setup, flight, run

    @property
    def duration(self) -> float:
        return run_duration(self._flight)

    @property
    def after(self) -> Checkpoint[FallState]:
        return Checkpoint(FallState.after(self._flight, self._run))

    @property
    def pots(self) -> tuple[float, ...]:
        return tuple(when for when, _ in self._flight.taken)

    def scene(self, seconds: float, viewport: Viewport) -> Scene:
        flight, seconds = self._flight, min(seconds, self.duration)
        route = flight if viewport.trails else None
        return fall_scene(
            Moment(self._setup, flight, seconds, last_attempt=route, in_replay=True), viewport
        )

    def sounds(self, start: float, end: float) -> list[Sound]:
        return flight_sounds(self._flight, start, end)


class FallPresenter(Presenter[FallState, Run]):
    title = "Vector Fall"
    blurb = "Steer gravity through the stars."
    theme = PALETTES["midnight"].theme
    help_topic = HelpTopic.FALL
    game = VectorFall()

    def rules(self, options: FallOptions) -> Rules:
        return Rules(
            (
                "The orb always falls the way that gravity points. It waits for your first steer.",
                "To steer, point gravity a new way. The orb keeps its speed, so turn early.",
                "Collect every star to win.",
                "Touching a wall or the edge of the field ends the run.",
                "In a level, a faster time earns a better medal.",
            )
        )

    def poster(self, size: Size, settings: DisplaySettings) -> Baked:
        flight, scale = flown(_POSTER_LEVEL, _POSTER_STEERS), max(size[0] / 540, size[1] / 290)
        corner = size[0] / 2 - 630 * scale, size[1] / 2 - 350 * scale
        camera = FieldCamera(Rect(*corner, FIELD[0] * scale, FIELD[1] * scale), scale)
        moment = Moment(Setup(self.game.name), flight, flight.taken[0][0] + 0.2)
        return Baked(size, tuple(_field_shapes(moment, camera, size, reduced_motion=False)))

    def opening(self, setup: Setup) -> Checkpoint[FallState]:
        return Checkpoint(self.game.start(setup))

    def still(self, setup: Setup, at: Checkpoint[FallState], viewport: Viewport) -> Scene:
        state = at.state
        if state.run:
            clip = FallClip(setup, state.run.flight(state.level), state.run)
            return clip.scene(clip.duration, viewport)
        if fall_options(setup) == FallOptions():  # an open round whose field is not yet sized
            state = self.game.start(
                replace(setup, options=FallOptions(field=field_for(viewport.size)))
            )
        return fall_scene(Moment(setup, Flight(state.level)), viewport)

    def thumbnail(
        self, setup: Setup, at: Checkpoint[FallState], size: Size, settings: DisplaySettings
    ) -> Baked:
        """The level with all its stars, and the route that was taken."""
        level, run = at.state.level, at.state.run
        path = run.flight(level).path if run else []
        camera = FieldCamera.fitting(level.size, Rect(0, 0, *size), may_turn=False)
        points = map(camera.to_screen, path[:: 1 + len(path) // 150] + path[-1:])
        ink = mix(PALETTES[level.palette].neon, WHITE, 0.6)
        route = (Stroke(*leg, max(7 * camera.scale, 1.0), ink) for leg in pairwise(points))
        return Baked(size, (level_picture(level, size), *route))

    def outcome(self, replay: Replay[FallState, Run]) -> str:
        state = replay.last.state
        if state.ending and state.ending.won:
            return f"Won in {state.ending.seconds:.2f} s"
        return _star_count(state.stars, state.level)

    def details(self, replay: Replay[FallState, Run]) -> tuple[str, ...]:
        level = fall_options(replay.setup).level
        return (level.name if level else "Open round",)

    def clip(self, setup: Setup, before: Checkpoint[FallState], command: Run) -> FallClip:
        self.game.check(before.state, command)
        return FallClip(setup, command.flight(before.state.level), command)


def run_duration(flight: Flight) -> float:
    assert flight.ending is not None
    return flight.ending.seconds + END_ANIMATION


def fall_scene(moment: Moment, viewport: Viewport) -> Scene:
    camera, reduced_motion = moment.view(viewport), viewport.settings.reduced_motion
    colors = PALETTES[moment.flight.level.palette]
    drawables = _field_shapes(
        moment, camera, viewport.size, reduced_motion=reduced_motion, steady=viewport.steady
    )
    layer = hud_layer(moment.setup, moment.prompt, viewport, colors)
    plate: Rect | None = None
    verdict: tuple[Drawable, ...] = ()
    buttons: tuple[Control, ...] = ()
    if ending := moment.ending:
        shown = smooth(moment.since_end / 0.25)
        drawables.append(Veil(viewport.rect, faded(mix(colors.night, BLACK, 0.3), 0.56 * shown)))
        drawables += ending_shapes(moment, camera, reduced_motion=reduced_motion)
        advice = (
            _star_count(len(moment.taken), moment.flight.level) if moment.in_replay else TRY_AGAIN
        )
        offered = moment.buttons if not moment.in_replay else None
        place, side = camera.to_screen(moment.flight.at(moment.seconds)), _CRASH * camera.scale
        crash = None if ending.struck is None else Rect.around(place, side, side)
        plate, verdict, buttons = verdict_shapes(
            moment.setup, ending, crash, advice, offered, shown, viewport, colors
        )
    hud, controls = layer.shapes(moment, camera, plate)
    waiting = moment.waited and not moment.launched
    upcoming = layer.warm_up if waiting else ()
    area, opacity = notice_place(moment, camera, *layer.places, viewport.neutral)
    shapes = *drawables, *hud, *verdict
    return Scene(viewport.size, shapes, buttons + controls, upcoming, area, opacity)


def flight_sounds(flight: Flight, start: float, end: float) -> list[Sound]:
    """The stars' notes climb one scale at most, however many stars there are."""
    level, ending = flight.level, flight.ending

    def heard(when: float, kind: SoundKind, note: int = 0) -> Sound:
        x, y = (
            1.4 * (at / side - 0.5) for at, side in zip(flight.at(when), level.size, strict=True)
        )
        return Sound(when, kind, 0.85, x, note, upright_pan=-y if level.size == FIELD else x)

    pace = min(_SCALE_NOTES / len(level.stars), 1.0)
    sounds = [
        heard(when, "star", int(count * pace))
        for count, (when, _) in enumerate(flight.taken)
        if start <= when < end
    ]
    if ending and not ending.cut_short and start <= ending.seconds < end:
        sounds.append(heard(ending.seconds, "win" if ending.won else "crash"))
    return sounds


def _star_count(stars: int, level: Level) -> str:
    return f"{stars} of {len(level.stars)} stars"


def _field_shapes(
    moment: Moment, camera: FieldCamera, size: Size, *, reduced_motion: bool, steady: bool = False
) -> list[Drawable]:
    flight, seconds = moment.flight, moment.flown
    x, y = camera.direction_on_screen(smoothed_gravity(flight, seconds, _LEAN_LAG))
    lean = 0.0 if reduced_motion or steady else _LEAN * camera.scale
    orb, ahead = camera.to_screen(flight.at(seconds)), 3 * ORB_RADIUS * camera.scale
    glow = 0.3 * (1.0 - smooth(moment.since_end / 0.3))
    world = world_shapes(
        flight.level,
        camera,
        size,
        flown=seconds,
        clock=0.0 if reduced_motion else moment.waited + seconds,
        taken={star: moment.seconds - when for when, star in moment.taken},
        lean=(lean * x, lean * y),
        light=(orb[0] + ahead * x, orb[1] + ahead * y, 210 * camera.scale, glow),
        old_run=moment.last_attempt,
    )
    return world + flight_shapes(moment, camera, reduced_motion=reduced_motion)
