"""What players fairly expect of every cue game, whatever they press and whenever they press it."""

import numpy as np
import pytest

from tablebreak.ai.search.pots import direct_shot
from tablebreak.games import CUE_GAMES
from tablebreak.games.cue.commands import Call, Strike
from tablebreak.scene.actions import Action
from tablebreak.scene.cue.shapes import Ball
from tests.player import Player, flattened

MID_RACK = {"in_hand": None, "breaking": False, "shots": 6}
BLACK = 21


def is_yours(game):
    return not (game.shot or game.ai_to_play)


def roll(game, power=0.3):
    game.play(Strike((0.0, 1.0), game.presenter.game.speed(power)))


@pytest.mark.parametrize(
    ("name", "last", "changes", "said"),
    [
        ("8-ball", 8, MID_RACK | {"solids": 0}, "Player 1 fouled while potting the 8."),
        (
            "snooker",
            BLACK,
            {"in_hand": None, "target": "black", "scores": (50, 46)},
            "Player 1 potted the cue ball",
        ),
    ],
)
def test_a_late_foul_on_the_last_ball_loses_and_is_explained(player, name, last, changes, said):
    game = player.start(name, "human")
    middle = game.presenter.game.table.length / 2
    player.arrange({0: (middle, 0.5), last: (middle, 0.25)}, **changes)
    game.play(Strike((0.0, -1.0), 1.3, top=0.45, call=Call(8, 1) if last == 8 else None))
    player.wait_until(lambda: game.moment.table.balls[last] is None)
    assert game.moment.table.balls[0], "it is still following"
    while game.shot:
        assert "wins" not in player.words or game.moment.table.balls[0] is None
        player.wait(0.1)
    assert "Player 2 wins" in player.words
    assert said in player.words


@pytest.mark.parametrize("name", ["snooker", "9-ball"])
def test_a_shot_tried_while_placing_is_not_played_and_the_screen_says_what_is_due(player, name):
    game = player.start(name, "human")
    player.click(Action.MOVE_BALL)
    assert "ball in hand" in player.words
    assert "where the cue ball should go" in player.words
    player.drag(player.on_screen((2.0, 0.6)), player.on_screen((1.5, 0.6)))
    assert (game.shot, game.state.shots) == (None, 0)


@pytest.mark.parametrize("wanted", [(2.0, 0.6), (2.56, 1.29), (1.27, -0.03)])
def test_a_ball_in_hand_anywhere_still_keeps_off_balls_and_out_of_pockets(player, wanted):
    game = player.start("9-ball", "human")
    player.arrange({0: (1.0, 0.6), 1: (2.0, 0.6), 9: (0.3, 0.3)}, in_hand="table", breaking=False)
    player.drag(player.on_screen((1.0, 0.6)), player.on_screen(wanted))
    rules, place = game.presenter.game, game.state.balls[0]
    assert rules.on_the_bed(0, place)
    assert not rules.overlapped(game.state.balls, 0, place)
    assert 0.01 < np.linalg.norm(np.subtract(place, wanted)) < 0.15


@pytest.mark.parametrize("name", CUE_GAMES)
def test_neither_meddling_nor_skipping_changes_the_ais_visit(name):
    def meddle(player):
        player.router.pointer_down(player.on_screen(player.screen.state.balls[0]))
        player.router.pointer_up((5, 200))
        for key in (Action.UP, Action.CONFIRM, Action.SPIN, Action.MOVE_BALL, Action.CALL):
            player.router.key_down(key)
            player.router.key_up(key)

    def visit(meanwhile):
        player = Player((640, 360))
        game = player.start(name, "amateur")
        unit = game.presenter.game.table.length / 10
        places = {0: (5 * unit, 2 * unit), 1: (1.1 * unit, 0.9 * unit), 2: (9 * unit, 0.9 * unit)}
        last = 8 if name == "8-ball" else len(game.state.balls) - 1
        places[last] = ((9 if last == BLACK else 7) * unit, 4 * unit)
        fields = {key: value for key, value in MID_RACK.items() if hasattr(game.state, key)}
        player.arrange(places, **fields)
        roll(game, 0.02)
        while not is_yours(game):
            meanwhile(player)
            player.router.update(0.25)
        player.wait(0.3)
        player.shell.close()
        assert game.state.shots > 7
        return game.replay.steps

    watched = visit(lambda player: None)
    assert visit(meddle) == watched
    assert visit(lambda player: player.router.key_down(Action.HURRY)) == watched


