"""The coach, as it is met: hints, the reason for a miss, reviews and statistics."""
