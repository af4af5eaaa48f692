"""Draws resources/icon.png with the game's own shaders. Run it after changing how balls look."""

from pathlib import Path

from PIL import Image, ImageDraw

from tablebreak.capture.offscreen import offscreen
from tablebreak.scene.cue.look import CLOTHS, SNOOKER_COLORS
from tablebreak.scene.cue.shapes import Ball, BallShadow, Cloth
from tablebreak.scene.geometry import Rect
from tablebreak.scene.shapes import Scene

cloth = CLOTHS["green"]
balls = [("red", (330, 190)), ("cue", (180, 325))]
drawables = (
    Cloth(Rect(0, 0, 512, 512), cloth, 2),
    *(BallShadow(centre, 100, (0.3, 0.42)) for _, centre in balls),
    *(Ball(centre, 100, SNOOKER_COLORS[name], cloth, (0, 0, 0, 1)) for name, centre in balls),
)
icon = offscreen().render_image(Scene((512, 512), drawables))
corners = Image.new("L", icon.size)
ImageDraw.Draw(corners).rounded_rectangle((12, 12, 499, 499), 104, 255)
icon.putalpha(corners)
icon.reduce(4).save(Path(__file__).parent.parent / "resources" / "icon.png", optimize=True)
