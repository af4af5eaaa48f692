"""Vector Fall's screens."""
