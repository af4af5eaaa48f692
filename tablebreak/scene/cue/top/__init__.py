"""The view from above. Only this package knows that the table is drawn as a flat map."""
