"""A frame can be given up whenever the pause panel is open."""

import pytest

from tablebreak.games.cue.commands import Choose, Strike
from tablebreak.scene.actions import Action
from tablebreak.storage.replay_check import first_difference
from tablebreak.storage.replay_file import read_replay

MOMENTS = {
    "own turn": lambda game: True,
    "own shot rolling": lambda game: game.shot,
    "AI to choose": lambda game: game.state.choice and not game.shot,
    "AI shooting": lambda game: game.shot and game.shot.clip.command != FOUL and game.state.shots,
}
FOUL = Strike((-1.0, 0.0), 0.2)


def concede_at(player, moment):
    game = player.start("snooker", "rookie")
    if moment != "own turn":
        game.play(FOUL)
    player.wait_until(lambda: MOMENTS[moment](game))
    before = game.replay
    player.click(Action.PAUSE)
    player.confirm("concede")
    return game, before


@pytest.mark.parametrize("moment", MOMENTS)
def test_the_person_loses_at_once_and_it_is_saved_and_can_be_undone(player, moment):
    game, before = concede_at(player, moment)
    player.wait(3)
    assert "AI wins the frame | You conceded." in player.words
    assert game.replay.steps[:-1] == before.steps
    assert player.shell.records.value.tallies["snooker"].against["rookie"].lost == 1
    player.shell.library.flush()
    saved = read_replay(player.shell.library.paths()[0])
    assert (saved, first_difference(saved)) == (game.replay, None)
    player.router.key_down(Action.UNDO)
    assert game.replay.steps == before.steps


def test_what_the_ai_had_decided_is_not_played_in_the_next_frame(player):
    player.shell.change_option("snooker", "best_of", 3)
    game, before = concede_at(player, "AI to choose")
    player.click("next-frame")
    player.wait_until(lambda: len(game.replay.steps) == len(before.steps) + 3)
    assert not isinstance(game.replay.steps[-1].command, Choose)


def test_conceding_asks_first_and_a_stray_confirm_cancels(player):
    game = player.start("snooker", "rookie")
    player.tap(Action.PAUSE)
    player.click("concede")
    player.tap(Action.CONFIRM)
    assert (player.screen, game.state.ending) == (game, None)
