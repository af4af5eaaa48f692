"""Each cue game's own look, scoreboard and words."""
