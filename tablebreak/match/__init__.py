"""Games being played, with no window: the turn loop, new games and AI against AI."""
