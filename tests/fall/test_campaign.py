"""The levels that come with the game, and playing them against the clock."""

from datetime import date, timedelta
from itertools import pairwise

import pytest
from msgspec.structs import replace

from tablebreak.ai.fall.medals import stored_run_fault
from tablebreak.ai.fall.novice import attempt
from tablebreak.ai.fall.star_order import routes
from tablebreak.app.fall import level_screen, level_select
from tablebreak.app.fall.level_screen import LevelScreen
from tablebreak.app.routes import LevelMenu
from tablebreak.games.fall.courses import level_fault
from tablebreak.games.fall.flight import Flight, flown
from tablebreak.games.fall.level import FIELD, Level, Medal
from tablebreak.games.fall.open_round import open_round
from tablebreak.games.fall.rules import level_setup
from tablebreak.scene.actions import Action
from tablebreak.scene.fall.shapes import Orb
from tablebreak.scene.menus.main_menu import options_control
from tablebreak.scene.shapes import Box, Stroke, Text
from tablebreak.storage.fall.best_runs import record_name
from tablebreak.storage.fall.campaign import campaign, index_named, level_to_play, open_levels
from tablebreak.storage.fall.level_file import level_as_text
from tablebreak.storage.records import Records
from tablebreak.storage.replay_file import read_replay
from tests.fall.winning import steer_through
from tests.player import Player, flattened
from tests.scene.test_layout import assert_it_fits, ink

STRAIGHT, WEAVING = ((0, 0),), ((0, 60), (15, -60), (45, 60), (60, 0))
DASH = Level(
    "Dash",
    start=(200, 360),
    stars=((400, 360), (700, 360)),
    bronze=Medal(3, WEAVING),
    silver=Medal(1.2, STRAIGHT),
)


def start(player, level=DASH):
    player.shell.show(LevelScreen(player.shell, level_setup(level)))
    player.wait()
    return player.screen


def ghosts(player):
    return [ghost.label for ghost in player.screen.moment.ghosts]


def test_four_sets_each_bring_a_palette_and_one_new_element():
    levels = campaign()[1:]
    assert len({level.fingerprint() for level in levels}) == 24
    assert levels[0].fingerprint() == open_round(FIELD).fingerprint()
    assert [level.palette for level in levels] == [
        palette for palette in ("midnight", "lagoon", "violet", "ember") for _ in range(6)
    ]
    for kind, first in (("movers", 6), ("wells", 12), ("gates", 18)):
        assert not any(getattr(level, kind) for level in levels[:first])
        assert all(getattr(level, kind) for level in levels[first : first + 6])


@pytest.mark.parametrize("level", campaign(), ids=lambda level: level.name)
def test_each_medal_is_earned_by_its_stored_run(level):
    bronze, silver, gold = level.medals.values()
    assert (2 if level == campaign()[0] else 5) <= gold.time < silver.time < bronze.time <= 30
    assert all(late[0] - early[0] >= 30 for early, late in pairwise(gold.steers))
    assert all((bronze.steers, silver.steers, gold.steers))
    assert (level_fault(level), stored_run_fault(level)) == (None, None)


@pytest.mark.parametrize("name", ["needle", "sliding doors", "latch"])
def test_a_novice_earns_bronze_within_three_fresh_attempts(name):
    level = campaign()[index_named(name)]
    endings = (attempt(level, routes(level, 1)[0], seed).ending for seed in range(200, 203))
    assert any(ending and level.grade(ending.time) for ending in endings)


def test_levels_open_four_at_a_time_and_a_win_leads_on(player):
    player.click(options_control("vector-fall"))
    player.click("level 5")
    assert "opens one more" in player.words
    player.click("level 2")
    steer_through(player, campaign()[2].gold.steers)
    assert open_levels(player.shell.records.value) == {0, 1, 2, 3, 4, 5}
    player.tap(Action.CONFIRM)
    assert player.screen.level == campaign()[3]
    player.tap(Action.PAUSE)
    player.click("levels")
    assert f"Best {flown(campaign()[2], campaign()[2].gold.steers).ending.time:.2f}" in player.words


def test_a_win_gives_its_time_and_the_gap_to_the_next_medal(player):
    game = start(player)
    assert ghosts(player) == ["Bronze"]
    steer_through(player, WEAVING)
    slow, fast = game.flight.ending.time, flown(DASH, STRAIGHT).ending.time
    assert f"{slow:.2f} s | Your first time • {slow - 1.2:.2f} to silver" in player.words
    player.tap(Action.RESTART)
    assert ghosts(player) == ["Best", "Silver"]
    steer_through(player, STRAIGHT)
    assert f"A new best by {slow - fast:.2f}" in player.words


