"""The presenter of every cue game. A game supplies its look and its words."""

import math
from abc import abstractmethod
from collections.abc import Iterable, Mapping
from functools import lru_cache
from operator import ne
from typing import NamedTuple

from msgspec.structs import replace

from tablebreak.games.contract import Setup, Status
from tablebreak.games.cue.commands import CueCommand, Strike
from tablebreak.games.cue.game import CueGame
from tablebreak.games.cue.state import CUE_BALL, S
from tablebreak.scene.actions import HelpTopic
from tablebreak.scene.coach.card import card_in_status_bar, card_on_table
from tablebreak.scene.coach.shot_paths import shot_path_shapes
from tablebreak.scene.cue.hud.content import HudContent
from tablebreak.scene.cue.hud.instructions import key_instructions
from tablebreak.scene.cue.hud.layout import Layout, lay_out
from tablebreak.scene.cue.hud.players import result
from tablebreak.scene.cue.hud.prompt import Prompt, prompt_scene
from tablebreak.scene.cue.hud.scoreboard import (
    gauge_shapes,
    hint_plate,
    hint_shapes,
    verdict_shapes,
)
from tablebreak.scene.cue.hud.side_panel import spin_shapes
from tablebreak.scene.cue.hud.status_bar import (
    StatusBar,
    aim_place,
    caption_shapes,
    hint_lines,
    place_status_bar,
)
from tablebreak.scene.cue.hud.toolbar import PlayerControls, Toolbar, toolbar
from tablebreak.scene.cue.look import TableLook
from tablebreak.scene.cue.moment import Moment
from tablebreak.scene.cue.playback.clips import ChangeClip, CueClip
from tablebreak.scene.cue.playback.rotation import rack_pose
from tablebreak.scene.cue.playback.strike_clip import StrikeClip
from tablebreak.scene.cue.shapes import Circle
from tablebreak.scene.cue.top.balls import BallLayer
from tablebreak.scene.cue.top.camera import TopCamera
from tablebreak.scene.cue.top.drawing import piece_shapes
from tablebreak.scene.cue.top.pictures import PosterShot
from tablebreak.scene.cue.top.table import backdrop_scene, baked_table
from tablebreak.scene.easing import FADE, smooth
from tablebreak.scene.geometry import Point, Rect, Size, between
from tablebreak.scene.presenter import Presenter
from tablebreak.scene.shapes import Baked, Drawable, Scene
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button
from tablebreak.storage.display_settings import DisplaySettings
from tablebreak.storage.replay import Checkpoint, Replay

_BALLS_IN_A_BREAK = 7  # that move


class Drag(NamedTuple):
    """How a pointer plays a shot, in the table's units from the cue ball's centre."""

    full_power: float
    least: float  # also the least that the pointer must travel
    grip: float = math.inf  # how near the press must be
    points: bool = False  # further off, the cue follows the pointer, and a drag only draws it back


class _Setting(NamedTuple):
    layout: Layout
    backdrop: Scene
    balls: BallLayer
    status_bar: StatusBar | None  # None while a card or a question covers it
    verdict: tuple[Drawable, ...]
    asked: Scene  # a prompt, or the coach's card


