"""Table Break as a person meets it."""

import math

import pytest

from tablebreak.games.arcade.table_break import SPOTS
from tablebreak.scene.actions import Action
from tablebreak.scene.cue.playback.strike_clip import IMPACT, RELEASE
from tablebreak.scene.cue.shapes import Cue
from tablebreak.scene.geometry import Rect
from tablebreak.scene.shapes import Glow, Stroke
from tests.player import Player

RED, BLUE, BLACK = 1, 19, 21


@pytest.fixture
def game(player):
    player.shell.desktop = lambda: Rect(-3000, -3000, 8000, 8000)
    return player.start("table-break", "rookie")


def test_the_opening_screen_says_it_all(player, game):
    for text in (
        "TABLE BREAK | A POCKET-SIZED SNOOKER TABLE",
        "You | 0 | AI | 0 | Your turn | Target: | Red | Reds | 15 | Power | New rack",
        "| 0% |",
        "Drag back from the cue ball, then release to shoot",
    ):
        assert text in player.words


def test_the_words_follow_a_turn_each(player, game):
    player.shoot(-60, -60)
    assert "Balls are rolling…" in player.words
    player.watch_shot()
    assert "AI thinking…" in player.words
    assert "Your break is over — AI is lining up…" in player.words
    assert player.wait_until(lambda: "AI turn" in player.words) == pytest.approx(0.75, abs=0.07)
    assert "AI is shooting…" in player.words
    player.watch_shot()
    assert "Your turn — drag back and release" in player.words
    assert (game.state.shots, game.state.player) == (2, 0)


@pytest.mark.parametrize(
    ("drag", "percent", "speed"), [(300, 50, 430), (600, 100, 680), (900, 100, 680), (30, 5, 135)]
)
def test_a_drag_sets_power_and_direction(player, game, drag, percent, speed):
    pointer = player.pull(-0.6 * drag, 0.8 * drag)
    assert f"| {percent}% |" in player.words
    assert {Cue, Glow} <= {type(mark) for mark in player.scene.drawables}
    assert any(isinstance(mark, Stroke) and mark.dash for mark in player.scene.drawables)
    player.router.pointer_up(pointer)
    strike = game.shot.clip.strike
    assert (*strike.aim, strike.speed) == pytest.approx((0.6, -0.8, speed))


def test_full_power_comes_at_the_screens_edge_if_that_is_nearer(player):
    game = player.start("table-break")
    x, y = player.on_screen(SPOTS[0])
    player.router.pointer_down((x + 200, y + 100))
    player.router.pointer_up((0, y))
    assert game.shot.clip.strike.speed == 680


@pytest.mark.parametrize(
    "cancel",
    [
        lambda player: player.tap(Action.BACK),
        lambda player: player.router.cancel(),
        lambda player: player.router.focus_lost(),
        lambda player: player.tap(Action.HELP, Action.HELP),
    ],
    ids=["escape", "right click", "focus", "another screen"],
)
def test_a_cancelled_drag_does_not_shoot(player, game, cancel):
    pointer = player.pull(-100, 0)
    cancel(player)
    player.router.pointer_up(pointer)
    assert (player.screen, game.shot) == (game, None)
    assert "| 0% |" in player.words


def test_neither_a_stray_click_nor_a_return_to_the_ball_shoots(player, game):
    player.click(player.on_screen((600, 100)))
    player.pull(-100, 0)
    player.router.pointer_up(player.on_screen((170, 235)))
    assert game.shot is None


def test_nothing_fires_or_queues_out_of_turn(player, game):
    player.shoot(-60, -60)
    while len(game.shown.steps) < 2:
        player.router.pointer_up(player.pull(-200, 0))
        player.pull(-200, 0)
        player.router.key_down(Action.CONFIRM)
        player.wait(0.1)
    player.router.pointer_up((5, 5))
    player.wait(2)
    assert (game.state.shots, game.shot) == (2, None)


@pytest.mark.parametrize(
    "seconds", [0.3, 0.9, 1.5, 3.0], ids=["rolling", "respawn due", "AI thinking", "AI shooting"]
)
def test_new_rack_leaves_nothing_over(player, game, seconds):
    player.arrange({0: (450, 150), RED: (700, 300)}, scores=(5, 3))
    player.shoot(0, 60)
    player.wait(seconds)
    player.click(Action.RESTART)
    player.wait(3)
    assert (game.state.balls, game.state.shots, game.shot) == (SPOTS, 0, None)
    assert "You | 0 | AI | 0 | Your turn | Target: | Red | Reds | 15" in player.words
    assert "| 0% |" in player.words


