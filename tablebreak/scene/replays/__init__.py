"""Scenes of the replay list and the playback bar."""
