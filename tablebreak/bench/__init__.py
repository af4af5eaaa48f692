"""Measurements of this machine, and the seeded inputs that they share with the tests."""
