"""The practice room: a card for each drill, with its shot drawn, and one for each free table."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple

from tablebreak.games.contract import Setup
from tablebreak.scene.actions import Action
from tablebreak.scene.cards import card_control, card_grid, card_ground, card_picture
from tablebreak.scene.coach.coaching import ShotPath
from tablebreak.scene.coach.shot_paths import shot_path, shot_path_shapes
from tablebreak.scene.cue.moment import Moment
from tablebreak.scene.cue.playback.rotation import rack_pose
from tablebreak.scene.cue.presenter import CuePresenter
from tablebreak.scene.cue.top.aim import area_shapes
from tablebreak.scene.cue.top.balls import BallLayer
from tablebreak.scene.cue.top.camera import TopCamera
from tablebreak.scene.cue.top.table import baked_table
from tablebreak.scene.easing import clamp
from tablebreak.scene.geometry import Rect, Size
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.shapes import Baked, Drawable, Page, Scene
from tablebreak.scene.theme import CLUB_ROOM
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button, UiLayer
from tablebreak.storage.display_settings import DisplaySettings
from tablebreak.storage.drills import Drill

_MARGIN = 0.17  # metres of table round a drill's shot


class PracticeMenu(NamedTuple):
    drills: tuple[tuple[Drill, int], ...]  # each with its most passes in a row
    games: tuple[str, ...]  # that have a free table


class _Card(NamedTuple):
    title: str
    note: str
    passed: bool
    paint: Callable[..., Baked]  # from a size and the settings


class _Places(NamedTuple):
    header: Rect
    cards: tuple[Rect, ...]
    caption: float


@lru_cache(maxsize=2)
def practice_scene(room: PracticeMenu, viewport: Viewport) -> Scene:
    """A card's control has the name of its drill or its game."""
    ui = UiLayer(viewport, CLUB_ROOM)
    places = _places(ui, room)
    names = *(drill.name for drill, _ in room.drills), *room.games
    for name, rect in zip(names, places.cards, strict=True):
        card_control(ui, name, rect)
    ui.button_row([Button(Action.BACK, "Back")], places.header, "right")
    backdrop = _backdrop(room, viewport.neutral)
    return Scene(viewport.size, (backdrop, *ui.drawables), tuple(ui.controls))


def _places(ui: UiLayer, room: PracticeMenu) -> _Places:
    gap, viewport, row = ui.gap, ui.viewport, ui.row_height
    spacing = (1 if ui.compact else 2) * gap
    page = viewport.rect.inset(1.5 * gap) if ui.compact else viewport.rect.inset(4 * gap, 2.5 * gap)
    caption = (6.2 if ui.compact else 6.5) * gap
    grid = page._replace(y=page.y + row + spacing, height=page.height - row - spacing)
    cards = card_grid(ui, len(room.drills) + len(room.games), grid, caption, spacing)
    (x, y, _, _), right = cards[0], max(card.right for card in cards)
    return _Places(Rect(x, y - spacing - row, right - x, row), cards, caption)


@lru_cache(maxsize=2)
def _backdrop(room: PracticeMenu, viewport: Viewport) -> Baked:
    ui, theme = UiLayer(viewport, CLUB_ROOM), CLUB_ROOM
    header, rects, caption = _places(ui, room)
    x, y = header.x, header.centre[1]
    x += ui.text("PRACTICE", (x, y), "title") + 2 * ui.gap
    passed = sum(best > 0 for _, best in room.drills)
    ui.text(f"{passed} of {len(room.drills)} passed", (x, y), "strong", theme.accent)
    pictures: list[Drawable] = []
    for (title, note, lit, paint), rect in zip(_cards(room), rects, strict=True):
        words = card_ground(ui, rect, caption)
        x, y = words.x, words.centre[1]
        ui.text(title, (x, y - 1.25 * ui.gap), "strong")
        ui.text(note, (x, y + 1.25 * ui.gap), "small", theme.accent if lit else theme.muted)
        pictures.append(card_picture(ui, rect, caption, partial(paint, settings=viewport.settings)))
    page = Page(viewport.rect, theme.page, theme.page_edge)
    return Baked(viewport.size, (page, *ui.drawables, *pictures))


def _cards(room: PracticeMenu) -> Iterator[_Card]:
    for number, (drill, best) in enumerate(room.drills, 1):
        note = f"{best} in a row" if best else f"Drill {number}"
        yield _Card(drill.title, note, best > 0, partial(_picture, drill))
    for game in room.games:
        yield _Card(PRESENTERS[game].title, "Free table", False, PRESENTERS[game].poster)


def _picture(drill: Drill, size: Size, settings: DisplaySettings) -> Baked:
    """As much of the table as the shot uses."""
    presenter, moment, shot = _solved(drill)
    xs, ys = zip(*(point for _, path in shot.paths for point in path), strict=True)
    used = Rect.between((min(xs), min(ys)), (max(xs), max(ys))).inset(-_MARGIN)
    look, zoom = presenter.look, min(size[0] / used.width, size[1] / used.height)
    # The view slides onto the table, so that it shows as little of the floor as it can.
    frame = Rect.between(look.table.low, look.table.high).inset(-look.surround)
    slack = frame.inset(min(size[0] / zoom, frame.width) / 2, min(size[1] / zoom, frame.height) / 2)
    x, y = used.centre
    middle = clamp(x, slack.x, slack.right), clamp(y, slack.y, slack.bottom)
    view = TopCamera(middle, (size[0] / 2, size[1] / 2), zoom, look.table.y_down, upright=False)
    drawables = (
        *baked_table(look, view, size, settings.cloth).drawables,
        *area_shapes(look.table, view, None, drill.zone),
        *shot_path_shapes(shot, None, look, view, least=max(size[0] / 130, 1.25)),
        *BallLayer(look, view, settings, moment, {}).drawables,
    )
    return Baked(size, drawables)


@cache
def _solved(drill: Drill) -> tuple[CuePresenter[Any], Moment[Any], ShotPath]:
    game, state, strike = drill.position()
    presenter = PRESENTERS[game.name]
    assert isinstance(presenter, CuePresenter)
    assert strike
    moment = Moment(Setup(game.name), state, state.balls, rack_pose(len(state.balls), 0))
    return presenter, moment, shot_path(game, state, strike, None)
