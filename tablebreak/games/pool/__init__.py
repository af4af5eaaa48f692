"""The pool games, after the WPA's rules."""
