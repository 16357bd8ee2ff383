"""The list of lessons, and a learner's copy of them."""
