"""Making a level, by pointer and by keys."""

import random

import pytest

from tablebreak.app.fall.editor import EditorScreen
from tablebreak.games.fall.editing import handles
from tablebreak.games.fall.level import FIELD, Gate, Level, Mover, Wall, Well
from tablebreak.scene.actions import DIRECTIONS, Action
from tablebreak.scene.menus.main_menu import options_control
from tablebreak.scene.shapes import Box
from tablebreak.storage.fall.campaign import campaign_level
from tablebreak.storage.fall.level_file import level_as_text, parse_level, read_level
from tablebreak.storage.fall.user_levels import saved_levels
from tests.fall.ways_in import FALL_SCREENS
from tests.fall.winning import steer_through
from tests.player import Player


def open_editor(player):
    player.click(options_control("vector-fall"))
    player.click("editor")
    return player.screen


@pytest.fixture
def editor(player):
    return open_editor(player)


def draw(player, tool, start, end=None):
    if tool:
        player.click(tool)
    start, end = (player.screen.camera.to_screen(point) for point in (start, end or start))
    player.router.pointer_down(start)
    player.router.pointer_moved(end)
    player.router.pointer_up(end)
    player.wait()


@pytest.mark.parametrize("size", [(1280, 720), (360, 640)])
def test_each_piece_is_placed_on_the_grid(player, editor, size):
    player.shell.size = size
    draw(player, "stars", (903, 356))
    draw(player, "walls", (402, 98), (198, 103))
    draw(player, "movers", (200, 400), (200, 500))
    draw(player, "wells", (1000, 600), (1100, 600))
    draw(player, "gates", (800, 200))
    assert editor.draft.level == Level(
        stars=((900, 360),),
        walls=(Wall(191, 91, 218, 18),),
        movers=(Mover(191, 391, 18, 118, (160, 0), 4),),
        wells=(Well(1000, 600, 100, 900),),
        gates=(Gate(791, 191, 18, 138, 0),),
    )


def test_drag_resize_adjust_delete_and_undo(player, editor):
    draw(player, "movers", (200, 200), (300, 200))
    draw(player, None, (230, 200), (271, 299))
    draw(player, None, (340, 300), (400, 340))
    draw(player, None, (480, 320), (322, 520))
    player.click("period")
    player.click("snap")
    draw(player, None, (640, 360), (647, 363))
    made = Level(start=(647, 363), movers=(Mover(231, 291, 178, 58, (0, 200), 4.5),))
    assert editor.draft.level == made
    draw(player, None, (250, 300))
    player.click(Action.ERASE)
    assert not editor.draft.level.movers
    player.tap(*[Action.UNDO] * 9)
    assert editor.draft.level == Level()
    player.tap(*[Action.REDO] * 6)
    assert editor.draft.level == made


def test_a_deleted_star_takes_its_gates_and_the_others_keep_their_keys(player, editor):
    for x in (100, 300):
        draw(player, "stars", (x, 100))
        draw(player, "gates", (x, 400))
    draw(player, None, (100, 100))
    player.tap(Action.ERASE)
    level = editor.draft.level
    assert [(gate.x, level.stars[gate.star]) for gate in level.gates] == [(291, (300, 100))]


def test_a_drag_is_dropped_with_the_focus_and_limits_are_told(player, editor):
    player.router.pointer_down(editor.camera.to_screen((100, 100)))
    player.router.focus_lost()
    draw(player, "gates", (100, 100))
    assert editor.draft.level == Level()
    for x in range(9):
        draw(player, "wells", (100 + 100 * x, 100))
    assert len(editor.draft.level.wells) == 8
    assert "at most 8 wells" in player.words


def test_keys_alone_build_and_play_test(player, editor):
    player.tap(Action.HURRY)
    assert "needs at least one star." in player.words
    player.tap(Action.CONFIRM, *[Action.RIGHT] * 3, Action.SPIN, Action.CONFIRM)
    player.tap(Action.RIGHT, Action.RIGHT, Action.CONFIRM, Action.HURRY)
    assert player.screen.level == Level(stars=((640, 180),), walls=(Wall(691, 171, 58, 18),))
    steer_through(player, ((0, -90),))
    assert "Orbit complete!" in player.words
    player.tap(Action.HURRY)
    assert player.screen is editor
    assert not player.shell.records.value.lowest


