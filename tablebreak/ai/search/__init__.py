"""The search for a shot: propose strokes, play them out, and keep the best."""
