"""Snooker and pool on the screen."""
