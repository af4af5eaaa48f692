"""The window, input devices and screens. They turn input into commands."""
