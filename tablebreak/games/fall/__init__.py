"""Vector Fall: its levels, a flight through one, and its rules."""
