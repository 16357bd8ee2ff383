"""Texts as words, passages, embeddings and copied wording."""
