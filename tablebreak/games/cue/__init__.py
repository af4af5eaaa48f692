"""What all cue games share: commands, state, refereeing and racks."""
