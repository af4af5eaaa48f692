"""Listing replays, and watching them."""
