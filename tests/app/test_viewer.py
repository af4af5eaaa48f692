import math

import pytest

from tablebreak.app.menus.main_menu import MainMenuScreen
from tablebreak.scene.actions import Action
from tablebreak.scene.replays.playback_bar import bar_layout
from tablebreak.scene.shapes import Stroke
from tablebreak.storage import library
from tablebreak.storage.replay_file import read_replay
from tests.replays import open_list, open_viewer, recorded, shelved


def test_it_plays_at_each_speed_and_stops_at_the_end(player):
    head = open_viewer(player, recorded(steps=1)).playhead
    for key, taps, speed in ((Action.DOWN, 9, 0.1), (Action.UP, 9, 8.0)):
        player.tap(*[key] * taps)
        head.seek(0.0)
        player.wait(0.2)
        assert head.seconds == pytest.approx(0.2 * speed)
    player.wait_until(lambda: not head.playing)
    assert head.seconds == head.timeline.duration
    player.click("toggle")
    assert head.playing
    assert head.seconds < 1.0


def test_stepping_by_shot_and_by_frame_goes_both_ways(player):
    head = open_viewer(player).playhead
    shots = head.timeline.shots
    player.tap(Action.CONFIRM, Action.NEXT, Action.NEXT)
    assert head.seconds == shots[2]
    player.tap(Action.RIGHT, Action.RIGHT, Action.RIGHT, Action.LEFT)
    assert head.seconds == pytest.approx(shots[2] + 2 / 60)
    player.click(Action.PREVIOUS)
    assert head.seconds == shots[2]
    player.click(Action.PREVIOUS)
    assert head.seconds == shots[1]
    player.tap(*[Action.NEXT] * 9)
    assert head.seconds == head.timeline.duration


def test_the_playhead_follows_a_drag_both_ways(player):
    head, layout = open_viewer(player).playhead, bar_layout(player.shell.viewport)
    y = player.control("timeline").rect.centre[1]
    player.router.pointer_down((layout.x_of(0.5), y))
    for share in (0.8, 0.3):
        player.router.pointer_moved((layout.x_of(share), y))
        player.wait(0.2)
        assert head.seconds == pytest.approx(share * head.timeline.duration)


@pytest.mark.parametrize("game", ["table-break", "9-ball"])
def test_trails_end_at_the_balls_whichever_way_time_has_gone(player, game):
    viewer = open_viewer(player, recorded(game, 2))
    start = viewer.timeline.shots[0]

    def strokes(seconds):
        viewer.playhead.seek(start + seconds)
        drawables = viewer.picture(player.shell.viewport, 600).drawables
        return [mark for mark in drawables if isinstance(mark, Stroke)], drawables

    assert strokes(1.5)[0] == []
    player.click(Action.TRAILS)
    early, drawables = strokes(1.5)
    cue_ball = next(mark for mark in drawables if type(mark).__name__ == "Ball" and mark.radius > 5)
    assert min(math.dist(stroke.end, cue_ball.centre) for stroke in early) < 1.0
    assert len(strokes(2.5)[0]) >= len(early)
    assert strokes(1.5)[0] == early


def test_playing_on_takes_the_seat_and_leaves_the_replay_alone(player):
    viewer = open_viewer(player)
    viewer.playhead.seek(viewer.timeline.shots[3] + 1.0)
    player.click("play-on")
    game = player.screen
    assert game.checkpoint == recorded().checkpoint(3)
    assert game.moment.hud.human_to_play
    assert game.replay.assisted
    player.shoot(20, 0)
    player.watch_shot()
    player.shell.library.flush()
    assert {*map(read_replay, player.shell.library.paths())} == {game.replay, recorded()}


def test_a_dropped_file_leaves_the_game_untouched(player, tmp_path):
    game = player.start("billiards")
    before = game.replay
    (tmp_path / "notes.json").write_text("{}")
    player.router.file_dropped(tmp_path / "notes.json")
    player.wait(0.2)
    assert player.screen is game
    assert "notes.json: " in player.words
    open_viewer(player)
    open_viewer(player)
    player.tap(Action.BACK)
    assert (player.screen, game.replay) == (game, before)


def test_leaving_a_replay_that_was_opened_alone_shows_the_menu(player):
    player.shell.show(open_viewer(player))
    player.tap(Action.BACK)
    assert isinstance(player.screen, MainMenuScreen)


def test_the_list_reads_only_the_files_on_its_page(player, monkeypatch):
    read = []
    monkeypatch.setattr(library, "read_replay", lambda path: read.append(path) or recorded())
    open_list(player, 200)
    assert "200" in player.words
    assert len(set(read)) == player.words.count("Unfinished") == 12
    track = player.control("page").rect
    player.click((track.right - 1, track.centre[1]))
    player.wait(1.0)
    assert "17 / 17" in player.words
    assert len(set(read)) == 20


def test_the_list_filters_opens_and_deletes_only_when_asked_twice(player):
    other = shelved(player, 1, recorded("billiards", 2))
    open_list(player, 2)
    player.tap(Action.NEXT_CONTROL)
    player.screen.adjust("kind", 2)
    player.wait(0.2)
    assert "Table Break" not in player.words
    player.click("open 0")
    assert player.screen.replay == recorded("billiards", 2)
    player.click(Action.BACK)
    player.click("delete 0")
    player.tap(Action.CONFIRM)
    assert other.exists()
    player.click("delete 0")
    player.click("delete")
    assert not other.exists()
    assert len(player.shell.library.paths()) == 2


def test_an_unreadable_file_is_listed_explained_and_left_alone(player):
    path = shelved(player)
    path.write_bytes(cut := path.read_bytes()[:900])
    player.click("replays")
    player.wait(0.2)
    player.click("open 0")
    player.wait(0.2)
    assert "cut off" in player.words.replace(" | ", " ")
    assert path.read_bytes() == cut


@pytest.mark.parametrize("way_in", [open_list, open_viewer])
def test_a_window_with_no_room_can_still_be_drawn(player, photograph, way_in):
    way_in(player)
    for size in ((1, 1), (800, 1), (1, 800)):
        player.shell.size = size
        player.wait()
        assert photograph(player.scene).shape == (size[1], size[0], 3)
