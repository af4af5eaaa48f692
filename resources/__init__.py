"""Data files, installed as `tablebreak.resources`."""
