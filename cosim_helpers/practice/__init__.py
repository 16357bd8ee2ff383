"""Exercises that check a learner's function, and questions to answer before looking."""

from cosim_helpers.practice.attempts import attempt
from cosim_helpers.practice.dice import Dice
from cosim_helpers.practice.exercises import Exercise, exercise
from cosim_helpers.practice.questions import Question, Review, on_paper, right, wrong
from cosim_helpers.practice.ties import is_best, is_ranking

__all__ = [
    "Dice",
    "Exercise",
    "Question",
    "Review",
    "attempt",
    "exercise",
    "is_best",
    "is_ranking",
    "on_paper",
    "right",
    "wrong",
]
