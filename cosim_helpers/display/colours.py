"""The course's colours."""

# After Okabe and Ito's palette for colour blindness, dark enough to read as text on white.
BLUE = "#0072b2"  # the first vector; cosine similarity, where measures are compared
ORANGE = "#c85200"  # the second vector; Euclidean distance, where measures are compared
GREEN = "#007a5a"  # a third vector, or one made from the other two
PURPLE = "#a23b8f"  # angles
INK = "#222222"
GREY = "#6b6b6b"  # guides and baselines
PALE = "#e4e4e4"