def test_ghosts_fly_show_the_gap_at_each_star_and_outlast_a_restart_of_the_game(player):
    start(player)
    steer_through(player, WEAVING)
    player.shell.close()
    player = Player()
    game = start(player)
    game.steer(0, "pointer")
    player.wait_until(lambda: game.moment.taken)
    gap = flown(DASH, WEAVING).taken[0][0] - game.flight.taken[0][0]
    assert f"Best −{gap:.2f} | Silver +0.00" in player.words
    best, silver, orb = (mark.centre for mark in player.scene.drawables if isinstance(mark, Orb))
    assert best[0] < silver[0] == orb[0]
    player.shell.close()


def test_one_key_retries_at_once_and_leaves_the_last_trail(player):
    game = start(player)
    below = game.moment.view(player.shell.viewport).to_screen((200, 700))
    player.click(below)
    player.wait(0.5)
    player.tap(Action.CONFIRM)
    dots = [m.start for m in flattened(player.scene.drawables[:1]) if isinstance(m, Stroke)]
    assert not game.flight.steers
    assert len(dots) > 5
    assert all(x == pytest.approx(below[0]) for x, _ in dots)


def test_each_device_keeps_its_own_record(player):
    game = start(player)
    steer_through(player, STRAIGHT)
    player.tap(Action.RESTART)
    steer_through(player, WEAVING, "keyboard")
    assert "Your first time" in player.words
    assert game.replay.setup.best is None
    times = {n.rpartition("-")[2]: t for n, t in player.shell.records.value.lowest.items()}
    assert times.keys() == {"pointer", "keyboard"}
    assert times["pointer"] < times["keyboard"]


def test_a_record_belongs_to_the_content_and_not_to_the_name(player):
    start(player)
    steer_through(player, STRAIGHT)
    assert start(player, replace(DASH, name="Other", palette="ember", silver=None)).setup.best
    assert start(player, replace(DASH, start=(201, 360))).setup.best is None


def test_a_replay_carries_its_level_and_can_be_raced(player, tmp_path):
    path = tmp_path / "dash.toml"
    path.write_text(level_as_text(DASH))
    player.router.file_dropped(path)
    steer_through(player, WEAVING)
    path.unlink()
    player.shell.library.close()
    (saved,) = player.shell.library.paths()
    assert read_replay(saved).setup.options.level == DASH

    friend = Player()
    friend.router.file_dropped(saved)
    friend.click("race")
    rival = friend.screen.moment.ghosts[0]
    assert (rival.label, rival.flight.ending) == ("Rival", flown(DASH, WEAVING).ending)
    friend.shell.close()


def test_playing_on_from_a_replay_sets_no_record(player):
    game = start(player)
    game.match.assist()
    steer_through(player, STRAIGHT, "gamepad")
    assert not player.shell.records.value.lowest


def test_the_running_clock_shows_hundredths(player):
    start(player).steer(0, "pointer")
    for _ in range(3):
        player.router.update(0.04)
    assert "Stars: 0 / 2 • 00.12" in player.words.replace(" | ", "")


def test_a_medal_with_no_run_has_a_ghost_that_takes_a_better_ones_way_at_its_own_pace(player):
    (ghost,) = start(player, replace(DASH, bronze=Medal(3))).moment.ghosts
    model = flown(DASH, STRAIGHT)
    assert (ghost.label, ghost.flight.ending.time) == ("Bronze", 3)
    assert ghost.flight.taken[-1][0] == pytest.approx(3)
    assert ghost.flight.at(1.5) == pytest.approx(model.at(model.ending.seconds / 2), abs=0.1)


def test_no_frame_at_the_end_of_a_run_letters_more_than_a_few_new_lines(player):
    game, player.frame = start(player), 1 / 60
    game.steer(0, "pointer")
    seen, most = set(), 0
    while not game.verdict_seen:
        lines = set(player.words.split(" | "))
        most = max(most, len(lines - seen) if game.moment.ending else 0)
        seen |= lines
        player.wait()
    assert {"Orbit complete!", "DASH"} <= lines
    assert 0 < most <= 3