def test_solve_name_and_save(player, editor, home):
    draw(player, "stars", (900, 360))
    player.click("solve")
    player.click(Action.PAUSE)
    player.click("rename")
    player.screen.write("../Con ")
    for name in ("key A", "key B", "key C", Action.ERASE, "done", "save", "save"):
        player.click(name)
    player.shell.quit()
    (path,) = home.rglob("*.toml")
    assert path == home / "levels" / "con-ab-1.toml"
    assert (read_level(path).name, len(read_level(path).medals)) == ("../Con Ab", 3)


def test_a_change_takes_the_medals_away(player, editor):
    draw(player, "stars", (900, 360))
    player.click("solve")
    assert "Gold" in player.words
    draw(player, None, (900, 360), (900, 400))
    assert not editor.draft.level.medals


def test_unsaved_work_survives_a_crash_and_other_work(player, editor):
    draw(player, "walls", (200, 200))
    editor.user_levels.drafts()  # waits for the write; the game is never closed
    again = Player()
    assert open_editor(again).draft.level == editor.draft.level
    again.shell.show(EditorScreen(again.shell, Level()))
    draw(again, "stars", (200, 200))
    assert len(again.screen.user_levels.drafts()) == 2
    again.shell.close()


def test_a_new_level_never_replaces_another_of_its_name(player, editor, home):
    for x in (800, 900):
        draw(player, "stars", (x, 360))
        for name in ("save", Action.PAUSE, "new"):
            player.click(name)
    player.click(Action.PAUSE)
    player.click("open")
    assert editor.draft.level.stars == ((800, 360),)
    assert len(saved_levels()) == 2


def test_a_folder_that_cannot_be_written_is_told(player, editor, home):
    home.mkdir(exist_ok=True)
    (home / "levels").touch()
    draw(player, "stars", (900, 360))
    player.click("save")
    assert "Cannot save the level" in player.words
    assert "(unsaved)" in player.words


def test_any_fumbling_leaves_a_level_that_can_be_read_back(player, editor):
    chance = random.Random(2)
    keys = [*DIRECTIONS, Action.CONFIRM, Action.UNDO, Action.REDO, Action.ERASE, Action.SPIN]
    for _ in range(400):
        point = editor.camera.to_screen(
            [chance.choice((0, side, chance.uniform(-9, side + 9))) for side in FIELD]
        )
        chosen = editor.draft.selected
        if chosen and chance.random() < 0.3:
            grips = handles(editor.draft.level, chosen).values()
            player.router.pointer_down(editor.camera.to_screen(chance.choice(list(grips))))
        elif chance.random() < 0.4:
            player.tap(chance.choice(keys))
        else:
            router = player.router
            chance.choice((router.pointer_down, router.pointer_moved, router.pointer_up))(point)
        player.wait()
        level = editor.draft.level
        assert parse_level(level_as_text(level).encode()) == level


@pytest.mark.parametrize("size", [(1, 1), (800, 1), (1, 800)])
@pytest.mark.parametrize("screen", FALL_SCREENS)
def test_a_sliver_of_a_window_does_no_harm(player, screen, size):
    FALL_SCREENS[screen](player)
    player.shell.size = size
    player.wait()
    player.click((0.5, 0.5))
    assert player.scene.size == size


def test_the_idea_line_is_typed_with_its_end_in_view_and_shown_in_play(player, editor):
    draw(player, "stars", (900, 360))
    for name in (Action.PAUSE, "idea", "key G", "key  ", "key O"):
        player.click(name)
    player.screen.write("n" * 76 + "!?")
    assert "nn!_" in player.words
    player.click("done")
    assert editor.draft.level.idea == "G o" + "n" * 76 + "!"
    player.tap(Action.HURRY)
    assert "nn!" in player.words


@pytest.mark.parametrize("size", [(1280, 720), (360, 640)])
def test_a_notice_leaves_the_medal_times_and_the_tools_in_view(player, editor, size):
    player.shell.size = size
    draw(player, "stars", (900, 360))
    player.click("solve")
    player.wait(0.3)
    plate = [mark for mark in player.scene.drawables if isinstance(mark, Box)][-1]
    assert "It can be won" in player.words
    assert plate.rect.bottom < editor.camera.rect.y


