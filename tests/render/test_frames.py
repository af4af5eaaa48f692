"""Known pixels of real frames."""

import subprocess
from importlib.resources import files
from itertools import cycle, permutations

import numpy as np
import pytest

from tablebreak.capture.offscreen import OffscreenRenderer, offscreen
from tablebreak.games.arcade.table_break import SPOTS
from tablebreak.scene.actions import Action
from tablebreak.scene.colors import BLACK, CLEAR, WHITE, rgb
from tablebreak.scene.cue.shapes import Ball
from tablebreak.scene.geometry import Rect
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.shapes import Page, Ring, Scene, Shape, Stroke


def shapes():
    offscreen()  # the renderer has shapes of its own
    return sorted(Shape.__subclasses__(), key=lambda kind: kind.__name__)


def test_every_shader_belongs_to_a_shape_and_compiles():
    kinds = shapes()
    from tablebreak.render.programs import sources

    on_disk = [
        each.name for each in files("tablebreak.shaders").iterdir() if each.name.endswith(".frag")
    ]
    assert sorted(name.replace("_", "") for name in on_disk) == sorted(
        f"{kind.__name__.lower()}.frag" for kind in kinds
    )
    for kind in kinds:
        assert offscreen().ctx.program(**sources(kind)).glo


def test_every_program_is_valid_glsl_330(tmp_path):
    kinds = shapes()
    from tablebreak.render.programs import sources

    for kind in kinds:
        paths = [tmp_path / f"{kind.__name__}.{ending}" for ending in ("vert", "geom", "frag")]
        for path, source in zip(paths, sources(kind).values(), strict=True):
            path.write_text(source, encoding="ascii")  # some drivers refuse anything else
        result = subprocess.run(["glslangValidator", "-l", *paths], capture_output=True, text=True)
        assert result.returncode == 0, result.stdout


@pytest.mark.parametrize(
    ("size", "ratio"), [((1280, 720), 1), ((1921, 1081), 1.5), ((720, 1280), 2)]
)
def test_table_break_is_where_the_engine_has_it(player, photograph, size, ratio):
    player.shell.size, player.shell.pixel_ratio = size, ratio
    player.start("table-break")
    player.wait(0.3)
    picture = photograph(player.scene)

    def at(point):
        x, y = player.on_screen(point)
        return picture[int(y), int(x)]

    def order(point):
        return "".join("rgb"[channel] for channel in np.argsort(-at(point)))

    assert at((181, 229)).min() > 170
    assert at(SPOTS[1])[0] > 3 * at(SPOTS[1])[1:].max()
    assert [order(SPOTS[ball]) for ball in range(16, 21)] == ["rgb", "gbr", "rgb", "bgr", "rbg"]
    assert at(SPOTS[21]).max() < 60
    for pocket in PRESENTERS["table-break"].look.table.pockets:
        assert at(pocket.centre).max() < 12
    assert (order((400, 150)), order((300, -8))) == ("gbr", "rgb")
    assert at((400, 200)).sum() > at((80, 400)).sum() + 30, "the lamp's pool"
    assert at((260, 60)).sum() > at((250, 60)).sum() + 30, "the baulk line"
    for edge in (picture[0], picture[-1], picture[:, 0], picture[:, -1]):
        assert (edge[:, 1] > edge[:, 0]).all(), "the page reaches every edge"


def ball_picture(photograph, **details):
    cloth = rgb("#166d3e")
    ball = Ball((50, 50), 40, rgb("#1c5bc9"), cloth, **{"orientation": (0, 0, 0, 1)} | details)
    return photograph(Scene((100, 100), (Page(Rect(0, 0, 100, 100), cloth, cloth), ball)))


def test_a_ball_is_lit_from_the_upper_left_and_has_a_smooth_edge(photograph):
    picture = ball_picture(photograph)
    light = picture.sum(axis=2)
    row, column = np.argwhere(light == light.max()).mean(axis=0)
    assert (light.max() > 740, 25 < row < 42, 25 < column < 42) == (True, True, True)
    assert light[74, 74] < 0.6 * light[50, 50]
    green_edge = picture[:50, :50, 1] - picture[:50, :50, 2]
    assert np.count_nonzero((green_edge > -25) & (green_edge < 35) & (light[:50, :50] < 500)) > 20


