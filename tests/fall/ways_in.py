"""From the menu to each of Vector Fall's screens, for the tests that try every screen."""

from tablebreak.app.fall.editor import EditorScreen
from tablebreak.app.fall.level_screen import LevelScreen
from tablebreak.games.fall.level import Level, Medal
from tablebreak.games.fall.rules import level_setup
from tablebreak.scene.actions import Action
from tablebreak.scene.menus.main_menu import options_control
from tablebreak.storage.fall.campaign import campaign
from tests.fall.winning import steer_through


def levels(player):
    player.click(options_control("vector-fall"))
    player.click("set 3")


def wordiest_level(player):
    level = max(campaign(), key=lambda level: len(level.idea))
    player.shell.show(LevelScreen(player.shell, level_setup(level)))


def won(player):
    medals = {"bronze": Medal(30), "silver": Medal(20), "gold": Medal(0.1)}
    player.shell.show(LevelScreen(player.shell, level_setup(Level(stars=((700, 360),), **medals))))
    steer_through(player, ((0, 0),))


def editor(player):
    player.shell.show(EditorScreen(player.shell, campaign()[-1]))
    player.wait()


def editor_menu(player):
    editor(player)
    player.screen.user_levels.save(campaign()[-1])
    player.tap(Action.PAUSE)


def naming(player):
    editor_menu(player)
    player.click("rename")


FALL_PANELS = {"levels": levels, "editor menu": editor_menu, "naming": naming}
FALL_SCREENS = {**FALL_PANELS, "a level": wordiest_level, "a level won": won, "editor": editor}
