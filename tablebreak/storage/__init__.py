"""What lasts: settings, records, and the commands of each game played."""
