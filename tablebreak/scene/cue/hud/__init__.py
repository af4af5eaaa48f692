"""The scoreboard, buttons and messages round a table. They see the table through a `Camera`."""
