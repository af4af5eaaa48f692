"""Finding runs through Vector Fall's levels: a solver, a novice and a daily level."""
