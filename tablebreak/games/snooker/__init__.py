"""Snooker: its balls, its state, its referee and its rules."""
