"""What a shot and a position are worth in each game."""
