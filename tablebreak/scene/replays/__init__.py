"""The list of replays and the bar under one, as they are seen."""
