"""Hints, the reason for a miss and the review, as the player meets them."""

import math
import re
from unittest.mock import patch

import numpy as np
import pytest
from msgspec.structs import replace

from tablebreak.ai import choose
from tablebreak.ai.coach.advice import advise
from tablebreak.ai.search.planner import Plan
from tablebreak.ai.strokes import Strokes
from tablebreak.app.coach.jobs import why_missed
from tablebreak.app.cue.screen import AI_PAUSE
from tablebreak.app.worker import Worker
from tablebreak.games import GAMES
from tablebreak.games.cue.commands import Strike
from tablebreak.scene.actions import Action
from tablebreak.scene.coach.words import advice_card
from tablebreak.storage.drills import drills
from tests.ai.tables import position
from tests.coaching import CUT, RememberingWorker, blunders, hinted, missed, on_a_cut, reviewed
from tests.replays import open_viewer, recorded
from tests.waiting import until

SITTERS = {
    "table-break": {0: (700, 200), 1: (800, 100), 21: (200, 235)},
    "billiards": {0: (800, 200), 1: (900, 100), 2: (200, 235)},
    "snooker": {0: (3.1, 1.3), 1: (3.35, 1.56), 21: (1.0, 0.9)},
    "8-ball": {0: (1.9, 0.75), 1: (2.3, 1.03), 8: (0.5, 0.5)},
    "9-ball": CUT,
}


def turned(strike, degrees):
    angle = math.atan2(strike.aim[1], strike.aim[0]) + math.radians(degrees)
    return replace(strike, aim=(math.cos(angle), math.sin(angle)))


@pytest.mark.parametrize("name", SITTERS)
def test_the_pointer_alone_plays_the_hint_on_a_small_screen(player, name):
    player.shell.size, player.shell.worker = (360, 640), RememberingWorker()
    game = player.start(name, "human")
    free = {"in_hand": None} if hasattr(game.state, "in_hand") else {}
    player.arrange(SITTERS[name], **free, **({"breaking": False} if "ball" in name else {}))
    player.click("show-hint")
    assert game.replay.assisted
    player.click("set-cue")
    player.wait()
    advised, aimed = re.search(r"(\d+)% \| TO POT \| (\d+)% \| YOUR AIM", player.words).groups()
    assert int(advised) == int(aimed) > 80
    player.click(Action.CONFIRM)
    player.watch_shot()
    assert game.state.balls[1] is None
    assert "TO POT" not in player.words


def test_a_hopeless_pot_is_not_advised_as_a_pot(player):
    game = on_a_cut(player)
    stroke = Strokes.of("bank", np.c_[[*CUT[0]]], np.c_[[1.0, 0.0]], 1.0, ball=1, pocket=0)
    with patch("tablebreak.ai.coach.advice.find_best_shot", return_value=Plan(stroke, 0.0)):
        advice = advise(game.setup, game.state)
    assert advice_card(game.presenter.game, advice).heading == "Play safe off the 1"


def test_the_chance_follows_the_aim(player):
    game = hinted(player)
    player.tap(Action.HINT)
    game.input.aim.angle += 5.0
    player.wait(0.1)
    assert "| 0% | YOUR AIM | Set cue" in player.words


def test_the_hint_places_a_ball_in_hand_and_one_key_does_it_all(player):
    game = on_a_cut(player, in_hand="table")
    player.tap(Action.DOWN, Action.HINT, Action.HINT)
    assert game.state.balls[0] == game.moment.hud.coaching.advised.place != CUT[0]
    player.tap(Action.HINT)
    assert game.moment.hud.coaching is None
    player.tap(Action.CONFIRM)
    player.watch_shot()
    assert game.state.last.stays or game.state.ending.winner == 0


def test_no_hint_is_given_or_charged_in_the_ais_turn(player):
    game = on_a_cut(player, "rookie")
    player.arrange(CUT, player=1)
    player.tap(Action.HINT)
    assert not game.replay.assisted


def test_a_miss_is_explained_and_a_retry_puts_the_shot_back(player):
    game = missed(player)
    strike = game.replay.steps[-1].command
    assert "the side spin pushed the cue ball left" in player.words
    player.click("retry")
    assert game.state.balls[:2] == (CUT[0], CUT[1])
    assert (game.lined_up.aim, game.lined_up.side) == (pytest.approx(strike.aim), strike.side)
    assert "Missed" not in player.words


@pytest.mark.parametrize("drill", [each for each in drills() if each.pot], ids=lambda d: d.name)
def test_a_drill_says_by_how_much_the_aim_was_off(player, drill):
    game, state, answer = drill.position()
    pot = drill.pot_in(game)
    misses = (turned(answer, off) for off in (0.6, 1.2, 2.5, 4.0))
    miss = next(each for each in misses if game.trace(state, each).rest.pockets[0, pot[0]] < 0)
    player.click("drills")
    player.click(drill.name)
    player.screen.play(miss)
    player.tap(Action.HURRY)
    player.watch_shot()

    def fullness(strike):
        """The cosine of the cut, or 0 if the ball is missed altogether."""
        rest, cue, ball = game.trace(state, strike).rest, state.balls[0], state.balls[pot[0]]
        way, sent = rest.contact[0] - cue, ball - rest.contact[0]
        return (rest.first_hit[0] == pot[0]) * (way @ sent) / np.hypot(*way) / np.hypot(*sent)

    cut = "Too thick by" if fullness(miss) > fullness(answer) else "Too thin by"
    assert cut in player.words or "too far left" in player.words


