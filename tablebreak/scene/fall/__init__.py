"""How Vector Fall looks and what it says."""
