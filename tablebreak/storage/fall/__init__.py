"""Vector Fall's files: levels, the campaign, best runs and the editor's draft."""