@pytest.mark.parametrize("name", ["snooker", "9-ball"])
@pytest.mark.parametrize("steps", [0, 1, 2], ids=["rolling", "AI thinking", "AI under way"])
def test_a_new_game_leaves_nothing_of_a_regulation_frame(player, name, steps):
    game = player.start(name, "rookie")
    roll(game, 0.05)
    player.wait(0.3)
    player.wait_until(lambda: len(game.shown.steps) == steps)
    player.tap(Action.RESTART)
    player.wait(3)
    assert (game.replay.steps, game.shot) == ((), None)
    assert game.state == game.presenter.game.start(game.setup)


def test_undo_takes_back_a_pots_points_and_the_turn(player):
    game = player.start("table-break", "human")
    player.arrange({0: (450, 150), 1: (450, 80), BLACK: (760, 235)}, scores=(5, 3))
    before, words = game.state, "Player 1 | 5 | Player 2 | 3 | Player 1’s turn | Target: | Red"
    player.shoot(0, 60)
    player.wait(10)
    assert (game.state.scores, game.state.player) == ((6, 3), 1)
    player.click(Action.UNDO)
    assert game.state == before
    assert words in player.words


@pytest.mark.parametrize("name", ["billiards", "9-ball"])
def test_a_whole_rack_is_played_with_one_button(player, name):
    game, player.frame = player.start(name, "amateur"), 0.25
    rules = game.presenter.game
    while not game.shown.status.over:
        assert len(game.replay.steps) < 200
        if not is_yours(game):
            player.click(Action.HURRY)
            player.wait_until(lambda: is_yours(game))
        elif choice := rules.due(game.state).choice:
            player.click(choice.options[0])
        else:
            pull = direct_shot(rules, game.state).aim[:, 0] * rules.table.length / 5
            ball = np.array(game.state.balls[0])
            if game.presenter.drag:
                player.drag(player.on_screen(tuple(ball)), player.on_screen(tuple(ball - pull)))
            else:
                player.click(player.on_screen(tuple(ball + pull / 5)))
                player.pull_slider(0.6)
            assert game.shot
    assert "win" in player.words


@pytest.mark.parametrize("size", [(360, 640), (2560, 400)])
def test_after_a_resize_mid_shot_balls_are_round_and_buttons_are_where_drawn(
    player, photograph, size
):
    game = player.start("billiards")
    player.arrange({0: (500, 250), 1: (100, 100)})
    roll(game, 0.05)
    player.wait(0.5)
    player.shell.size = size
    player.wait()
    scene = player.scene
    (x, y), radius = next(
        (m.centre, m.radius) for m in scene.drawables if isinstance(m, Ball) and not m.number
    )
    near = photograph(scene)[tuple(slice(int(c - 2 * radius), int(c + 2 * radius)) for c in (y, x))]
    rows, columns = np.nonzero(near[..., 0] > 70)  # the cloth has no red in it
    assert np.ptp(rows) == pytest.approx(np.ptp(columns), abs=1)
    assert np.ptp(rows) == pytest.approx(2 * radius, abs=2)
    label = next(m for m in flattened(scene.drawables) if getattr(m, "text", "") == "Menu")
    player.click((label.origin[0] + 2, label.origin[1] - 2))
    assert "Paused" in player.words
