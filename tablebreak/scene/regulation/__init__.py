"""Snooker, 8-ball and 9-ball on the screen."""
