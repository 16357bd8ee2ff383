"""A folder's files as texts, with one small reader for each format."""
