"""Table Break: GPU-shaded cue games for the desktop."""
