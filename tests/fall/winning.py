"""Clicks that win the open round at 1280x720: one every quarter of a second."""

# fmt: off
CLICKS = (
    (646, 510), (575, 520), (486, 419), (473, 440), (501, 438), (410, 715), (360, 460),
    (369, 528), (328, 499), (333, 603), (237, 325), (414, 520), (233, 319), (299, 246),
    (293, 240), (318, 306), (449, 229), (402, 198), (395, 192), (428, 165), (360, 76),
    (396, 87), (569, 323), (709, 243), (635, 277), (878, 68), (835, 79), (814, 196),
    (932, 315), (886, 222), (1018, 346), (1104, 284), (1069, 233), (1112, 316), (916, 339),
    (1035, 547), (1018, 524), (987, 531), (999, 430), (959, 460), (870, 715),
)
# fmt: on


def click_through(player, clicks=CLICKS):
    """The frame must divide a quarter of a second, or be a stall, which counts as one."""
    for click in clicks:
        player.router.pointer_down(click)
        player.router.pointer_up(click)
        for _ in range(max(round(0.25 / player.frame), 1)):
            player.router.update(player.frame)


def steer_through(player, steers, device="pointer", seconds=0.5):
    """Give each steer on its tick, and wait a little past the end."""
    game = player.screen
    for tick, degrees in steers:
        while game.flying and game.flight.tick < tick:
            player.router.update(min(tick - game.flight.tick, 30) / 120)
        game.steer(degrees, device)
    player.wait_until(lambda: game.flight.ending)
    player.wait(seconds)
