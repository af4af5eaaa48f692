"""Scenes of the main menu, the practice menu, the controls card and the on-screen keyboard."""
