"""Scenes to pictures, off screen."""
