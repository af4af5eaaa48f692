"""One small controller for each phase of a person's turn at a cue table."""
