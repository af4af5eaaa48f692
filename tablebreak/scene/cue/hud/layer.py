"""The HUD, laid out and drawn once for as long as its content stays the same."""

from typing import Any

from tablebreak.games.cue.state import CUE_BALL
from tablebreak.scene.colors import CLEAR
from tablebreak.scene.cue.hud.card import card_scene
from tablebreak.scene.cue.hud.content import POWER, SPIN, HudContent
from tablebreak.scene.cue.hud.layout import FitTable, lay_out
from tablebreak.scene.cue.hud.scoreboard import (
    dot_circle,
    draw_board,
    draw_pill,
    draw_rack_button,
    draw_title,
    draw_tray,
    pill_width,
    power_shapes,
)
from tablebreak.scene.cue.hud.side_panel import (
    aim_shapes,
    draw_dials,
    draw_side_buttons,
    spin_shapes,
)
from tablebreak.scene.cue.hud.toolbar import small_widgets
from tablebreak.scene.cue.look import CHALK, CLOTHS, TableLook
from tablebreak.scene.cue.moment import AimMoment, HudMoment, Spin, TableMoment
from tablebreak.scene.cue.shapes import Slots
from tablebreak.scene.geometry import Rect
from tablebreak.scene.shapes import Drawable, Ring, Scene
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
        self.content, self.moment, self.viewport = hud, moment, viewport
        self.layout = layout = lay_out(hud, fit, viewport)
        ui, small, controls = UiLayer(viewport, CLUB_ROOM), small_widgets(viewport), moment.controls
        self._pills = dict(zip(hud.pills, layout.pills, strict=True))
        self._draw_cue_row(ui)
        tuning = hud.rack_button and controls and (controls.fine_mode or controls.on_keys)
        self._angle_at = (
            (layout.frame.x + ui.gap, layout.frame.y - 1.25 * ui.gap) if tuning else None
        )
        draw_title(ui, hud, layout.header, centred=viewport.upright)
        for pill, rect in self._pills.items():
            draw_pill(ui, pill, rect)
        seats = draw_board(ui, hud.board, layout.board) if hud.board else layout.pills
        self._striker = seats[moment.state.player] if seats else layout.header
        self._tray = draw_tray(ui, layout.tray, hud.tray) if hud.tray else []
        if hud.rack_button and controls:
            draw_rack_button(ui, look, layout.frame, layout.camera)
        self.dials = layout.side_panel if hud.dials else None
        if self.dials and controls:
            draw_dials(small, self.dials, controls, CLOTHS[viewport.settings.cloth])
        if layout.side_panel:
            draw_side_buttons(small, layout.side_panel, hud.side_buttons)
        hud.toolbar.draw(small, layout.footer)

        card = Scene(viewport.size, ())
        if hud.card:
            fade = 1.0 if moment.coaching else moment.fade
            card = card_scene(hud.card, layout.status_bar, layout.text_centre, fade, viewport)
        self.controls = (*card.controls, *small.controls, *ui.controls)
        self._spin_baked = spin is not None
        self.baked = (  # goes into the backdrop, under the balls
            *ui.drawables,
            *small.drawables,
            *(spin_shapes(self.dials, spin, viewport) if self.dials and spin else ()),
        )
        self.card = card.drawables  # it fades in, so it is not baked

    def readouts(self, aim: AimMoment) -> tuple[Drawable, ...]:
        """The power, the angle and the spin, which change as a shot is aimed."""
        if self.dials:
            spin = () if self._spin_baked else spin_shapes(self.dials, aim.spin, self.viewport)
            return aim_shapes(self.dials, aim.power, aim.angle, self.viewport) + spin
        ui = UiLayer(self.viewport, CLUB_ROOM)
        if power := self._pills.get(POWER):
            power_shapes(ui, power, aim.power)
        if SPIN in self._pills and aim.cue:
            x, y, radius = dot_circle(ui, self._pills[SPIN])
            spot = x + aim.spin.side * radius, y - aim.spin.top * radius
            ui.details.append(Ring(spot, 0.28 * radius, 0.0, CLEAR, CHALK))
        if self._angle_at and aim.angle is not None:
            ui.text(f"Aim {aim.angle:.2f}°", self._angle_at, "small")
        return ui.drawables

    def slots(self, table: TableMoment) -> Slots:
        """Potted balls lie in the tray or, with none, gather under the striker's score."""
        if self._tray:
            return tuple([(ball, self._tray[ball - 1]) for ball in table.off_table if ball])
        pill, balls = self._striker, [pot.ball for pot in table.pots if pot.ball != CUE_BALL]
        radius = 0.2 * pill.height
        x, y = pill.x + pill.height / 2 + radius, pill.bottom + 0.3 * radius
        return tuple((ball, (x + 2.2 * radius * n, y, radius)) for n, ball in enumerate(balls))

    def _draw_cue_row(self, ui: UiLayer) -> None:
        hud, row, gap = self.content, self.layout.cue_row, ui.gap
        power = (pill_width(ui, POWER) + gap) * hud.power_below
        fine = (ui.buttons_width(hud.toolbar.fine) + gap) * bool(hud.toolbar.fine)
        x = row.centre[0] - (power + fine - gap) / 2
        if power:
            self._pills[POWER] = Rect(x, row.y, power - gap, row.height)
        ui.button_row(hud.toolbar.fine, row._replace(x=x + power), "left")
