"""Scenes to pictures and video, off screen."""
