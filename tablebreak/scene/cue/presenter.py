"""The presenter of every cue game. A game supplies its look and its words."""

import math
from abc import abstractmethod
from collections.abc import Iterable
from functools import lru_cache, partial
from operator import ne
from typing import Any, NamedTuple

from msgspec.structs import replace

from tablebreak.games.contract import Setup, Status
from tablebreak.games.cue.commands import CueCommand, Strike
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.state import S
from tablebreak.scene.actions import HelpTopic
from tablebreak.scene.coach.coaching import Card
from tablebreak.scene.cue.camera import Camera
from tablebreak.scene.cue.hud.content import HudContent
from tablebreak.scene.cue.hud.instructions import key_instructions
from tablebreak.scene.cue.hud.layer import HudLayer
from tablebreak.scene.cue.hud.layout import Layout
from tablebreak.scene.cue.hud.players import result
from tablebreak.scene.cue.hud.prompt import Prompt
from tablebreak.scene.cue.hud.status_bar import status_shapes
from tablebreak.scene.cue.hud.toolbar import toolbar
from tablebreak.scene.cue.look import TableLook
from tablebreak.scene.cue.moment import AimStatus, ClothMarks, HudMoment, Moment, Phase, Spin
from tablebreak.scene.cue.playback.clips import ChangeClip, CueClip
from tablebreak.scene.cue.playback.keyframes import rack_pose
from tablebreak.scene.cue.playback.strike_clip import StrikeClip
from tablebreak.scene.cue.top.camera import TopCamera
from tablebreak.scene.cue.top.drawing import (
    PosterShot,
    draw_from_above,
    poster_picture,
    thumbnail_picture,
)
from tablebreak.scene.geometry import Size
from tablebreak.scene.presenter import Presenter
from tablebreak.scene.shapes import Baked, Drawable, Scene
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button
from tablebreak.storage.display_settings import DisplaySettings
from tablebreak.storage.replay import Checkpoint, Replay

_BALLS_IN_A_BREAK = 7  # a shot that moves this many counts as a break


class Drag(NamedTuple):
    """An arcade game's one drag back from the cue ball, in the table's units from its centre."""

    full_power: float
    least: float  # also the least that the pointer must travel
    grip: float = math.inf  # how near the press must be


