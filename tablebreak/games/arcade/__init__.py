"""The two arcade cue games, which have no spin and no fouls."""
