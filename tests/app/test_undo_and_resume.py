import pytest

from tablebreak.app.menus.main_menu import MainMenuScreen
from tablebreak.scene.actions import Action
from tablebreak.storage.replay_file import read_replay
from tests.player import Player


def play(player, dx=-120, dy=3):
    """A shot, and the AI's reply if there is one."""
    player.shoot(dx, dy)
    player.watch_shot()
    player.tap(Action.HURRY)
    player.wait_until(lambda: player.game.moment.hud.human_to_play and not player.game.shot)


def saved(player):
    player.shell.library.flush()
    return [read_replay(path) for path in player.shell.library.paths()]


def clear_the_table(player):
    player.arrange({0: (100.0, 100.0), 1: (50.0, 50.0)})
    play(player, 20, 20)
    assert player.game.replay.status.over


def test_the_next_run_continues_after_a_shot_that_was_still_rolling(player):
    assert "Continue" not in player.words
    player.shell.change_option("table-break", "keep_table", True)
    game = player.start("table-break", "rookie")
    play(player)
    steps = len(game.replay.steps)
    player.shoot(50, 50)
    player.wait(0.3)
    played = game.replay
    assert game.shot
    assert len(played.steps) == steps + 1
    player.shell.change_option("table-break", "keep_table", False)
    player.shell.close()

    again = Player()
    assert "Continue Table Break" in again.words
    again.router.key_down(Action.CONFIRM)
    assert again.screen.replay == played
    again.wait_until(lambda: again.screen.input.shooting)
    play(again)
    assert saved(again) == [again.screen.replay]
    assert again.screen.state.keep_table
    again.shell.close()


def test_an_unexpected_error_leaves_the_game_saved(player, monkeypatch):
    game = player.start("billiards")
    play(player)
    monkeypatch.setattr(game, "close", lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        player.shell.close()
    assert [read_replay(path) for path in player.shell.library.paths()] == [game.replay]


def test_a_finished_game_is_kept_but_not_offered(player):
    player.start("billiards")
    assert saved(player) == []
    clear_the_table(player)
    player.shell.show(MainMenuScreen(player.shell))
    assert "Continue" not in player.words
    assert len(saved(player)) == 1
    assert player.shell.records.value.lowest == {"billiards": 1}


@pytest.mark.parametrize("size", [(1280, 720), (360, 640)])
def test_undo_takes_back_the_reply_too_and_brings_back_aim_and_power(player, size):
    def click(action):
        if size[0] < 600:
            player.click(Action.PAUSE)
        player.click(action)

    player.shell.size = size
    game = player.start("table-break", "rookie")
    opening = game.checkpoint
    play(player, -200, 40)
    played = game.replay
    assert len(played.steps) >= 2
    player.tap(Action.UP, Action.UP, Action.RIGHT)
    next_strike = game.lined_up

    click(Action.UNDO)
    player.click(Action.UNDO)  # to give up the record
    assert (game.checkpoint, saved(player)[0].steps) == (opening, ())
    assert game.lined_up.aim == pytest.approx(played.steps[0].command.aim, abs=1e-12)
    assert game.lined_up.speed == pytest.approx(played.steps[0].command.speed)
    click(Action.REDO)
    assert game.replay.steps == saved(player)[0].steps == played.steps
    assert game.lined_up.aim == pytest.approx(next_strike.aim, abs=1e-12)
    assert game.lined_up.speed == pytest.approx(next_strike.speed)


def test_undo_stops_a_rolling_shot_and_a_new_shot_ends_redo(player):
    game = player.start("billiards")
    play(player)
    player.shoot(30, 0)
    player.wait(0.3)
    player.tap(Action.UNDO, Action.UNDO)
    assert (game.state.shots, game.shot, game.replay.assisted) == (1, None, True)
    player.tap(Action.UNDO, Action.UNDO)
    assert "nothing to undo" in player.words
    play(player, 30, 10)
    player.tap(Action.REDO)
    assert len(game.replay.steps) == 1


def test_a_game_with_undo_sets_no_record_even_after_it_is_continued(player):
    player.start("billiards")
    player.arrange({0: (100.0, 100.0), 1: (50.0, 50.0)})
    play(player, -8, 0)
    player.tap(Action.UNDO, Action.UNDO)
    player.shell.library.flush()
    player.shell.show(MainMenuScreen(player.shell))
    player.click("continue")
    play(player, 20, 20)
    player.wait(0.3)
    assert "Cleared in 1 shot." in player.words
    assert "best" not in player.words
    assert player.shell.records.value.lowest == {}


def test_undoing_the_end_of_a_game_leaves_its_replay_whole(player):
    game = player.start("billiards")
    clear_the_table(player)
    won = game.replay
    player.tap(Action.UNDO)
    play(player, -8, 0)
    assert {*saved(player)} == {won, game.replay}


def test_slow_motion_shows_the_last_shot_and_returns_to_the_game(player):
    game = player.start("billiards")
    player.tap(Action.SLOW_MOTION)
    assert player.screen is game
    play(player, 10, 0)
    play(player, 8, 0)
    played = game.replay
    player.click(Action.SLOW_MOTION)
    assert player.screen.timeline.shot_at(player.screen.playhead.seconds) == 2
    seconds = player.wait_until(lambda: player.screen is game)
    assert seconds == pytest.approx(4 * (played.steps[-1].seconds - 0.52), abs=0.2)
    assert game.replay == played
