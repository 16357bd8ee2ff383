"""What test_exercises.py needs for each lesson, in a file named after the lesson's module.

Each has three dictionaries, by the name of the exercise:

WIDER  a function of a `random.Random` that returns a tuple of arguments, or None to skip
RIGHT  the source text of answers that must pass
WRONG  the source text of answers that must not, or (source, words that the verdict must hold)
"""
