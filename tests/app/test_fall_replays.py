"""Vector Fall gets its replays from the code that the cue games use."""

import pytest
from pyglet.window import key

from tablebreak.app.menus.main_menu import MainMenuScreen
from tablebreak.app.system import keys
from tablebreak.scene.actions import Action
from tablebreak.storage.replay_check import first_difference
from tablebreak.storage.replay_file import read_replay
from tests.fall.winning import CLICKS, click_through
from tests.player import words_in


def fly(player, clicks):
    player.frame = 1 / 20
    game = player.start("vector-fall")
    click_through(player, clicks)
    player.wait_until(lambda: game.state.run)
    return game


def kept(player):
    player.shell.library.flush()
    return [read_replay(path) for path in player.shell.library.paths()]


def test_a_lost_run_is_kept_only_on_request_and_never_continued(player):
    game = fly(player, CLICKS[:6])
    assert kept(player) == []
    player.tap(Action.UNDO)
    assert game.state.run
    player.tap(Action.PAUSE)
    player.click("keep")
    assert kept(player) == [game.replay]
    player.shell.show(MainMenuScreen(player.shell))
    assert "Continue" not in player.words


def test_a_won_run_is_kept_listed_stepped_through_and_taken_over(player):
    game = fly(player, CLICKS)
    (replay,) = kept(player)
    assert (replay.status.winner, first_difference(replay)) == (0, None)
    player.shell.show(MainMenuScreen(player.shell))
    player.click("replays")
    player.wait()
    assert f"Won in {game.state.ending.seconds:.2f} s" in player.words
    player.click("open 0")
    player.tap(Action.CONFIRM, *[Action.NEXT] * 5, Action.RIGHT)
    assert "Stars: 5 / 12" in player.words
    assert "Restart" not in player.words
    seconds = player.screen.playhead.seconds

    player.shell.records.update(lambda records: type(records)())
    player.click("play-on")
    again = player.screen
    assert again.flight.path == game.flight.path[: len(again.flight.path)]
    assert again.moment.seconds == pytest.approx(seconds, abs=0.01)
    again.steer(again.flight.steers[-1][1], "pointer")
    for tick, degrees in game.flight.steers[len(again.flight.steers) - 1 :][:8]:
        again.update(tick / 120 - again.moment.seconds)
        again.steer(degrees, "pointer")
    assert len(again.flight.taken) > 5
    assert player.shell.records.value.highest == {}


def test_slow_motion_shows_how_a_run_ended(player):
    game = fly(player, CLICKS[:20])
    keys.press(player.router, key.T, 0)
    player.wait()
    assert player.screen.playhead.seconds == pytest.approx(game.state.ending.seconds - 2, abs=0.05)


def test_r_retries_here_and_replays_at_a_table(player):
    game = fly(player, CLICKS[:6])
    keys.press(player.router, key.R, 0)
    keys.release(player.router, key.R)
    assert (player.screen, game.flight.steers, player.shell.held) == (game, [], {})
    player.start("billiards")
    keys.press(player.router, key.R, 0)
    player.wait(0.2)
    assert "no shot to replay" in player.words


def test_a_clip_of_a_flight_goes_as_far_as_the_flight_has(player):
    game = fly(player, CLICKS[:2])
    player.tap(Action.RESTART)
    click_through(player, CLICKS[:8])
    state = game.clip_request().played().last.state
    assert state.ending.cut_short
    assert state.run.flight(state.level).path == game.flight.path


@pytest.mark.parametrize("retry", [(), (Action.RESTART,) * 2])
def test_an_abandoned_flight_is_kept_on_request_as_far_as_it_went(player, retry):
    player.frame = 1 / 20
    game = player.start("vector-fall")
    click_through(player, CLICKS[:8])
    path = list(game.flight.path)
    for action in (*retry, Action.PAUSE):
        player.router.key_down(action)
        player.router.key_up(action)
    player.wait()
    player.click("keep")
    (replay,) = kept(player)
    state = replay.last.state
    assert (state.run.flight(state.level).path, first_difference(replay)) == (path, None)
    assert not game.can_keep
    assert not game.state.run
    assert "Run unfinished" in words_in(
        game.presenter.still(replay.setup, replay.last, player.shell.viewport)
    )
