"""The HUD, laid out and drawn once for as long as its content stays the same."""

from typing import Any

from tablebreak.games.cue.state import CUE_BALL
from tablebreak.scene.coach.card import card_in_status_bar, card_on_table
from tablebreak.scene.cue.camera import project_circle
from tablebreak.scene.cue.hud.content import POWER, HudContent
from tablebreak.scene.cue.hud.layout import FitTable, lay_out, meter_width, pill_padding, tray_slots
from tablebreak.scene.cue.hud.prompt import prompt_scene, verdict_shapes
from tablebreak.scene.cue.hud.scoreboard import draw_rack_button, draw_scoreboard
from tablebreak.scene.cue.hud.side_panel import draw_side_panel, spin_shapes
from tablebreak.scene.cue.hud.status_bar import (
    StatusBar,
    aim_place,
    caption_shapes,
    place_status_bar,
)
from tablebreak.scene.cue.hud.toolbar import Toolbar, toolbar
from tablebreak.scene.cue.look import CLOTHS, TableLook
from tablebreak.scene.cue.moment import AimMoment, HudMoment, Spin, TableMoment
from tablebreak.scene.cue.shapes import Circle, Slots
from tablebreak.scene.geometry import Rect
from tablebreak.scene.shapes import Drawable, Meter, Scene
from tablebreak.scene.theme import CLUB_ROOM
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import UiLayer


class HudLayer:
    """`spin` is baked with the rest. It is None while it is being set, and `readouts` draws it."""

    def __init__(
        self,
        look: TableLook,
        hud: HudContent,
        moment: HudMoment[Any],
        spin: Spin | None,
        fit: FitTable,
        viewport: Viewport,
    ) -> None:
        self.table, self.moment, self.viewport = look.table, moment, viewport
        self.layout = layout = lay_out(hud, fit, viewport)
        ui, controls = UiLayer(viewport, CLUB_ROOM), moment.controls
        buttons = toolbar(controls, viewport) if controls else Toolbar()
        draw_scoreboard(ui, look, hud, layout)
        if hud.rack_button and controls:
            draw_rack_button(ui, look, layout)
        if layout.side_panel:
            cloth = CLOTHS[viewport.settings.cloth]
            draw_side_panel(ui, layout.side_panel, hud.side_buttons, controls, cloth)
        ui.button_row(buttons.left, layout.footer, "left")
        ui.button_row(buttons.right, layout.footer, "right")

        status_bar = place_status_bar(layout, hud, buttons, viewport)
        panel, covered = self._panel(hud, moment, status_bar)
        self.status_bar = None if covered else status_bar
        self.controls = (*panel.controls, *ui.controls)
        self.baked = (  # goes into the backdrop, under the balls
            *ui.drawables,
            *(spin_shapes(layout.side_panel, spin, viewport) if layout.side_panel and spin else ()),
            *(() if covered else caption_shapes(status_bar, viewport)),
        )
        self.panels = (  # go over everything else
            *verdict_shapes(hud.verdict, layout.frame, moment.fade, viewport),
            *panel.drawables,
        )

        self._spin_baked, self._striker = spin is not None, layout.pills[moment.state.player]
        self._tray = tray_slots(layout.tray, hud.tray) if hud.tray else []
        self._angle_at = aim_place(status_bar, viewport)
        power, gap = layout.pills[-1].inset(pill_padding(ui), 0), ui.gap
        left, y = power.x + ui.font("body").width(POWER.label) + gap, power.centre[1]
        self._meter = Rect(left, y - gap / 2, meter_width(ui) - gap, gap).snapped()
        self._power_at = power.right, y

    def readouts(self, aim: AimMoment) -> tuple[Drawable, ...]:
        """The power, the angle and the spin, which change as a shot is aimed."""
        ui, side_panel = UiLayer(self.viewport, CLUB_ROOM), self.layout.side_panel
        ui.details.append(Meter(self._meter, aim.power))
        ui.text(f"{aim.power:.0%}", self._power_at, "strong", align="right")
        if aim.angle is not None and self.status_bar:
            ui.text(f"Aim {aim.angle:.2f}°", self._angle_at, "strong", align="centre")
        if side_panel and not self._spin_baked:
            return ui.drawables + spin_shapes(side_panel, aim.spin, self.viewport)
        return ui.drawables

    def slots(self, table: TableMoment) -> Slots:
        """Potted balls lie in the tray or, with none, gather under the striker's score."""
        if self._tray:
            return tuple([(ball, self._tray[ball - 1]) for ball in table.off_table if ball])
        pill, balls = self._striker, [pot.ball for pot in table.pots if pot.ball != CUE_BALL]
        radius = 0.2 * pill.height
        x, y = pill.x + pill.height / 2 + radius, pill.bottom + 0.3 * radius
        return tuple((ball, (x + 2.2 * radius * n, y, radius)) for n, ball in enumerate(balls))

    def _panel(
        self, hud: HudContent, moment: HudMoment[Any], status_bar: StatusBar
    ) -> tuple[Scene, bool]:
        """A prompt or the coach's card, and whether it covers the status bar."""
        layout, viewport, coaching = self.layout, self.viewport, moment.coaching
        if hud.prompt:
            over = status_bar.room if layout.prompt_below else layout.frame
            scene = prompt_scene(
                hud.prompt, over, self._to_keep_clear(moment), moment.fade, viewport
            )
            return scene, layout.prompt_below
        if not (coaching and coaching.card) or hud.verdict:
            return Scene(viewport.size, ()), False
        if layout.side_panel and (card := card_in_status_bar(coaching.card, status_bar, viewport)):
            return card, True
        clear = self._to_keep_clear(moment)
        return card_on_table(
            coaching.card, coaching.advised, self.table, clear, layout, viewport
        ), False

    def _to_keep_clear(self, moment: HudMoment[Any]) -> list[Circle]:
        """On the screen: the balls with some room round them, the cue ball first, and any zone."""
        circles = [(*ball, 2 * self.table.ball_radius) for ball in moment.state.balls if ball]
        if moment.practice and moment.practice.zone:
            circles.append(moment.practice.zone)
        return [project_circle(self.layout.camera, (x, y), radius) for x, y, radius in circles]
