"""Make the assignment from its key, and mark what the students hand in."""
