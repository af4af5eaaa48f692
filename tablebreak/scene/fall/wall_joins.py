"""Walls that meet are drawn as one, with no seam."""

from collections.abc import Iterable

import numpy as np
from msgspec.structs import replace

from tablebreak.games.fall.level import Wall
from tablebreak.scene.fall.palettes import Colors
from tablebreak.scene.fall.shapes import Weld
from tablebreak.scene.geometry import Rect

_SEAM = 7.0  # how far in from its edge a wall is lit by its rim


def joined(walls: Iterable[Wall]) -> list[Wall]:
    """Merge each straight row or column of walls into one wall."""
    for _ in "xy":
        rows: list[Wall] = []
        for wall in sorted(walls, key=lambda wall: (wall.y, wall.height, wall.x)):
            last = rows[-1] if rows else None
            if (
                last
                and (last.y, last.height) == (wall.y, wall.height)
                and wall.x <= last.x + last.width
            ):
                rows[-1] = replace(last, width=max(last.width, wall.x + wall.width - last.x))
            else:
                rows.append(wall)
        walls = flipped = [Wall(wall.y, wall.x, wall.height, wall.width) for wall in rows]
    return flipped


def welds_between(rects: list[Rect], colors: Colors, scale: float) -> tuple[Weld, ...]:
    """A weld for each pair that shares more than a corner, up to twice the number of walls."""
    boxes = np.array(rects, np.float64).reshape(-1, 4)
    starts, ends = boxes[:, :2], boxes[:, :2] + boxes[:, 2:]
    low, high = np.maximum(starts, starts[:, None]), np.minimum(ends, ends[:, None])
    meet = ((high - low).min(axis=2) > -0.01) & ((high - low).max(axis=2) > 0.01)
    return tuple(
        Weld(
            Rect.between(low[a, b].tolist(), high[a, b].tolist()).inset(-_SEAM * scale),
            rects[a],
            rects[b],
            colors.wall,
            colors.neon,
            scale,
        )
        for a, b in np.argwhere(np.triu(meet, 1))[: 2 * len(rects)]
    )
