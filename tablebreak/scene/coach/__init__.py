"""The coach, as it is seen: its routes, its card, its words and the chart of a review."""
