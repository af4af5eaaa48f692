"""The main menu, and the panels that open from it or over a game."""
