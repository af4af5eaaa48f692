"""A cue game being played: its screen, the aim, and the shot on show."""
