"""The window and the devices. No other part of `app` knows Arcade or pyglet."""
