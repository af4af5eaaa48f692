"""Nothing overlaps or clips, and all text can be read."""

from itertools import combinations

import pytest

from tablebreak.app.menus.crash_screen import CrashScreen
from tablebreak.render.text import typeset
from tablebreak.scene.actions import Action, HelpTopic
from tablebreak.scene.colors import WHITE, mix
from tablebreak.scene.cue.hud.instructions import AI_LINING_UP, AI_SHOOTING, ROLLING
from tablebreak.scene.cue.hud.scoreboard import tray_slots
from tablebreak.scene.cue.shapes import Hole
from tablebreak.scene.fonts import CAP_HEIGHT, Font
from tablebreak.scene.geometry import Rect
from tablebreak.scene.menus.controls_card import CARD_DEVICES
from tablebreak.scene.menus.main_menu import options_control
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.shapes import Box, Text
from tests.coaching import hinted, missed, reviewed
from tests.fall.ways_in import FALL_SCREENS
from tests.player import flattened
from tests.replays import open_list, open_viewer, recorded
from tests.unsaved import quit_unsaved

STAGES = [
    ((360, 640), 1, 1.0),
    ((360, 640), 1, 1.5),
    ((640, 360), 1, 1.0),
    ((800, 600), 1, 1.0),
    ((1280, 720), 1, 1.0),
    ((1280, 720), 1, 1.5),
    ((1366, 768), 1.25, 1.0),
    ((1080, 1920), 1.5, 0.85),
    ((3840, 2160), 2, 1.0),
    ((5120, 1440), 1, 1.0),
]
WAITING = (ROLLING, AI_LINING_UP, AI_SHOOTING)
SCREENS = {
    "menu": lambda player: None,
    **FALL_SCREENS,
    "options": lambda player: player.click(options_control("billiards")),
    "settings": lambda player: player.click("settings"),
    "keys": lambda player: (player.click("settings"), player.click("keys")),
    "a new key": lambda player: [player.click(each) for each in ("settings", "keys", "bind up")],
    "controls": lambda player: player.tap(Action.HELP),
    "pause": lambda player: (player.start("table-break"), player.tap(Action.PAUSE)),
    "continue": lambda player: (open_list(player, 1), player.tap(Action.BACK)),
    "replays": open_list,
    "viewer": lambda player: open_viewer(player, recorded("9-ball", 2)).playhead.step(150),
    **{
        f"{game} rules": lambda player, game=game: (player.start(game), player.tap(Action.RULES))
        for game in PRESENTERS
    },
    "no record": lambda player: (player.start("billiards"), player.tap(Action.HINT)),
    "an ending": lambda player: (
        player.start("snooker", "human").concede(),
        player.wait(3),
    ),
    "two players": lambda player: player.start("table-break", "human"),
    "fine aim": lambda player: (player.start("billiards", "club"), player.click(Action.FINE_MODE)),
    "snooker options": lambda player: player.click(options_control("snooker")),
    "a long match": lambda player: (
        player.shell.change_option("snooker", "best_of", 35),
        player.start("snooker", "human"),
    ),
    "a choice": lambda player: (player.start("snooker", "human"), player.strike(180, 0.1)),
    "a long ruling": lambda player: (
        player.start("9-ball", "human"),
        player.arrange({0: (1, 0.6), 1: (1.1, 0.6), 9: (2, 1)}, in_hand=None, breaking=False),
        player.strike(0, 0.3),
    ),
    "a match paused": lambda player: (player.start("8-ball"), player.tap(Action.PAUSE)),
    "a full dock": lambda player: (
        player.start("8-ball", "none"),
        player.arrange({0: (1, 1), 3: (2, 1)}, in_hand="table", breaking=False),
    ),
    "arranging": lambda player: (player.start("snooker", "none"), player.tap(Action.ARRANGE)),
    "a mishap": lambda player: player.shell.show(CrashScreen(player.shell, "some words " * 25)),
    "quitting unsaved": lambda player: (quit_unsaved(player), player.wait(15)),
    "a hint": hinted,
    "a miss": missed,
    "a review": reviewed,
    "a second go": lambda player: (reviewed(player), player.click("try")),
    "statistics": lambda player: player.click("statistics"),
    "drills": lambda player: player.click("drills"),
    "a drill": lambda player: (player.click("drills"), player.click("kick")),
    **{game: lambda player, game=game: player.start(game) for game in PRESENTERS},
}


def ink(text):
    (x, y), height = text.origin, text.font.size * CAP_HEIGHT
    return Rect(x, y - height, text.font.width(text.text), height)


def overlap(a, b):
    return (
        min(a.right, b.right) - max(a.x, b.x) > 0.5
        and min(a.bottom, b.bottom) - max(a.y, b.y) > 0.5
    )


def within(outer, inner):
    return outer.inset(-1).contains(inner[:2]) and outer.inset(-1).contains(
        (inner.right, inner.bottom)
    )


