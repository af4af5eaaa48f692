"""The round that fills the window: twelve stars and four walls, placed by shares of the field."""

from functools import lru_cache

from tablebreak.games.fall.level import LONGEST_SIDE, SHORT_SIDE, THICKNESS, Level, Point, Wall

# Per cent of the width and of the height.
_STARS = (
    *((18, 22), (49, 18), (82, 25), (25, 52), (73, 49), (48, 74)),
    *((14, 80), (87, 76), (35, 34), (64, 31), (35, 84), (65, 86)),
)


def field_for(window: tuple[int, int]) -> Point:
    width, height = (min(side * SHORT_SIDE / min(window), LONGEST_SIDE) for side in window)
    return width, height


@lru_cache(maxsize=4)
def open_round(field: Point) -> Level:
    width, height = field

    def at(x: float, y: float) -> Point:
        return x * width / 100, y * height / 100

    walls = (
        Wall(12 * min(field) / 100, at(0, 36)[1], at(26, 0)[0], THICKNESS),
        Wall(*at(62, 62), at(25, 0)[0], THICKNESS),
        Wall(*at(42, 30), THICKNESS, at(0, 18)[1]),
        Wall(*at(52, 68), THICKNESS, at(0, 16)[1]),
    )
    stars = tuple(at(*star) for star in _STARS)
    return Level("Vector Fall", start=at(50, 50), stars=stars, walls=walls, size=field)
