"""The card of a game's rules. Each presenter supplies the words."""

from msgspec import Struct

from tablebreak.scene.actions import Action
from tablebreak.scene.colors import BLACK, CLEAR, faded, mix
from tablebreak.scene.cue.look import BallLook
from tablebreak.scene.cue.shapes import FACE_UP, Ball
from tablebreak.scene.form import modal_scene
from tablebreak.scene.geometry import Rect
from tablebreak.scene.shapes import Ring, Scene
from tablebreak.scene.theme import Theme
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button, UiLayer

_WIDTH = 640  # units

BallKey = tuple[tuple[BallLook, str], ...]  # balls to picture, each with a word or two under it


class Rules(Struct, frozen=True):
    """It must fit the smallest window: about six points of one or two sentences."""

    points: tuple[str, ...]
    balls: BallKey = ()


def rules_scene(
    title: str, rules: Rules, beneath: Scene, viewport: Viewport, theme: Theme
) -> Scene:
    ui = UiLayer(viewport, theme)
    gap, padding, step = ui.gap, (2 if ui.compact else 3.5) * ui.gap, ui.line_height("body")
    width = min(_WIDTH * ui.unit, viewport.size[0] - 2 * gap) - 2 * padding
    indent, spacing = 2 * gap, (0.5 if ui.compact else 1) * gap
    points = [ui.font("body").wrapped(point, width - indent) for point in rules.points]
    key_height = (5 * gap + step) * bool(rules.balls)
    text_height = sum(len(lines) * step + spacing for lines in points)
    height = ui.line_height("heading") + key_height + text_height + 2 * gap + ui.row_height
    panel = Rect.around(viewport.rect.centre, width + 2 * padding, height + 2 * padding)

    inner = panel.inset(padding)
    y = inner.y + ui.lines([title], (inner.centre[0], inner.y), "heading", align="centre") + gap
    _ball_key(ui, rules.balls, Rect(inner.x, y, width, key_height))
    y += key_height
    for lines in points:
        ui.details.append(
            Ring((inner.x + gap / 2, y + step / 2), gap / 3, 0.0, CLEAR, theme.accent)
        )
        y += ui.lines(lines, (inner.x + indent, y), "body") + spacing
    done = Rect.around((inner.centre[0], inner.bottom - ui.row_height / 2), 12 * gap, ui.row_height)
    ui.button(Button(Action.BACK, "Done", primary=True), done)
    return modal_scene(ui, panel, beneath, faded(mix(theme.page_edge, BLACK, 0.4), 0.68))


def _ball_key(ui: UiLayer, balls: BallKey, room: Rect) -> None:
    radius, font = 2 * ui.gap, ui.font("strong")
    widest = max((font.width(words) for _, words in balls), default=0.0)
    pitch = max(widest, 2 * radius) + 2.5 * ui.gap
    for place, (ball, words) in enumerate(balls):
        x = room.centre[0] + (place - (len(balls) - 1) / 2) * pitch
        centre, cloth = (x, room.y + radius), ui.theme.surface
        ui.details.append(
            Ball(
                centre,
                radius,
                ball.color,
                cloth,
                FACE_UP,
                ball.number,
                ball.striped,
                False,
                False,
                1.0,
            )
        )
        ui.lines([words], (x, room.y + 2 * radius), "strong", ui.theme.accent, "centre")