def test_a_stored_run_flies_as_it_did_steer_by_steer():
    level = campaign()[-1]
    live = Flight(level)
    for tick, degrees in level.gold.steers:
        live.fly_to(tick)
        live.steer(degrees)
    live.fly_to(3600)
    stored = flown(level, (*level.gold.steers, (3000, 0.0)))
    assert (stored.path, stored.taken, stored.steers) == (live.path, live.taken, live.steers)


def test_a_levels_idea_can_be_read_while_the_orb_waits_just_below_it(player):
    start(player, replace(DASH, idea="Go.", start=(60, 112)))
    (idea,) = (mark for mark in player.scene.drawables if getattr(mark, "text", "") == "Go.")
    assert idea.color[3] == 1


def test_a_replays_verdict_keeps_no_room_for_buttons(player):
    game = start(player)
    steer_through(player, STRAIGHT)
    watched = game.presenter.still(game.setup, game.checkpoint, player.shell.viewport)
    live, replayed = (
        max(mark.rect.height for mark in scene.drawables if isinstance(mark, Box))
        for scene in (player.scene, watched)
    )
    assert live - replayed > player.control("retry").rect.height


def test_the_warm_up_moves_no_number_and_takes_no_open_place():
    names = [campaign()[index_named(text)].name for text in ("0", "warm-up", "1", "24")]
    assert names == ["Warm-up", "Warm-up", "First Light", "The Heist"]
    assert (open_levels(Records()), level_to_play(Records())) == ({0, 1, 2, 3, 4}, 0)
    earlier = Records().with_low(record_name(campaign()[1], "pointer"), 20)
    assert (open_levels(earlier), level_to_play(earlier)) == ({0, 1, 2, 3, 4, 5}, 2)


def test_a_newcomer_starts_on_the_warm_up_and_it_keeps_a_record(player):
    player.click(options_control("vector-fall"))
    assert "0  Warm-up | Start here" in player.words
    player.click("level 0")
    steer_through(player, campaign()[0].gold.steers)
    player.click("onward")
    assert player.screen.level.name == "First Light"
    player.shell.go(LevelMenu())
    assert "0  Warm-up | Best 2.86" in player.words


@pytest.mark.parametrize("size", [(1280, 720), (360, 640), (640, 360), (2560, 720)])
def test_no_levels_title_is_over_its_field(player, size):
    player.shell.size = size
    for level in campaign():
        field = start(player, level).moment.view(player.shell.viewport).rect
        texts = [mark for mark in player.scene.drawables if isinstance(mark, Text)]
        assert level.name.upper() in player.words
        assert {t.text for t in texts if field.overlaps(ink(t))} <= {"Menu", "Restart"}
        assert_it_fits(player)


@pytest.mark.parametrize("size", [(1280, 720), (360, 640), (640, 360)])
def test_own_levels_are_listed_played_and_edited_in_place(player, home, size):
    player.shell.size = size
    (home / "levels").mkdir(parents=True)
    for number in range(7):
        level = replace(DASH, name=f"Dash {number}", start=(200 + number, 360))
        (home / "levels" / f"{number}.toml").write_text(level_as_text(level) if number else "x")
    player.click(options_control("vector-fall"))
    player.click("set 4")
    assert_it_fits(player)
    player.click("own 0")
    assert "0.toml: " in player.words
    player.click("page")
    player.click("own 6")
    steer_through(player, STRAIGHT)
    player.click("levels")
    assert "Dash 6" in player.words
    assert "Dash 5" not in player.words
    player.click("own 6")
    for name in (Action.PAUSE, "edit", (0.4 * size[0], size[1] / 4), "save"):
        player.click(name)
    assert len(player.screen.user_levels.listed()) == 7
    assert (home / "levels" / "6.toml").read_text() != level_as_text(level)


def test_the_daily_button_shows_its_state_and_the_streak(player, monkeypatch):
    day = date(2027, 1, 1)
    for module in (level_screen, level_select):
        monkeypatch.setattr(module, "today", lambda: day)
    player.click(options_control("vector-fall"))
    assert "Daily level: to play" in player.words
    for streak in (1, 2):
        player.click("daily")
        steer_through(player, player.screen.level.gold.steers)
        player.click("levels")
        assert f"Daily: won • {streak}-day streak" in player.words
        day += timedelta(1)
        player.wait()
        assert f"Daily: to play • {streak}-day streak" in player.words
    day += timedelta(1)
    player.wait()
    assert "Daily level: to play" in player.words
