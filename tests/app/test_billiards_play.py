import pytest

from tablebreak.scene.actions import Action
from tablebreak.scene.cue.shapes import Ball, Cue
from tests.player import Player


@pytest.fixture
def game(player):
    return player.start("billiards")


def pot_the_last_ball(player, shots_before):
    player.arrange({0: (500, 200), 9: (500, 80)}, shots=shots_before)
    player.shoot(0, 50)
    player.watch_shot()


def test_the_words(player, game):
    for text in ("Billiards", "Your turn", "Potted | 0 / 15", "Aim and shoot"):
        assert text in player.words
    assert "Drag back from the cue ball to aim & power, release to shoot." in player.words
    player.shoot(-100, 0)
    assert "Balls moving - wait" in player.words


@pytest.mark.parametrize(("drag", "speed"), [(4, None), (6, 48), (100, 800), (400, 2500)])
def test_speed_is_eight_times_the_drag(player, game, drag, speed):
    player.shoot(drag, 0)
    assert (game.shot and game.shot.clip.strike.speed) == pytest.approx(speed)


@pytest.mark.parametrize(("offset", "aims"), [(37, True), (38, False)])
def test_aiming_starts_within_three_radii(player, game, offset, aims):
    player.router.pointer_down(player.on_screen((250, 250 + offset)))
    player.router.pointer_moved(player.on_screen((100, 250)))
    assert any(isinstance(mark, Cue) for mark in player.scene.drawables) == aims


def test_the_cue_grows_with_power_and_never_pokes_the_ball(player, game):
    zoom = game.presenter.camera(game.moment, player.shell.viewport).scale_at((0, 0))
    for drag, length in ((6.25, 202), (312.5, 300)):
        player.pull(drag, 0)
        cue = next(mark for mark in player.scene.drawables if isinstance(mark, Cue))
        assert (cue.butt[0] - cue.tip[0]) / zoom == pytest.approx(length)
        assert cue.tip[0] > player.on_screen((262.5, 250))[0]


def test_potted_balls_lie_in_order_in_the_tray(player, game):
    player.arrange({ball: (100 + 40 * ball, 100) for ball in range(16) if ball not in (12, 3, 8)})
    top = player.on_screen((0, 0))[1]
    tray = [
        mark for mark in player.scene.drawables if isinstance(mark, Ball) and mark.centre[1] < top
    ]
    assert [ball.number for ball in sorted(tray, key=lambda ball: ball.centre)] == [3, 8, 12]
    assert "Potted | 3 / 15" in player.words


def test_a_win_shows_the_shots_keeps_the_best_and_racks_again_on_a_click(player, game):
    pot_the_last_ball(player, 19)
    assert "You win! | Cleared in 20 shots. A new best!" in player.words
    player.click((600, 400))
    assert game.state.shots == 20, "a click meant for the table must not dismiss the result"
    player.wait(0.5)
    player.click((600, 400))
    assert all(game.state.balls)

    pot_the_last_ball(player, 24)
    assert "Cleared in 25 shots. Best so far: 20." in player.words
    player.shell.close()
    assert Player().shell.records.value.lowest == {"billiards": 20}


def test_two_people_take_turns_by_name(player):
    game = player.start("billiards", "human")
    assert "Player 1’s turn" in player.words
    player.shoot(0, 10)
    player.watch_shot()
    assert "Player 2’s turn" in player.words
    player.tap(Action.CONFIRM, Action.CONFIRM)
    assert game.shot
