"""Free tables and drills."""