def test_stripe_and_number_turn_with_the_ball(photograph):
    def is_white(picture, x, y):
        return picture[y, x, 0] > 0.8 * picture[y, x, 2] > 80

    upright = ball_picture(photograph, number=10, striped=True)
    quarter_turn = ball_picture(
        photograph, number=10, striped=True, orientation=(0, 0, 0.5**0.5, 0.5**0.5)
    )
    rolled = ball_picture(
        photograph, number=10, striped=True, orientation=(0, 0.5**0.5, 0, 0.5**0.5)
    )
    assert [is_white(upright, 50, 18), is_white(upright, 18, 50)] == [True, False]
    assert [is_white(quarter_turn, 50, 18), is_white(quarter_turn, 18, 50)] == [False, True]
    assert upright[40:60, 40:60].max(axis=2).min() < 60, "black ink"
    assert not is_white(rolled, 50, 50)


def test_a_frame_does_not_depend_on_those_before_it(player, photograph):
    player.start("billiards")
    player.wait(0.3)
    scene = player.scene
    first = photograph(scene)
    player.shoot(-200, 1)
    for size in ((1280, 720), (1, 1), (800, 1), (360, 640)):
        player.shell.size = size
        player.wait(0.2)
        assert photograph(player.scene).shape == (size[1], size[0], 3)
    player.tap(Action.PAUSE)
    photograph(player.scene)
    assert np.array_equal(photograph(scene), first)


def test_play_leaks_no_gl_objects(player, photograph):
    def live_objects_after_a_rack():
        player.tap(Action.RESTART)
        for drag in range(20, 320, 40):
            player.pull(-drag, 0)
            player.wait()
            photograph(player.scene)
        stats = offscreen().ctx.stats
        return sum(made - freed for made, freed in (stats.texture, stats.framebuffer, stats.buffer))

    player.shell.size = (480, 270)
    player.start("table-break")
    _, second, *_, last = (live_objects_after_a_rack() for _ in range(7))
    assert last <= second


def test_every_shape_fits_a_row_of_the_batch():
    kinds = shapes()
    from tablebreak.render.programs import MAX_FLOATS, field_sizes

    assert max(sum(field_sizes(kind).values()) for kind in kinds) <= MAX_FLOATS


def test_a_run_may_grow_and_shrink_among_others(photograph):
    def dots(count):
        page = Page(Rect(0, 0, 400, 20), BLACK, BLACK)
        rings = [Ring((2 + 4 * n + 0.5, 5.5), 1.5, 0.0, CLEAR, WHITE) for n in range(count)]
        bar = Stroke((0, 15.5), (4 * count, 15.5), 3.0, WHITE)
        lit = photograph(Scene((400, 20), (page, *rings, bar))).min(axis=2) > 200
        return lit[5, 2::4].sum(), lit[15, 2::4].sum()

    for count in (3, 9, 100, 8, 41, 1):
        assert dots(count) == (count, count)


def test_a_driver_may_number_each_programs_attributes_as_it_likes(player, photograph, monkeypatch):
    """All programs are drawn from one vertex array. Mesa happens to number them alike."""
    player.start("billiards")
    expected = photograph(player.scene)
    from pyglet import gl

    from tablebreak.render.renderer import Renderer

    link, orders = gl.glLinkProgram, cycle(permutations((b"in_pos", b"in_size")))

    def link_in_another_order(program):
        for location, name in enumerate(next(orders)):
            gl.glBindAttribLocation(program, location, name)  # a shader's own layout overrules it
        link(program)

    monkeypatch.setattr(gl, "glLinkProgram", link_in_another_order)
    ctx = offscreen().ctx
    assert np.array_equal(
        OffscreenRenderer(ctx, Renderer(ctx)).render_image(player.scene), expected
    )
