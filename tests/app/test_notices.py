import threading

import pytest
from msgspec.structs import replace

from tablebreak.app.fall.level_screen import LevelScreen
from tablebreak.games.fall.level import Level
from tablebreak.games.fall.rules import level_setup
from tablebreak.scene.actions import Action
from tablebreak.scene.notices import OPEN_FOLDER
from tablebreak.scene.shapes import Text
from tablebreak.storage.notice import Notice
from tests.fall.ways_in import editor
from tests.waiting import until

LONG = " ".join(f"word{number}" for number in range(30))


def told(player):
    shown = player.shell.notices.shown
    return shown and shown.text


def all_told(player):
    """Each notice in turn, until there are no more."""
    texts = []
    player.wait()
    while text := told(player):
        texts.append(text)
        player.wait_until(lambda text=text: told(player) != text)
    return texts


def say_saved(player, home):
    player.shell.notices.say(Notice(f"Saved {home / 'a.png'}", home / "a.png"))
    player.wait(0.2)


@pytest.mark.parametrize("size", [(360, 640), (1280, 720)])
def test_a_long_notice_is_shown_whole_in_pages(player, size):
    player.shell.size, player.frame = size, 0.25
    player.click("replays")
    player.shell.notices.say(LONG)
    player.wait()
    lines = []
    while told(player):
        lines += (mark.text for mark in player.scene.drawables if isinstance(mark, Text))
        player.wait()
    assert " ".join(dict.fromkeys(line for line in lines if "word" in line)) == LONG


def test_the_newest_is_shown_at_once_and_an_unread_one_comes_back(player):
    player.shell.notices.say(LONG)
    player.wait(1.0)
    player.tap(Action.MUTE, Action.MUTE)
    assert all_told(player) == ["Sound on", LONG]


def test_one_that_has_been_read_does_not_come_back(player):
    player.shell.notices.say("Brief")
    player.wait(1.0)
    player.shell.notices.say("Next")
    assert all_told(player) == ["Next"]


def test_a_saved_level_and_position_are_named_and_their_folders_open(player, home, opened_folders):
    editor(player)
    player.click("save")
    assert told(player) == "Saved the-heist-1.toml"
    player.click(OPEN_FOLDER)
    assert until(lambda: opened_folders) == [home / "levels"]
    player.start("9-ball", "none").activate("save")
    player.wait()
    (file,) = (home / "positions").iterdir()
    assert told(player) == f"Saved {file.name}"
    player.click(OPEN_FOLDER)
    assert until(lambda: opened_folders[1:]) == [file.parent]


@pytest.mark.parametrize("game", [None, "snooker"])
def test_the_button_waits_for_slow_keys_and_then_hands_them_back(
    player, home, opened_folders, game
):
    if game:
        player.start(game, "human")
    say_saved(player, home)
    for _ in player.scene.controls:
        if player.shell.controls.focus != OPEN_FOLDER:
            player.tap(Action.NEXT_CONTROL)
            player.wait(3.0)
    player.wait(10.0)
    player.tap(Action.CONFIRM)
    assert until(lambda: opened_folders) == [home]
    say_saved(player, home)
    assert player.shell.controls.focus != OPEN_FOLDER


def test_a_folder_that_will_not_open_is_spelled_out(player, home, monkeypatch):
    threads = []
    monkeypatch.setattr("click.launch", lambda *_, **__: threads.append(threading.get_ident()) or 1)
    say_saved(player, home)
    player.click(OPEN_FOLDER)
    assert until(lambda: player.wait() or told(player)) == f"Cannot open the folder {home}"
    assert threads != [threading.get_ident()]


def test_a_screen_with_no_place_for_notices_is_refused(player):
    scene = replace(player.scene, notice_area=None)
    player.screen.scene = lambda _: scene
    with pytest.raises(AssertionError, match="MainMenuScreen"):
        player.wait()


def test_a_notice_fades_while_the_orb_passes_under_it(player):
    player.shell.show(LevelScreen(player.shell, level_setup(Level(stars=((900, 600),)))))
    player.wait()
    assert player.scene.notice_opacity == 1.0
    player.click(player.scene.notice_area.centre)
    player.wait_until(lambda: player.scene.notice_opacity < 0.3, most=5.0)
