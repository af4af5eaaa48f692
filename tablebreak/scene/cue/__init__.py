"""The picture that all cue games share: table, balls, cue, guide and HUD."""