@pytest.mark.parametrize(("size", "ratio", "scale"), STAGES)
@pytest.mark.parametrize("screen", SCREENS)
def test_nothing_overlaps_or_clips(player, screen, size, ratio, scale):
    player.shell.size, player.shell.pixel_ratio = size, ratio
    player.shell.change_settings(interface_scale=scale)
    SCREENS[screen](player)
    player.wait(0.3)
    assert_it_fits(player)


def assert_it_fits(player):
    scene, whole = player.screen.scene(player.shell.viewport), Rect(0, 0, *player.shell.size)
    drawables = scene.drawables[1:] if player.screen.is_panel else flattened(scene.drawables)
    texts = [mark for mark in drawables if isinstance(mark, Text)]
    for text in texts:
        assert within(whole, ink(text)), text.text
        assert text.text in WAITING or not text.text.endswith("…"), "it was cut short"
    for a, b in combinations(texts, 2):
        assert not overlap(ink(a), ink(b)), (a.text, b.text)
    assert all(within(whole, control.rect) for control in scene.controls)
    for a, b in combinations(scene.controls, 2):
        assert not overlap(a.rect, b.rect) or within(a.rect, b.rect), (a.name, b.name)
    for picker in (control.rect for control in scene.controls if control.adjustable):
        between_arrows = picker.inset(0.7 * picker.height, 0)
        for text in texts:
            assert not within(picker, ink(text)) or within(between_arrows, ink(text)), text.text


@pytest.mark.parametrize(("size", "ratio", "scale"), STAGES)
def test_neither_button_nor_hint_hides_a_pocket(player, size, ratio, scale):
    player.shell.size, player.shell.pixel_ratio = size, ratio
    player.shell.change_settings(interface_scale=scale)
    player.start("table-break")
    scene = player.scene
    (hint,) = (mark.rect for mark in scene.drawables if isinstance(mark, Box))
    holes = [mark for mark in flattened(scene.drawables) if isinstance(mark, Hole)]
    assert len(holes) == 6
    for rect in (hint, player.control(Action.RESTART).rect):
        assert all(rect.distance(hole.centre) >= hole.radius for hole in holes)
    head, foot = player.on_screen((30, 235)), player.on_screen((870, 235))
    assert (head[1] > foot[1] and head[0] == foot[0]) == (size[1] > size[0])


@pytest.mark.parametrize(("size", "ratio", "scale"), STAGES[:5])
def test_every_page_of_the_controls_card_fits(player, size, ratio, scale):
    player.shell.size, player.shell.pixel_ratio = size, ratio
    player.shell.change_settings(interface_scale=scale)
    player.tap(Action.HELP)
    for _ in HelpTopic:
        for _ in CARD_DEVICES:
            assert_it_fits(player)
            player.click("device")
        player.click("topic")


@pytest.mark.parametrize(("size", "ratio", "scale"), STAGES)
@pytest.mark.parametrize("game", ["billiards", "snooker"])
def test_the_tray_is_in_the_window_and_clear_of_the_buttons(player, game, size, ratio, scale):
    player.shell.size, player.shell.pixel_ratio = size, ratio
    player.shell.change_settings(interface_scale=scale)
    screen = player.start(game, "none")
    layout = screen.presenter.layout(screen.moment, player.shell.viewport)
    for x, y, radius in tray_slots(layout.tray, len(screen.state.balls) - 1):
        assert radius < x < size[0] - radius
        assert y + 1.5 * radius < layout.footer.y


@pytest.mark.parametrize("theme", {presenter.theme for presenter in PRESENTERS.values()})
def test_text_has_a_contrast_of_at_least_four_and_a_half(theme):
    def luminance(color):
        linear = [c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in color[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    hovered = mix(theme.surface, (1, 1, 1, 1), 0.1)
    pairs = [(theme.on_accent, theme.accent), (theme.text, hovered)]
    pairs += [
        (ink, ground)
        for ink in (theme.text, theme.muted, theme.accent)
        for ground in (theme.page, theme.surface, theme.panel)
    ]
    for pair in pairs:
        dark, light = sorted(map(luminance, pair))
        assert light / dark >= 4.5


def test_digits_are_all_one_width_in_figures_and_close_set_in_sentences():
    assert len({Font(15, "Bold").width(digit * 3) for digit in "0123456789"}) == 1
    assert Font(15).width("11") < 0.8 * Font(15).width("00")


def test_chinese_japanese_and_korean_are_lettered():
    font, letters = Font(20), "轨道ひらカナ궤도\U0010fffd"  # no font has the last
    assert font.width("A轨道") == pytest.approx(font.width("A") + 2 * font.size)
    sheets = {typeset([Text(letter, (0, 0), font, WHITE)])[0].tobytes() for letter in letters}
    assert len(sheets) == len(letters)


def test_a_long_path_is_broken_and_nothing_is_lost():
    font, path = Font(15), "/a folder/" + "x" * 90 + "/проба.png"
    lines = font.wrapped(f"Saved {path}", 200)
    assert max(map(font.width, lines)) <= 200.5
    assert "".join(lines).replace(" ", "") == f"Saved{path}".replace(" ", "")
