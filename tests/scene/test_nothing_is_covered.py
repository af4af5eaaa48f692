"""On every screen, at every size, with a notice up, nothing hides a ball, pocket or control."""

import pkgutil
from importlib import import_module
from itertools import combinations

import pytest

from tablebreak import app
from tablebreak.app.replays.viewer import ViewerScreen
from tablebreak.app.screen import Screen
from tablebreak.scene.actions import Action
from tablebreak.scene.cue.shapes import Ball, Cloth, Hole
from tablebreak.scene.fall.shapes import Orb, Slab, Star
from tablebreak.scene.geometry import Rect
from tablebreak.scene.notices import OPEN_FOLDER
from tablebreak.scene.shapes import Box, Picture, Text
from tablebreak.storage.notice import Notice
from tests.fall.ways_in import editor, editor_menu, won
from tests.player import flattened
from tests.replays import open_list
from tests.scene.test_layout import SCREENS, ink, overlap, within

WAYS_IN = {
    **SCREENS,
    "a trial": lambda player: (editor_menu(player), player.click("trial")),
    "a test flight": lambda player: (editor(player), player.tap(Action.HURRY)),
    "a run's replay": lambda player: (won(player), player.tap(Action.SLOW_MOTION)),
    "deleting": lambda player: (open_list(player, 1), player.click("delete 0")),
    "slow motion": lambda player: (
        player.start("billiards", "none"),
        player.strike(0, 50),
        player.tap(Action.SLOW_MOTION),
    ),
    "saved positions": lambda player: (
        player.start("9-ball", "none").activate("save"),
        player.screen.activate("load"),
    ),
    "asking first": lambda player: (player.start("8-ball"), player.tap(Action.HINT)),
    "a finished table": lambda player: (WAYS_IN["a game won"](player), player.tap(Action.BACK)),
    "a game won": lambda player: (
        player.start("8-ball", "human"),
        player.tap(Action.PAUSE),
        player.confirm("concede"),
        player.wait(1.0),
    ),
}
# Each way in that stands for a kind of screen, and that kind.
VISITED = {
    "menu": "MainMenuScreen",
    "options": "GameOptionsScreen",
    "settings": "SettingsScreen",
    "keys": "KeysScreen",
    "a new key": "KeyPromptScreen",
    "controls": "HelpScreen",
    "snooker rules": "RulesScreen",
    "a game won": "EndingScreen",
    "asking first": "ConfirmScreen",
    "pause": "PauseScreen",
    "statistics": "StatisticsScreen",
    "a mishap": "CrashScreen",
    "quitting unsaved": "UnsavedScreen",
    "snooker": "CueScreen",
    "arranging": "FreeTableScreen",
    "saved positions": "PositionPickerScreen",
    "drills": "PracticeMenuScreen",
    "a drill": "DrillScreen",
    "replays": "ReplayListScreen",
    "deleting": "_DeleteScreen",
    "viewer": "ViewerScreen",
    "slow motion": "SlowMotionScreen",
    "a review": "ReviewScreen",
    "a second go": "RetryShotScreen",
    "vector-fall": "FallScreen",
    "levels": "LevelSelectScreen",
    "a level": "LevelScreen",
    "editor": "EditorScreen",
    "editor menu": "LevelPanel",
    "naming": "TextEntryScreen",
    "a trial": "TrialScreen",
    "a test flight": "PlayTestScreen",
}
SIZES = [  # each with a pixel ratio and an interface scale
    ((360, 640), 1, 1.0),
    ((640, 360), 1, 1.0),
    ((800, 600), 1, 1.0),
    ((1280, 720), 1, 1.0),
    ((1280, 720), 1, 1.5),
    ((1080, 1920), 1.5, 0.85),
    ((5120, 1440), 1, 1.0),
]
LEAST_AREA = 200, 36  # units


def test_every_kind_of_screen_is_visited():
    for module in pkgutil.walk_packages(app.__path__, f"{app.__name__}."):
        if ".system." not in module.name:  # those need a display, and hold no screens
            import_module(module.name)

    def kinds(base):
        return {base}.union(*map(kinds, base.__subclasses__()))

    ours = [kind for kind in kinds(Screen) if kind.__module__.startswith(app.__name__)]
    assert {kind.__name__ for kind in ours if not kind.__abstractmethods__} == {*VISITED.values()}
    assert VISITED.keys() <= WAYS_IN.keys()