class CuePresenter(Presenter[S, CueCommand]):
    game: CueGame[S]
    look: TableLook
    drag: Drag | None = None  # with none, aim and power have gestures of their own
    poster_shot: PosterShot
    help_topic = HelpTopic.ARCADE
    replay_pause = 0.6
    click_racks_again = False  # once the verdict has been seen
    keeps_power = True  # a turn starts with the power of the last shot

    @abstractmethod
    def hud(self, moment: HudMoment[S], off_table: tuple[int, ...]) -> HudContent:
        """The title, scoreboard and caption. `off_table` follows the balls as they drop."""

    @abstractmethod
    def hint(self, moment: HudMoment[S], aim: AimStatus) -> tuple[str, ...]:
        """What to do next, in a sentence or two."""

    def verdict(self, moment: HudMoment[S]) -> tuple[str, ...]:
        """The result of a finished game: a heading, and any lines."""
        return ()

    def prompt(self, moment: HudMoment[S]) -> Prompt | None:
        """The question that must be answered before play goes on."""
        return None

    def side_buttons(self, moment: HudMoment[S]) -> Iterable[Button | None]:
        return ()

    def cloth_marks(self, moment: Moment[S]) -> ClothMarks:
        coaching = moment.hud.coaching
        return (
            ClothMarks(advised=coaching.advised, played=coaching.played)
            if coaching
            else ClothMarks()
        )

    def opening(self, setup: Setup) -> Checkpoint[S]:
        state = self.game.start(setup)
        return Checkpoint(state, rack_pose(len(state.balls), setup.seed))

    def still(self, setup: Setup, at: Checkpoint[S], viewport: Viewport) -> Scene:
        moment = Moment.at(setup, at)
        aiming = moment.hud.human_to_play and not self.game.status(at.state).over
        return self.draw(moment.with_controls(aiming=aiming), viewport)

    def resting(self, setup: Setup, at: Checkpoint[S], viewport: Viewport) -> Scene:
        return self.draw(Moment.at(setup, at), viewport)

    def clip(self, setup: Setup, before: Checkpoint[S], command: CueCommand) -> CueClip[S]:
        if isinstance(command, Strike):
            return StrikeClip(self.game, self.look, self.draw, setup, before, command)
        return ChangeClip(self.game, self.draw, setup, before, command)

    def poster(self, size: Size, settings: DisplaySettings) -> Baked:
        setup, viewport = Setup(self.game.name), Viewport(size, settings=settings)
        opening = Moment.at(setup, self.opening(setup))
        return poster_picture(self.poster_shot, self.game, self.look, opening, viewport)

    def thumbnail(
        self, setup: Setup, at: Checkpoint[S], size: Size, settings: DisplaySettings
    ) -> Baked:
        return thumbnail_picture(self.look, Moment.at(setup, at), Viewport(size, settings=settings))

    def is_expensive(self, before: S, after: S) -> bool:
        return sum(map(ne, before.balls, after.balls)) >= _BALLS_IN_A_BREAK

    def outcome(self, replay: Replay[S, CueCommand]) -> str:
        status = replay.status
        if len(status.scores) == 1:
            return super().outcome(replay)
        if status.over:
            return result(replay.setup, self.final_status(replay.last.state))
        scores = self.final_status(replay.last.state).scores
        return f"Unfinished, {'–'.join(map(str, scores))}" if any(scores) else "Unfinished"

    def final_status(self, state: S) -> Status:
        """The status, with the scores that decided the game, such as frames won."""
        return self.game.status(state)

    def layout(self, moment: Moment[S], viewport: Viewport) -> Layout:
        return self._hud_layer(moment, viewport).layout

    def camera(self, moment: Moment[S], viewport: Viewport) -> Camera:
        return self.layout(moment, viewport).camera

    def draw(self, moment: Moment[S], viewport: Viewport) -> Scene:
        hud, aim = self._hud_layer(moment, viewport), moment.aim
        camera = hud.layout.camera
        assert isinstance(camera, TopCamera)
        marks, slots = self.cloth_marks(moment), hud.slots(moment.table)
        magnifier = hud.dials.magnifier if hud.dials else None
        table = draw_from_above(
            self.look, camera, moment, marks, viewport, slots, magnifier, hud.readouts(aim)
        )
        drawables = (
            Baked(viewport.size, table.background + hud.baked),
            *table.foreground,
            *_status_layer(self, hud, aim.status),
            *hud.card,
        )
        return Scene(viewport.size, drawables, hud.controls, notice_area=hud.layout.header)

    def _hud_layer(self, moment: Moment[S], viewport: Viewport) -> HudLayer:
        hud, aim = moment.hud, moment.aim
        spin = None if hud.setting_spin else aim.spin
        return _hud_layer(self, hud, moment.table.off_table, spin, viewport)


@lru_cache(maxsize=4)
def _hud_layer(
    presenter: CuePresenter[S],
    moment: HudMoment[S],
    off_table: tuple[int, ...],
    spin: Spin | None,
    viewport: Viewport,
) -> HudLayer:
    hud, prompt = presenter.hud(moment, off_table), presenter.prompt(moment)
    card = moment.coaching.card if moment.coaching else None
    if prompt:
        card = Card(prompt.heading, prompt.lines, buttons=prompt.buttons * moment.choosing)
    elif len(verdict := presenter.verdict(moment)) > 1:  # a bare heading leaves it to the hint
        card = Card(verdict[0], verdict[1:])
    if moment.phase is Phase.SHOOTING and moment.human_to_play:
        hud = replace(hud, caption="")  # or the last ruling would seem to be about this shot
    hud = replace(hud, card=card)
    if controls := moment.controls:
        hud = replace(
            hud,
            dials=bool(controls.aiming or controls.can_hurry or controls.adjusting) and not prompt,
            side_buttons=() if moment.choosing else tuple(presenter.side_buttons(moment)),
            toolbar=toolbar(controls, viewport, has_fine_mode=presenter.drag is not None),
        )
    fit = partial(TopCamera.fit, presenter.look, upright=viewport.upright)
    return HudLayer(presenter.look, hud, moment, spin, fit, viewport)


@lru_cache(maxsize=1)
def _status_layer(
    presenter: CuePresenter[Any], hud: HudLayer, aim: AimStatus
) -> tuple[Drawable, ...]:
    if hud.content.card:
        return ()
    moment = hud.moment
    keys = key_instructions(moment, aim, has_spin=presenter.game.table.has_spin)
    hint = *presenter.hint(moment, aim), *keys
    return status_shapes(hud.content, hint, hud.layout, moment.fade, hud.viewport)
