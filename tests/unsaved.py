import shutil

from tablebreak.scene.actions import Action


def quit_unsaved(player):
    """Play a shot that cannot be saved, and choose Quit. Returns the file that is in the way."""
    blocker = player.shell.library.folder  # permissions would not stop root
    shutil.rmtree(blocker, ignore_errors=True)
    blocker.parent.mkdir(parents=True, exist_ok=True)
    blocker.touch()
    player.start("billiards")
    player.strike(0, 50)
    player.tap(Action.PAUSE)
    player.click("quit")
    return blocker
