"""The measures of the course, for two vectors and for many."""