def test_a_scratch_returns_the_cue_ball_half_a_second_later(player, game):
    player.arrange({0: (450, 150), RED: (700, 300)})
    player.shoot(0, 60)
    player.wait_until(lambda: game.moment.table.balls[0] is None)
    assert player.wait_until(lambda: game.moment.table.balls[0]) == pytest.approx(0.5, abs=0.05)
    player.watch_shot()
    assert game.state.balls[0] == (180, 235)
    assert "Cue ball scratched — placed back on the baulk line" in player.words


def test_reds_are_counted_as_they_drop_but_scored_only_at_rest(player, game):
    player.arrange({0: (452, 150), RED: (450, 80), 2: (700, 300), BLACK: SPOTS[BLACK]})
    player.shoot(0, 100)
    player.wait_until(lambda: game.moment.table.balls[RED] is None)
    assert "You | 0 |" in player.words
    assert "Reds | 1 |" in player.words
    player.watch_shot()
    for text in ("You | 1 |", "Target: | Color", "You potted a red (+1)."):
        assert text in player.words


def test_an_empty_table_gives_the_result_and_waits(player, game):
    player.arrange({0: (450, 150), BLACK: (450, 80)}, target="black", scores=(30, 35))
    player.shoot(0, 60)
    player.wait(10)
    player.shoot(100, 0)
    assert "You win, 37–35 | You | AI | Score | 37 | 35" in player.words
    assert "Table cleared — You win, 37–35" in player.words
    assert "None" not in player.words
    assert (game.state.shots, game.shot) == (1, None)


def test_a_full_power_shot_is_seen_to_roll_to_a_halt_within_six_seconds(game):
    for angle in range(1, 180, 9):
        game.input.aim.angle, game.input.aim.power = angle, 1.0
        clip = game.presenter.clip(game.setup, game.checkpoint, game.input.shooting.strike)
        moments = [clip.moment(clip.duration - before) for before in (1 / 60, 0)]
        assert clip.duration - RELEASE < 6.0 + 0.25 * bool(moments[0].table.pots)
        assert (
            max(
                math.dist(a, b) for a, b in zip(*(m.table.balls for m in moments), strict=True) if a
            )
            < 0.6
        )
        first = clip.moment(IMPACT + 0.1).table.balls[0]
        assert math.dist(first, SPOTS[0]) == pytest.approx(68, rel=0.03)  # the start is real time


def test_neither_frame_rate_nor_hurrying_changes_the_game():
    def play(frame, hurry):
        player = Player()
        game, player.frame = player.start("table-break", "rookie"), frame
        player.shoot(-150, -9)
        for shots in (1, 2):
            player.tap(*[Action.HURRY] * hurry)
            player.wait_until(lambda shots=shots: game.state.shots >= shots, most=4000)
        player.shell.close()
        return game.checkpoint

    results = [
        play(frame, hurry)
        for frame, hurry in ((1 / 30, 0), (1 / 144, 0), (1, 0), (10, 0), (1 / 60, 1))
    ]
    assert all(result == results[0] for result in results)


def test_skipping_the_ai_takes_no_time(player, game):
    player.shoot(-60, -60)
    player.watch_shot()
    player.click(Action.HURRY)
    assert player.wait_until(lambda: len(game.shown.steps) == 2) < 1.5


def test_resizing_mid_shot_changes_nothing(player, game):
    player.shoot(-300, -20)
    expected = game.presenter.game.apply(game.shown.last.state, game.shot.clip.strike)
    for size in ((1, 1), (800, 1), (360, 640), (5120, 1440), (1280, 720)):
        player.shell.size = size
        player.wait(0.2)
    player.watch_shot()
    assert game.state == expected


def test_a_scratch_is_told_until_the_ais_reply_has_stopped(player):
    game = player.start("table-break", "rookie")
    player.arrange({0: (450, 100), 1: (700, 300)})
    player.strike(-90, 300)
    player.wait(2.5)
    assert game.shot
    assert "Cue ball scratched" in player.words


@pytest.mark.parametrize("name", ["table-break", "billiards"])
def test_with_fine_aim_on_nothing_says_that_a_release_shoots(player, name):
    player.start(name)
    player.click(Action.FINE_MODE)
    assert "release" not in player.words
