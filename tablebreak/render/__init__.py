"""Draws scenes with Arcade's sprite batches and the programs in shaders/. It knows no rules."""
