"""State and time to frozen drawing data and sound cues. All wording and layout live here."""