@pytest.mark.parametrize("way", WAYS_IN)
def test_nothing_is_covered(player, home, way):
    shell = player.shell
    WAYS_IN[way](player)
    assert way not in VISITED or type(player.screen).__name__ == VISITED[way]
    shell.notices.say(Notice(f"{'Many words. ' * 20}Saved {home / 'a.png'}", home / "a.png"))
    for _ in range(10):  # the guide grows for a few frames
        player.wait()
    faults = {}
    for size, ratio, scale in SIZES:
        shell.size, shell.pixel_ratio = size, ratio
        shell.change_settings(interface_scale=scale)
        player.router.update(0.0)  # the open round takes the window's shape
        shell.cut()
        for fault in faults_of(player):
            faults.setdefault(fault, set()).add(size)
    assert not faults, "\n".join(f"{fault}: {sorted(sizes)}" for fault, sizes in faults.items())


def faults_of(player):
    bare, whole = player.screen.scene(player.shell.viewport), player.scene
    count, area, unit = len(bare.drawables), bare.notice_area, player.shell.viewport.unit
    plate, *notice = whole.drawables[count:]
    assert whole.drawables[:count] == bare.drawables, "the notice moved something"
    assert plate.rect == area.snapped()
    assert all(within(area, place(mark)) for mark in notice)
    assert not any(overlap(ink(a), ink(b)) for a, b in combinations(only(Text, notice), 2))
    assert [control.name for control in whole.controls[len(bare.controls) :]] == [OPEN_FOLDER]
    assert within(Rect(0, 0, *player.shell.size), area)
    small = area.width < LEAST_AREA[0] * unit - 1 or area.height < LEAST_AREA[1] * unit - 1
    if small and not isinstance(player.screen, ViewerScreen):  # which draws the game smaller
        yield "the notice's area is too small"

    marks = [*flattened(bare.drawables[1:] if player.screen.is_panel else bare.drawables)]
    yield from table_faults([*marks, plate])
    yield from control_faults(marks, whole.controls[: len(bare.controls)], area)
    for mark in marks:
        if isinstance(mark, Orb | Star) and area.distance(mark.centre) < mark.radius - 0.5:
            yield f"the notice hides a {type(mark).__name__}"
        elif isinstance(mark, Slab) and overlap(area, mark.rect):
            yield "the notice hides a wall"
        elif (rect := place(mark)) and is_partly_under(area, rect):
            yield f"the notice hides part of {name(mark)}"


def is_partly_under(area, rect):
    """A title may give way, but only the whole of it. Whatever holds the area is its ground."""
    return overlap(area, rect) and not within(area, rect) and not within(rect, area)


def table_faults(marks):
    """Nothing lies on the bed, where the guide may be, or over a pocket or a ball on the table."""
    if not (holes := only(Hole, marks)):
        return
    xs, ys = zip(*(hole.centre for hole in holes), strict=True)
    bed = Rect.between((min(xs), min(ys)), (max(xs), max(ys))).inset(holes[0].radius)
    (cloth,) = only(Cloth, marks)
    balls = [ball for ball in only(Ball, marks) if cloth.rect.contains(ball.centre)]
    for mark in marks[marks.index(cloth) :]:
        if (rect := place(mark)) and not is_wash(mark):
            if overlap(bed, rect):
                yield f"{name(mark)} is on the bed"
            for thing in (*balls, *holes):
                if rect.distance(thing.centre) < thing.radius - 0.5:
                    yield f"{name(mark)} is over a {type(thing).__name__}"


def is_wash(mark):
    """The tint on the cloth where the cue ball may be placed."""
    return isinstance(mark, Box) and mark.corner == 0 and mark.top[3] < 0.2


def control_faults(marks, controls, area):
    """What is wholly inside a control is its own. Before that come only the grounds under it."""
    for a, b in combinations(controls, 2):
        is_on_card = within(a.rect, b.rect) and a.rect.height > 2 * b.rect.height
        if overlap(a.rect, b.rect) and not is_on_card:
            yield f"the controls {a.name} and {b.name} overlap"
    covers = [(mark, rect) for mark in marks if (rect := place(mark))]
    for control in controls:
        if overlap(area, control.rect):
            yield f"the notice is over the control {control.name}"
        drawn = False
        for mark, rect in (each for each in covers if overlap(each[1], control.rect)):
            in_picture = isinstance(mark, Picture) and within(rect, control.rect) and not drawn
            if in_picture or within(control.rect, rect):
                drawn = True
            elif drawn or isinstance(mark, Text):
                yield f"{name(mark)} is over the control {control.name}"


def only(kind, marks):
    return [mark for mark in marks if isinstance(mark, kind)]


def place(mark):
    """The rectangle of anything that could hide what is under it."""
    if isinstance(mark, Picture):
        return Rect(*mark.origin, *mark.scene.size)
    if isinstance(mark, Box):
        return mark.rect if mark.top[3] else None  # the focus's ring hides nothing
    return ink(mark) if isinstance(mark, Text) else None


def name(mark):
    return repr(mark.text) if isinstance(mark, Text) else f"a {type(mark).__name__}"
