"""The player's files: settings, records, replays, positions and levels."""
