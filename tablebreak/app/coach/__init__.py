"""The coach's screens and jobs: hints, the reason for a miss, reviews and statistics."""
