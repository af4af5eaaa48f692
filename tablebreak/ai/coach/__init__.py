"""Advice for the player, and the reason for a miss."""
