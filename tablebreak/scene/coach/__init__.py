"""The coach on screen: shot paths, its card, its words and the chart of a review."""
