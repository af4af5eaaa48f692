"""The front menu, the controls card and the on-screen keyboard, as they are seen."""