@pytest.mark.parametrize("name", ["9-ball", "snooker", "billiards", "table-break"])
@pytest.mark.parametrize("cut", [-25.0, 0.0, 25.0])
@pytest.mark.parametrize("off", [-1.0, 1.0])
def test_doing_as_the_words_say_pots_the_ball(player, name, cut, off):
    """Left is judged on the screen, and thin by how far the aim passes from the ball's centre."""
    game, table = GAMES[name], GAMES[name].table
    radius, (x, y) = table.ball_radius, table.high

    def back(point, degrees, radii):
        angle = math.radians(degrees)
        return point[0] - radii * radius * math.cos(angle), point[1] - radii * radius * math.sin(
            angle
        )

    ball = back((x, y), 45, 16)
    cue = back(back(ball, 45, 2), 45 + cut, 14)
    setup, state = position(name, {0: cue, 1: ball, 9: (0.2 * x, 0.5 * y)})
    strike = turned(Strike((1.0, 0.0), game.speed(0.55)), 45 + cut + 1.8 * off)
    words = why_missed(setup, state, strike, None)
    degrees = float(re.search(r"([\d.]+) degrees", words)[1])
    fix = turned(strike, -off * degrees)
    assert (
        game.trace(state, strike).rest.pockets[0, 1]
        < 0
        <= game.trace(state, fix).rest.pockets[0, 1]
    )

    screen = player.start(name, "human")
    view = screen.presenter.camera(screen.moment, player.shell.viewport)
    (ax, ay), (bx, by) = view.direction(fix.aim), view.direction(strike.aim)
    wide = [
        abs(aim[0] * (ball[1] - cue[1]) - aim[1] * (ball[0] - cue[0]))
        for aim in (strike.aim, fix.aim)
    ]
    side = "far left" if ax * by - ay * bx < 0.0 else "far right"
    assert (("Too thin" if wide[0] > wide[1] else "Too thick") if cut else side) in words


@pytest.mark.parametrize(("side", "way"), [(0.4, "left"), (-0.4, "right")])
def test_side_spin_is_blamed_only_for_a_miss_on_its_own_side(side, way):
    setup, state = position("9-ball", {0: (1.3, 0.5), 1: (2.0, 0.8), 9: (0.4, 0.3)})
    plain = turned(Strike((1.0, 0.0), 2.5), 21.9)
    spun, game = replace(plain, side=side), GAMES["9-ball"]
    ends = [game.trace(state, each).place(0, 0.1) for each in (plain, spun)]
    assert (ends[1][1] > ends[0][1]) == (way == "left")  # along +x, +y is to the left
    assert f"the side spin pushed the cue ball {way}." in why_missed(setup, state, spun, None)
    assert "side spin" not in why_missed(setup, state, turned(spun, -7.5 * side), None)


def test_a_review_fills_in_and_opens_on_the_costliest_shot(player):
    open_viewer(player, blunders())
    player.click("review")
    analysis, seen = player.screen.analysis, []
    player.wait_until(lambda: seen.append(len(analysis.costliest)) or analysis.done == 1.0)
    assert list(dict.fromkeys(seen)) == [0, 1, 2, 3]
    assert len(analysis.plot.standings) == len(blunders().shots) + 1
    assert analysis.plot.standings[-1] == 0.0
    costs = [mistake.cost for _, mistake in analysis.costliest]
    assert costs == sorted(costs, reverse=True)
    assert f"Instead of shot {analysis.costliest[0][0]}: pot the 1" in player.words


def test_a_review_can_be_watched_before_anything_is_known(player):
    player.shell.worker.answer = lambda: None
    replay = recorded("9-ball", 2)
    assert replay.shots == (1,)  # after a placing
    open_viewer(player, replay)
    player.click("review")
    player.tap(Action.HINT, Action.RESTORE)
    assert player.screen.analysis.done == 0.0
    player.click("chart")
    assert player.screen.playhead.seconds == pytest.approx(player.screen.timeline.duration / 2)


def test_the_better_shot_can_be_tried_and_the_review_waits(player):
    player.shell.size = 360, 640
    review = reviewed(player)
    files = player.shell.library.paths()
    player.click("costliest 2")
    shot = review.current_mistake[0]
    player.click("try")
    game = player.screen
    assert game.state == blunders().checkpoint(shot - 1).state
    player.click("set-cue")
    player.click(Action.CONFIRM)
    player.watch_shot()
    assert not game.state.last.foul
    player.click("review")
    assert player.screen is review
    assert player.shell.library.paths() == files


def test_the_result_of_a_game_offers_its_review(player):
    game = on_a_cut(player, fouls=(2, 0))
    assert "Review" not in player.words
    player.strike(180, 0.15)
    player.click("review")
    player.wait(0.3)
    assert "Instead of shot 1" in player.words
    player.click(Action.BACK)
    player.click(Action.BACK)  # from the result to the table
    assert player.screen is game


def test_the_ai_thinks_while_the_balls_roll_and_again_if_a_review_took_the_worker(player):
    game = on_a_cut(player, "rookie")
    player.shell.worker.answer = lambda: None
    game.play(Strike((-1.0, 0.0), 1.0))
    player.wait_until(lambda: player.shell.worker.question)
    assert game.shot
    assert player.shell.worker.question[0] is choose
    open_viewer(player, blunders())
    player.click("review")
    player.tap(Action.BACK, Action.BACK)
    del player.shell.worker.answer
    player.wait_until(lambda: game.state.shots == 2)


def test_a_worker_that_dies_is_replaced_before_the_balls_stop(player):
    game = on_a_cut(player, "rookie", worker=Worker)
    game.play(Strike((-1.0, 0.0), 1.0))
    player.wait_until(lambda: player.shell.worker.question)
    player.shell.worker._process.kill()
    until(lambda: game.update(0.0) or player.shell.worker.question is None)
    player.watch_shot()
    assert player.wait_until(lambda: game.shot) <= AI_PAUSE
