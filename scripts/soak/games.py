"""Whole games through the screens. The person's commands are those that the AI would give."""

import math
from random import Random

from msgspec.structs import replace

from scripts.soak.sitting import Held, seated
from tablebreak.ai import choose
from tablebreak.app.worker import Worker
from tablebreak.capture.offscreen import offscreen
from tablebreak.scene.actions import Action
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.storage.replay_file import read_replay

_MAX_FRAMES = 50_000


def play_a_frame(player, rng, level, hurry):
    screen = player.game
    if not screen.replay.game.turn_based:
        _steer(player, rng)
    elif screen.shot or screen.ai_to_play:
        if hurry:
            player.router.key_down(Action.HURRY)
            player.router.key_up(Action.HURRY)
    elif not screen.replay.status.over:
        screen.play(choose(replace(screen.setup, seats=(level, level)), screen.state))
    player.router.update(player.frame)


def whole_game(game, seed, level, drawn):
    """It must end, give way to a new game, and be on disk as played. Returns its shots."""
    rng = Random(seed)
    with seated(Random(seed)) as player:
        player.frame = 0.25
        player.shell.change_option("snooker", "reds", 15 if seed % 5 == 0 else 6)
        screen = player.start(game, "none" if game == "vector-fall" else level, seed)
        for _ in range(_MAX_FRAMES):
            if screen.replay.status.over:
                break
            play_a_frame(player, rng, level, hurry=True)
            scene = player.scene
            if rng.random() < drawn:
                offscreen().read_pixels(scene)
        replay = screen.replay
        assert replay.status.over, f"it never ended: {player.words}"
        player.wait(3.0)
        offscreen().read_pixels(player.scene)
        player.tap(Action.RESTART)
        assert not player.screen.replay.steps, f"no new game began: {player.words}"
        player.shell.library.flush()
        if replay.game.turn_based:
            assert [read_replay(path) for path in player.shell.library.paths()] == [replay]
    return len(replay.shots)


def held_each_minute(minutes, level, size, frame):
    """With the real worker, at the game's own pace, and every frame drawn. The games take turns."""
    rng, games = Random(1), list(PRESENTERS)
    with seated(Random(1), size) as player:
        player.shell.worker, player.frame = Worker(), frame
        for minute in range(minutes):
            game = games[minute % len(games)]
            player.start(game, "none" if game == "vector-fall" else level, minute)
            for _ in range(round(60 / frame)):
                if player.game.replay.status.over:
                    player.tap(Action.RESTART)
                play_a_frame(player, rng, level, hurry=False)
                offscreen().draw(player.scene)
                offscreen().ctx.finish()
            yield game, Held.now()


def _steer(player, rng):
    """Loosely, for the nearest star."""
    screen = player.screen
    flight = screen.flight
    if not flight.ending:
        taken = {star for _, star in flight.taken}
        stars = [star for n, star in enumerate(flight.level.stars) if n not in taken]
        x, y = min(stars, key=lambda star: math.dist(star, flight.path[-1]))
        aim = x + rng.gauss(0, 40), y + rng.gauss(0, 40)
        point = screen.moment.view(player.shell.viewport).to_screen(aim)
        player.router.pointer_down(point)
        player.router.pointer_up(point)