class CuePresenter(Presenter[S, CueCommand]):
    game: CueGame[S]
    look: TableLook
    drag: Drag
    poster_shot: PosterShot
    help_topic = HelpTopic.ARCADE
    replay_pause = 0.6
    click_racks_again = True  # once the verdict has been seen

    @abstractmethod
    def hud(self, moment: Moment[S]) -> HudContent: ...

    @abstractmethod
    def hint(self, moment: Moment[S]) -> tuple[str, ...]:
        """What to do next, in a sentence or two."""

    def verdict(self, moment: Moment[S]) -> tuple[str, ...]:
        """The heading and lines of a panel over a finished game."""
        return ()

    def prompt(self, moment: Moment[S]) -> Prompt | None:
        """The question that must be answered before play goes on."""
        return None

    def side_buttons(self, moment: Moment[S]) -> Iterable[Button]:
        return ()

    def ground(self, moment: Moment[S], view: TopCamera) -> Iterable[Drawable]:
        """What is marked on the cloth just now."""
        return ()

    def slots(self, moment: Moment[S], layout: Layout) -> Mapping[int, Circle]:
        """Where potted balls are shown: those of this shot gather under the striker's score."""
        pill = layout.pills[moment.state.player]
        radius = 0.2 * pill.height
        balls = [drop.ball for drop in moment.pots if drop.ball != CUE_BALL]
        left = pill.x + pill.height / 2 + radius
        return {
            ball: (left + 2.2 * radius * place, pill.bottom + 0.3 * radius, radius)
            for place, ball in enumerate(balls)
        }

    def opening(self, setup: Setup) -> Checkpoint[S]:
        state = self.game.start(setup)
        return Checkpoint(state, rack_pose(len(state.balls), setup.seed))

    def still(self, setup: Setup, at: Checkpoint[S], viewport: Viewport) -> Scene:
        moment = Moment.at(setup, at)
        aiming = moment.human_to_play and not self.game.status(at.state).over
        return self.draw(replace(moment, controls=PlayerControls(aiming)), viewport)

    def resting(self, setup: Setup, at: Checkpoint[S], viewport: Viewport) -> Scene:
        return self.draw(Moment.at(setup, at), viewport)

    def clip(self, setup: Setup, before: Checkpoint[S], command: CueCommand) -> CueClip[S]:
        if isinstance(command, Strike):
            return StrikeClip(self.game, self.look, self.draw, setup, before, command)
        return ChangeClip(self.game, self.draw, setup, before, command)

    def poster(self, size: Size, settings: DisplaySettings) -> Baked:
        setup = Setup(self.game.name)
        opening = Moment.at(setup, self.opening(setup))
        view = self.poster_shot.view(self.look, size)
        moment = self.poster_shot.moment(self.game, opening)
        pieces = piece_shapes(BallLayer(self.look, view, settings, moment, {}), moment)
        table = baked_table(self.look, view, size, settings.cloth)
        return Baked(size, (*table.drawables, *pieces))

    def thumbnail(
        self, setup: Setup, at: Checkpoint[S], size: Size, settings: DisplaySettings
    ) -> Baked:
        look, (width, height) = self.look, size
        sides = (
            high - low + 2 * look.surround
            for low, high in zip(look.table.low, look.table.high, strict=True)
        )
        zoom = 0.94 * min(pixels / side for pixels, side in zip(size, sides, strict=True))
        middle = between(look.table.low, look.table.high, 0.5)
        view = TopCamera(middle, (width / 2, height / 2), zoom, look.table.y_down, upright=False)
        balls = BallLayer(look, view, settings, Moment.at(setup, at), {})
        return Baked(size, (baked_table(look, view, size, settings.cloth), *balls.drawables))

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
        """With the scores that decided the game."""
        return self.game.status(state)

    def layout(self, moment: Moment[S], viewport: Viewport) -> Layout:
        return lay_out(self.look, self.hud(moment), viewport)

    def camera(self, moment: Moment[S], viewport: Viewport) -> TopCamera:
        return self.layout(moment, viewport).view

    def draw(self, moment: Moment[S], viewport: Viewport) -> Scene:
        layout, backdrop, balls, status_bar, verdict, asked = _setting(
            self, moment.unaimed, viewport
        )
        side_panel, angle = (
            layout.side_panel,
            moment.controls.angle if moment.controls and status_bar else None,
        )
        keys = key_instructions(moment, has_spin=side_panel is not None)
        hint = () if moment.coaching else (*self.hint(moment), *keys)
        opacity = smooth(moment.age / FADE)
        if side_panel and status_bar:
            told = hint_lines(status_bar, hint, opacity, viewport, aim_shown=angle is not None)
        else:
            hint = (
                keys if keys and hint and viewport.compact else hint
            )  # or it would hide the balls
            told = () if side_panel else self._plate(hint, moment, layout, balls, viewport)
        aim_at = aim_place(status_bar, viewport) if status_bar else (0.0, 0.0)
        drawables = (
            *backdrop.drawables,
            *gauge_shapes(moment.power, angle, aim_at, layout, viewport),
            *(
                spin_shapes(side_panel, moment.spin, viewport)
                if side_panel and moment.setting_spin
                else ()
            ),
            *piece_shapes(balls, moment, side_panel.magnifier if side_panel else None),
            *told,
            *verdict,
            *asked.drawables,
        )
        return Scene(viewport.size, drawables, asked.controls + backdrop.controls)

    def _plate(
        self,
        hint: tuple[str, ...],
        moment: Moment[S],
        layout: Layout,
        balls: BallLayer,
        viewport: Viewport,
    ) -> tuple[Drawable, ...]:
        """The hint on the cloth, which fades over a ball or the aim."""
        plate, lines = hint_plate(self.look, hint, layout, viewport)
        gap = _nearest_ball(plate, balls)
        if moment.guide and moment.stick:
            ends = map(layout.view.project, (moment.stick.ball, moment.guide.contact))
            gap = min(
                gap, plate.clearance(*ends) / (self.look.table.ball_radius * layout.view.zoom)
            )
        overlap, opacity = round(smooth(2.0 - gap), 2), smooth(moment.age / FADE)
        return hint_shapes(plate, tuple(lines), opacity, overlap, viewport)

    def setting(self, moment: Moment[S], viewport: Viewport) -> _Setting:
        """All that stays as it is while the cue moves."""
        hud, controls, coaching = self.hud(moment), moment.controls, moment.coaching
        if (controls and controls.angle is not None) or (coaching and coaching.played):
            hud = replace(hud, caption="")
        layout, buttons = lay_out(self.look, hud, viewport), self._toolbar(moment, viewport)
        status_bar, verdict = place_status_bar(layout, hud, buttons, viewport), self.verdict(moment)
        asked, covers = self._asked(moment, layout, status_bar, viewport)
        # Spin is baked with the HUD, except while it is being changed.
        side_panel = None if moment.setting_spin else layout.side_panel
        over = spin_shapes(side_panel, moment.spin, viewport) if side_panel else ()
        over += () if covers else caption_shapes(status_bar, viewport)
        ground = tuple(self.ground(moment, layout.view))
        if coaching:
            ground += shot_path_shapes(coaching.advised, coaching.played, self.look, layout.view)
        return _Setting(
            layout,
            backdrop_scene(self.look, hud, buttons, ground, over, viewport),
            BallLayer(
                self.look, layout.view, viewport.settings, moment, self.slots(moment, layout)
            ),
            None if covers else status_bar,
            verdict_shapes(verdict, layout, smooth(moment.age / FADE), viewport),
            asked,
        )

    def _asked(
        self, moment: Moment[S], layout: Layout, status_bar: StatusBar, viewport: Viewport
    ) -> tuple[Scene, bool]:
        """A prompt or the coach's card, and whether it covers the strip."""
        controls, coaching = moment.controls, moment.coaching
        zone = moment.practice.zone if moment.practice else None
        in_view = _to_keep_in_view(self.look, moment.state.balls, zone, layout.view)
        if prompt := self.prompt(moment):
            prompt = prompt if controls and controls.choosing else replace(prompt, buttons=())
            over, opacity = (
                status_bar.room if layout.prompt_below else layout.frame,
                moment.age / FADE,
            )
            return prompt_scene(
                prompt, over, in_view, smooth(opacity), viewport
            ), layout.prompt_below
        if not (coaching and coaching.card) or self.verdict(moment):
            return Scene(viewport.size, ()), False
        if layout.side_panel and (card := card_in_status_bar(coaching.card, status_bar, viewport)):
            return card, True
        shot = coaching.advised
        return card_on_table(coaching.card, shot, self.look, in_view, layout, viewport), False

    def _toolbar(self, moment: Moment[S], viewport: Viewport) -> Toolbar:
        if (controls := moment.controls) is None:
            return Toolbar()
        side_panel = () if controls.choosing else (*self.side_buttons(moment), *controls.extras)
        return replace(
            toolbar(controls, viewport),
            side_panel=side_panel,
            spin=controls.aiming,
            adjusting=controls.adjusting,
        )


_setting = lru_cache(maxsize=1)(CuePresenter.setting)


@lru_cache(maxsize=1)
def _nearest_ball(plate: Rect, balls: BallLayer) -> float:
    """In radii."""
    return min((plate.distance(ball.centre) / ball.radius for ball in balls.on_bed), default=2.0)


@lru_cache(maxsize=2)
def _to_keep_in_view(
    look: TableLook, balls: tuple[Point | None, ...], zone: Circle | None, view: TopCamera
) -> tuple[Circle, ...]:
    """The balls with some room around them, the cue ball first, and any goal."""
    circles = [(*ball, 2 * look.table.ball_radius) for ball in balls if ball]
    if zone:
        circles.append(zone)
    return tuple((*view.project((x, y)), radius * view.zoom) for x, y, radius in circles)
