"""Sound cues to samples, for the loudspeakers and for video. It knows no rules."""
