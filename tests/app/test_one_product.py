"""What is learnt at one table holds at the others, and the hints say so."""

import pytest

from tablebreak.games import REGULATION_GAMES
from tablebreak.scene.actions import Action
from tests.replays import recorded

CUE_GAMES = ["table-break", "billiards", *REGULATION_GAMES]


def said(player):
    return player.words.replace(" | ", " ")


def past_the_placing(player, name):
    game = player.start(name, "human")
    if name in REGULATION_GAMES:
        player.arrange(dict(enumerate(game.state.balls)), in_hand=None)
    return game


@pytest.mark.parametrize("name", ["table-break", "billiards"])
def test_a_drag_back_from_the_cue_ball_is_taught_and_shoots(player, name):
    game = past_the_placing(player, name)
    assert "Drag back from the cue ball" in said(player)
    x, y = player.on_screen(game.state.balls[0])
    player.drag((x, y), (x - 150, y))
    assert game.shot.clip.strike.aim == pytest.approx((1, 0))
    assert "Balls are rolling…" in player.words or "Balls moving - wait" in player.words


@pytest.mark.parametrize("name", REGULATION_GAMES)
def test_a_ball_in_hand_is_always_explained(player, name):
    game = player.start(name, "human")
    player.arrange(dict(enumerate(game.state.balls)), shots=40)
    assert "Drag the cue ball to move it" in said(player)


@pytest.mark.parametrize("name", CUE_GAMES)
@pytest.mark.parametrize(
    ("on_gamepad", "advice", "page"),
    [(False, "Space shoots", "Keyboard"), (True, "A shoots", "Gamepad")],
)
def test_the_hint_and_the_card_speak_of_the_device_in_hand(player, name, on_gamepad, advice, page):
    past_the_placing(player, name)
    player.shell.on_gamepad = on_gamepad
    player.tap(Action.CONFIRM)
    assert "Aim and set power with the" in said(player)
    player.tap(Action.UP)
    assert advice in said(player)
    player.tap(Action.HELP)
    assert f"With | {page}" in player.words


def test_the_hint_speaks_of_the_pointer_again_once_it_has_really_moved(player):
    past_the_placing(player, "9-ball")
    player.tap(Action.LEFT)
    for x, on_keys in ((600, True), (610, True), (660, False)):
        player.router.pointer_moved((x, 300))
        assert ("Space shoots" in said(player)) == on_keys


@pytest.mark.parametrize("action", [Action.MUTE, Action.REDO, Action.CLIP, Action.SLOW_MOTION])
def test_a_key_for_something_else_leaves_the_cue_to_the_pointer(player, action):
    player.start("9-ball")
    player.tap(action)
    assert "Drag the cue ball to move it" in said(player)


def test_the_ai_is_not_told_that_you_may_push_out(player):
    game = player.start("9-ball", "rookie")
    balls = {0: (1.0, 0.6), 1: (2.0, 0.6), 9: (2.2, 1.0)}
    player.arrange(balls, in_hand=None, breaking=False, may_push=True, player=1)
    seen = set()
    while not game.shown.steps:
        seen.add(said(player))
        player.wait(0.1)
    assert not any("you may" in words for words in seen)
    for phase in ("AI’s turn: a push out is allowed", "AI is shooting…"):
        assert any(phase in words for words in seen), phase


def test_a_rack_in_play_is_listed_without_a_score_of_nothing(player):
    assert player.start("9-ball").presenter.outcome(recorded("9-ball", 1)) == "Unfinished"


@pytest.mark.parametrize("name", REGULATION_GAMES)
def test_the_drills_lead_to_a_free_table(player, name):
    for control in ("drills", name):
        player.click(control)
    assert player.screen.setup.game == name
    assert "Arrange" in player.words


def test_the_finished_table_names_the_way_on(player):
    player.start("9-ball", "human")
    player.click(Action.PAUSE)
    player.confirm("concede")
    player.click(Action.BACK)
    player.wait(1)
    assert "Click for the figures and a rematch." in player.words
    player.tap(Action.LEFT)
    assert "Press Space for the figures and a rematch." in player.words
    player.tap(Action.CONFIRM)
    player.click("rematch")
    assert player.screen.state.ending is None