def test_solving_goes_on_after_another_screen_has_had_the_worker(player, editor):
    draw(player, "stars", (900, 360))
    editor.activate("solve")
    player.shell.worker.cancel()
    player.wait()
    assert "Gold" in player.words


def test_a_time_trial_sets_a_record_and_leads_back_to_the_same_work(player, editor):
    draw(player, "stars", (900, 360))
    player.click(Action.PAUSE)
    player.click("trial")
    steer_through(player, ((0, 0),))
    assert list(player.shell.records.value.lowest.values()) == [player.screen.flight.ending.time]
    player.click("edit")
    assert player.screen is editor


def test_a_drag_bakes_nothing_anew(player):
    level = campaign_level(-1)
    editor = EditorScreen(player.shell, level)
    player.shell.show(editor)
    x, y = editor.camera.box(level.walls[0]).centre
    player.router.pointer_down((x, y))
    scenes = []
    for shift in (40, 80):
        player.router.pointer_moved((x + shift, y))
        scenes.append(editor.scene(player.shell.viewport))
    assert scenes[0].drawables[0] == scenes[1].drawables[0]
    assert scenes[0] != scenes[1]


BY_HAND, WALL = "walls = [{ x = 100, y = 100, width = 80, height = 18 }]\n", Wall(100, 100, 80, 18)


@pytest.fixture
def saved(player, editor):
    draw(player, "stars", (900, 360))
    player.click("save")
    (path,) = saved_levels()
    return path


def append(path, text):
    path.write_text(path.read_text() + text)
    return path.read_text()


@pytest.mark.parametrize("seconds", [0, 1])
def test_a_wall_added_by_hand_comes_into_the_editor(player, editor, saved, seconds):
    text = append(saved, BY_HAND)
    player.wait(seconds)
    assert editor.draft.level.walls == (WALL,) * seconds
    player.click("save")
    assert saved.read_text() == text
    draw(player, "stars", (800, 360))
    player.click("save")
    (level,) = map(read_level, saved_levels())
    assert (level.walls, len(level.stars)) == ((WALL,), 2)


@pytest.mark.parametrize("reopened", [False, True])
@pytest.mark.parametrize("outside", [BY_HAND, "walls = [{ x = ", "# my note\n"])
def test_changes_in_both_places_are_both_kept(player, saved, outside, reopened):
    draw(player, "stars", (800, 360))
    text = append(saved, outside)
    if reopened:
        player.shell.quit()
        player.shell.show(EditorScreen(player.shell))
    player.wait(4)
    player.click("save")
    assert saved.read_text() == text
    assert len(read_level(saved_levels()[1]).stars) == 2
    assert "untitled-1.toml was edited elsewhere" in player.words


def test_a_comment_outlasts_a_later_save(player, saved):
    text = append(saved, "# my note\n")
    player.wait(1)
    draw(player, "stars", (800, 360))
    player.click("save")
    assert (saved.read_text(), len(saved_levels())) == (text, 2)


@pytest.mark.parametrize("then", [Action.UNDO, "save", (300, 300)])
def test_a_draft_that_was_changed_outside_is_left_alone(player, editor, then):
    draw(player, "stars", (900, 360))
    (draft,) = editor.user_levels.drafts()
    text = append(draft, BY_HAND)
    player.click(then)
    assert draft in editor.user_levels.drafts()
    assert draft.read_text() == text


def test_a_level_with_unsaved_changes_is_still_one_level(player, saved):
    draw(player, "stars", (800, 360))
    player.click(Action.PAUSE)
    assert "1 of 1" in player.words
    player.shell.quit()
    player.shell.show(editor := EditorScreen(player.shell, read_level(saved)))
    assert len(editor.draft.level.stars) == 2
    assert editor.draft.undo_stack == [read_level(saved)]
    player.click("save")
    assert editor.user_levels.listed() == [saved]
    assert len(read_level(saved).stars) == 2


def test_a_piece_off_the_field_is_named(player):
    player.shell.show(EditorScreen(player.shell, Level(stars=((900, 721),))))
    player.click("save")
    assert "Not yet: the star at (900, 721) is outside" in player.words
