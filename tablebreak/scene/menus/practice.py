"""The practice menu: a card for each drill, with its shot drawn, and one for each free table."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from typing import NamedTuple

from tablebreak.games.contract import Setup
from tablebreak.scene.actions import Action
from tablebreak.scene.cards import card_background, card_control, card_grid, card_picture
from tablebreak.scene.coach.coaching import ShotPath, shot_path
from tablebreak.scene.cue.moment import Moment
from tablebreak.scene.cue.playback.keyframes import rack_pose
from tablebreak.scene.cue.presenter import CuePresenter
from tablebreak.scene.cue.top.drawing import drill_picture
from tablebreak.scene.geometry import Rect, Size
from tablebreak.scene.notices import notice_over_title
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.shapes import Baked, Drawable, Page, Scene
from tablebreak.scene.theme import CLUB_ROOM
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button, UiLayer
from tablebreak.storage.display_settings import DisplaySettings
from tablebreak.storage.drills import Drill
from tablebreak.storage.replay import Checkpoint


class PracticeMenu(NamedTuple):
    drills: tuple[tuple[Drill, int], ...]  # each with its most passes in a row
    games: tuple[str, ...]  # those that have a free table


class _Card(NamedTuple):
    title: str
    note: str
    passed: bool
    paint: Callable[..., Baked]  # from a size and the settings


class _Places(NamedTuple):
    header: Rect
    cards: tuple[Rect, ...]
    caption: float


def practice_scene(menu: PracticeMenu, viewport: Viewport) -> Scene:
    """A card's control has the name of its drill or its game."""
    ui = UiLayer(viewport, CLUB_ROOM)
    places = _places(ui, menu)
    names = *(drill.name for drill, _ in menu.drills), *menu.games
    for name, rect in zip(names, places.cards, strict=True):
        card_control(ui, name, rect)
    ui.button_row([Button(Action.BACK, "Back")], places.header, "right")
    backdrop = _backdrop(menu, viewport.neutral)
    area = notice_over_title(ui, places.header)
    return Scene(viewport.size, (backdrop, *ui.drawables), tuple(ui.controls), notice_area=area)


def _places(ui: UiLayer, menu: PracticeMenu) -> _Places:
    gap, viewport, row = ui.gap, ui.viewport, ui.row_height
    spacing = (1 if ui.compact else 2) * gap
    page = viewport.rect.inset(1.5 * gap) if ui.compact else viewport.rect.inset(4 * gap, 2.5 * gap)
    caption = (6.2 if ui.compact else 6.5) * gap
    grid = page._replace(y=page.y + row + spacing, height=page.height - row - spacing)
    cards = card_grid(ui, len(menu.drills) + len(menu.games), grid, caption, spacing)
    (x, y, _, _), right = cards[0], max(card.right for card in cards)
    return _Places(Rect(x, y - spacing - row, right - x, row), cards, caption)


@lru_cache(maxsize=2)
def _backdrop(menu: PracticeMenu, viewport: Viewport) -> Baked:
    ui, theme = UiLayer(viewport, CLUB_ROOM), CLUB_ROOM
    header, rects, caption = _places(ui, menu)
    x, y = header.x, header.centre[1]
    x += ui.text("PRACTICE", (x, y), "title") + 2 * ui.gap
    passed = sum(best > 0 for _, best in menu.drills)
    ui.text(f"{passed} of {len(menu.drills)} passed", (x, y), "strong", theme.accent)
    pictures: list[Drawable] = []
    for (title, note, lit, paint), rect in zip(_cards(menu), rects, strict=True):
        words = card_background(ui, rect, caption)
        x, y = words.x, words.centre[1]
        ui.text(title, (x, y - 1.25 * ui.gap), "strong")
        ui.text(note, (x, y + 1.25 * ui.gap), "small", theme.accent if lit else theme.muted)
        pictures.append(card_picture(ui, rect, caption, partial(paint, settings=viewport.settings)))
    page = Page(viewport.rect, theme.page, theme.page_edge)
    return Baked(viewport.size, (page, *ui.drawables, *pictures))


def _cards(menu: PracticeMenu) -> Iterator[_Card]:
    for number, (drill, best) in enumerate(menu.drills, 1):
        note = f"{best} in a row" if best else f"Drill {number}"
        yield _Card(drill.title, note, best > 0, partial(_picture, drill))
    for game in menu.games:
        yield _Card(PRESENTERS[game].title, "Free table", False, PRESENTERS[game].poster)


@cache  # playing all the drills out takes a tenth of a second
def _answer(drill: Drill) -> ShotPath:
    game, state, strike = drill.position()
    assert strike
    return shot_path(game, state, strike, None)


def _picture(drill: Drill, size: Size, settings: DisplaySettings) -> Baked:
    game, state, _ = drill.position()
    presenter = PRESENTERS[game.name]
    assert isinstance(presenter, CuePresenter)
    moment = Moment.at(Setup(game.name), Checkpoint(state, rack_pose(len(state.balls), 0)))
    return drill_picture(
        presenter.look, moment, _answer(drill), drill.zone, Viewport(size, settings=settings)
    )
