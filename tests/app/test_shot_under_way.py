"""Between a strike and the balls stopping: what counts, what is shown, and what a frame costs."""

import math

import pytest

from tablebreak.app import routes
from tablebreak.app.menus.crash_screen import recover
from tablebreak.app.menus.unsaved import can_quit
from tablebreak.games import CUE_GAMES
from tablebreak.games.cue.commands import Call, Strike
from tablebreak.physics.engine import Engine
from tablebreak.scene.actions import Action
from tablebreak.scene.cue.moment import Phase
from tablebreak.storage.records import Results
from tablebreak.storage.replay_file import read_replay

DIAGONAL = (math.sqrt(0.5),) * 2
POT, FOUL = Strike(DIAGONAL, 1.6, top=-0.3), Strike((-1.0, 0.0), 0.5)
ENDINGS = {"win": (POT, Results(won=1)), "third foul": (FOUL, Results(lost=1))}


def over_a_pocket(player, ball=9, game="9-ball", opponent="rookie", others=(), **changes):
    screen = player.start(game, opponent)
    x, y = screen.presenter.game.table.high
    balls = {0: (x - 0.5, y - 0.5), ball: (x - 0.2, y - 0.2), **dict(others)}
    player.arrange(balls, in_hand=None, breaking=False, **changes)
    return screen


def break_off(screen):
    (x, y), (bx, by) = screen.state.balls[:2]
    length = math.hypot(bx - x, by - y)
    screen.play(Strike(((bx - x) / length, (by - y) / length), screen.presenter.game.speed(1.0)))


def on_disk(player):
    player.shell.library.flush()
    return [read_replay(path) for path in player.shell.library.paths()]


def results(player):
    return [stats.against["rookie"] for stats in player.shell.records.value.tallies.values()]


@pytest.mark.parametrize("opponent", ["human", "none"])
@pytest.mark.parametrize("name", CUE_GAMES)
def test_no_frame_simulates_a_whole_break(player, monkeypatch, name, opponent):
    screen, player.frame = player.start(name, opponent), 1 / 60
    player.shell.notices.say("A notice makes the screen work out where it may go.")
    monkeypatch.setattr(player.shell.worker, "answer", lambda: None)  # it has its own process
    steps, step = [0], Engine.step

    def counted(engine):
        steps[-1] += 1
        return step(engine)

    monkeypatch.setattr(Engine, "step", counted)
    break_off(screen)
    for _ in range(60):
        player.wait()
        steps.append(0)
    assert 0 < max(steps) <= sum(steps) / 3


def test_a_break_is_saved_while_it_still_rolls(player):
    screen, player.frame = player.start("8-ball", "human"), 1 / 60
    break_off(screen)
    player.wait(1.0)
    assert screen.shot
    assert [replay.last.state.shots for replay in on_disk(player)] == [1]


WAYS_OUT = {
    "pause": lambda player: player.router.key_down(Action.PAUSE),
    "restart": lambda player: player.router.key_down(Action.RESTART),
    "menu": lambda player: player.shell.go(routes.MainMenu()),
    "close the window": lambda player: can_quit(player.shell),
    "end the process": lambda player: player.shell.close(),
    "crash": lambda player: recover(player.shell, RuntimeError()),
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_a_losing_shot_cannot_be_escaped_in_the_frame_that_it_is_struck(player, way):
    over_a_pocket(player, fouls=(2, 0)).play(FOUL)
    WAYS_OUT[way](player)
    player.shell.library.close()
    assert [read_replay(path).status.winner for path in player.shell.library.paths()] == [1]
    assert results(player) == [Results(lost=1)]


def test_the_menu_offers_a_game_that_was_left_as_its_first_shot_was_struck(player):
    break_off(player.start("8-ball", "human"))
    player.shell.go(routes.MainMenu())
    assert "Continue" in player.words


@pytest.mark.parametrize("struck", [False, True])
def test_the_ais_shot_counts_from_when_it_is_struck(player, struck):
    screen = over_a_pocket(player, opponent="pro")
    screen.play(FOUL)
    player.watch_shot()
    player.wait_until(lambda: screen.shot and isinstance(screen.shot.clip.command, Strike))
    player.wait(0.7 if struck else 0.4)
    assert screen.moment.hud.phase is (Phase.SHOOTING if struck else Phase.WAITING)
    assert screen.shot.clip.ruled.ending.winner == 1
    player.click(Action.PAUSE)
    player.click("menu")
    assert bool(player.shell.records.value.tallies) == struck
    assert ("Continue" in player.words) != struck


@pytest.mark.parametrize("best_of", [1, 3])
def test_pausing_gives_no_result_away_and_conceding_then_shows_it(player, best_of):
    screen = over_a_pocket(player, best_of=best_of)
    screen.play(POT)
    player.click(Action.PAUSE)
    assert "Re-rack | Concede" in player.words
    player.confirm("concede")
    assert "You potted the 9." in player.words
    assert len(screen.replay.steps) == 1


@pytest.mark.parametrize("seen", [False, True])
@pytest.mark.parametrize("ending", ENDINGS)
def test_undoing_the_last_shot_leaves_the_result_and_says_so(player, ending, seen):
    strike, result = ENDINGS[ending]
    screen = over_a_pocket(player, fouls=(2, 0))
    screen.play(strike)
    if seen:
        player.watch_shot()
    player.tap(Action.UNDO)
    assert "That game is over, and it stands." in player.words
    assert (screen.replay.steps, results(player)) == ((), [result])
    assert [replay.status.over for replay in on_disk(player)] == [True]
    screen.play(POT)
    player.watch_shot()
    assert results(player) == [result]


def test_a_shot_that_is_abandoned_to_arrange_cannot_be_redone(player):
    screen = over_a_pocket(player, 3, opponent="none", others={9: (0.5, 0.3)})
    before = screen.state
    screen.play(POT)
    player.tap(Action.ARRANGE, Action.REDO)
    assert screen.arranging
    assert screen.state == before


@pytest.mark.parametrize("opponent", ["none", "human"])
def test_a_missed_call_ends_the_turn_only_if_there_is_an_opponent(player, opponent):
    screen = over_a_pocket(player, 3, "10-ball", opponent, {10: (0.5, 0.3)})
    screen.play(Strike(DIAGONAL, 1.6, top=-0.3, call=Call(3, 0)))
    player.watch_shot()
    caption = screen.presenter.commentary(screen.moment.hud).latest()
    assert "had called another pocket" in caption
    assert ("turn ends" in caption) == bool(screen.state.choice) == (opponent == "human")


def test_a_policy_without_hints_gives_none(player):
    screen = over_a_pocket(player)
    screen.match.policy = screen.match.policy._replace(hints=False)
    player.tap(Action.HINT)
    assert "no hints" in player.words
    assert not (screen.coach.hinting)
    assert not (screen.replay.assisted)


def test_a_policy_without_restarts_holds_for_every_control(player):
    screen = over_a_pocket(player)
    match = screen.match
    match.policy = match.policy._replace(restarts=False)
    screen.play(POT)
    player.watch_shot()
    player.wait(1.0)
    player.tap(Action.RESTART, Action.CONFIRM)
    player.click(player.on_screen((0.3, 0.3)))
    assert screen.match is match
