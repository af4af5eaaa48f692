"""The names and situations that the pool tests share."""

R = 0.028575
FOUR_RAILS = (1, 2, 3, 4)


def under_way(t, **fields):
    """The balls in a row near the left rail."""
    t.move({ball: (0.8 + 0.1 * ball, 1.1) for ball in range(1, len(t.state.balls))})
    t.set(**{"breaking": False, "in_hand": None, **fields})


def next_up(t):
    return t.player, t.state.in_hand, t.options
