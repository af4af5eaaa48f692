"""No key, file or menu loses a game, and no help costs a record unannounced."""

from pathlib import Path

import pytest

from tablebreak.app import routes
from tablebreak.scene.actions import Action
from tablebreak.scene.menus.main_menu import options_control
from tablebreak.storage.library import MAX_UNLISTED
from tablebreak.storage.replay_file import write_replay
from tests.waiting import until

SAMPLES = Path(__file__).parents[1] / "storage" / "samples"
WAYS_OUT = {
    "N": lambda player: player.tap(Action.RESTART),
    "N twice": lambda player: player.tap(Action.RESTART, Action.RESTART),
    "New game": lambda player: (player.click(Action.PAUSE), player.click("restart-game")),
    "a position": lambda player: player.router.file_dropped(SAMPLES / "9-ball.toml"),
    "a level": lambda player: player.router.file_dropped(SAMPLES / "home/levels/caf-1.toml"),
}


def begin(player, name, opponent="human"):
    game = player.start(name, opponent)
    player.strike(90, game.presenter.game.speed(0.02))
    return game


@pytest.mark.parametrize("way", WAYS_OUT)
@pytest.mark.parametrize("name", ["table-break", "snooker"])
def test_undo_brings_back_a_game_that_was_left(player, name, way):
    game = begin(player, name)
    played = game.replay
    WAYS_OUT[way](player)
    player.wait()
    assert f"You left a game of {game.title}. Undo brings it back." in player.words
    player.tap(Action.UNDO)
    assert player.screen.replay == played
    assert "You left" not in player.words
    player.shell.library.flush()
    assert len(player.shell.library.paths()) == 1


def test_a_pointer_finds_the_way_back_until_a_shot_is_played(player):
    played = begin(player, "billiards").replay
    player.click(Action.RESTART)
    player.click(Action.UNDO)
    assert player.screen.replay == played
    player.click(Action.RESTART)
    player.click(Action.PAUSE)
    assert "Undo: back to Billiards" in player.words
    player.click(Action.BACK)
    player.strike(90, 30)
    player.tap(Action.UNDO, Action.UNDO)
    assert player.screen.replay.steps == ()


def test_a_practice_layout_comes_back_too(player):
    player.router.file_dropped(SAMPLES / "9-ball.toml")
    layout = player.screen.state
    player.tap(Action.RESTART)
    assert player.screen.state != layout
    player.tap(Action.UNDO)
    assert player.screen.state == layout


def test_a_fresh_rack_is_left_without_a_word(player):
    player.start("billiards")
    player.tap(Action.RESTART)
    assert "You left" not in player.words


def test_a_shot_stands_if_the_menu_is_opened_while_it_rolls(player):
    game = player.start("billiards")
    player.shoot(-100, 0)
    player.click(Action.PAUSE)
    assert game.shot
    player.click("menu")
    player.click("continue")
    assert player.screen.state.shots == 1


def test_one_press_continues_any_unfinished_game_the_last_played_first(player):
    first = begin(player, "billiards").replay
    player.shell.go(routes.MainMenu())
    assert "Unfinished" not in player.words
    second = begin(player, "table-break").replay
    for place, replay in enumerate((second, first)):
        player.shell.go(routes.MainMenu())
        player.click("unfinished")
        player.click(f"open {place}")
        assert player.screen.replay == replay


def test_the_list_finds_every_unfinished_file(player):
    replay, library = begin(player, "billiards").replay, player.shell.library
    library.flush()
    for number in range(MAX_UNLISTED + 5):
        write_replay(library.folder / f"copy-billiards-{number}.json", replay)
    player.shell.go(routes.ReplayMenu(unfinished=True))
    until(lambda: player.wait() or f"CONTINUE | {MAX_UNLISTED + 6}" in player.words)


def test_the_opponents_level_is_offered_only_against_the_ai(player):
    player.click(options_control("snooker"))
    place = player.control("versus").rect
    assert player.control("opponent")
    player.click("versus")
    assert "Two players | Opponent level | –" in player.words
    assert "opponent" not in {control.name for control in player.scene.controls}
    assert player.control("versus").rect == place


@pytest.mark.parametrize("action", [Action.HINT, Action.UNDO])
def test_help_asks_once_before_it_costs_the_record(player, action):
    game = begin(player, "billiards", "none")
    played = game.replay
    player.tap(action)
    assert "set no record" in player.words
    player.tap(Action.BACK)
    assert (game.replay, game.coach.hinting) == (played, False)
    player.tap(action, action)
    assert game.replay.assisted
    player.tap(action)
    assert player.screen is game


@pytest.mark.parametrize("action", [Action.HINT, Action.UNDO])
@pytest.mark.parametrize(("name", "opponent"), [("billiards", "human"), ("9-ball", "none")])
def test_a_game_that_never_counts_says_nothing_of_records(player, name, opponent, action):
    game = begin(player, name, opponent)
    player.tap(action)
    assert game.replay.assisted
    assert "record" not in player.words


def test_continue_offers_the_game_that_undo_brought_back(player):
    played = begin(player, "snooker").replay
    player.tap(Action.RESTART, Action.MOVE_BALL, Action.UP, Action.CONFIRM, Action.UNDO)
    player.shell.library.flush()
    assert player.shell.library.unfinished().replay == played


def test_undo_does_not_leave_a_layout_that_has_since_been_arranged(player):
    table = player.start("9-ball", "none")
    for actions in ((), (Action.RESTART,)):
        player.tap(*actions, Action.ARRANGE, Action.UP, Action.CONFIRM)
    arranged = table.state
    player.tap(Action.UNDO)
    assert player.screen.state == arranged
