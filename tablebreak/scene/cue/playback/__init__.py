"""Commands played out in time: clips, keyframes, the balls' rotation and their trails."""
