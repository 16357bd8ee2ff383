"""A method's score beside its baselines."""

from cosim_helpers.drawing import BLUE, GREEN, GREY, ORANGE, Backdrop, picture

_METHOD_COLOURS = {
    "Euclidean": ORANGE,
    "cosine": BLUE,
    "tf-idf": GREEN,
    "words": GREEN,
    "meaning": BLUE,
}


def show_scores(scores: dict[str, float], title: str) -> None:
    """Bars of how often each method is right, in the colour of the last measure that it names."""
    alt = f"{title}: " + "; ".join(f"{name} {score:.0%}" for name, score in scores.items()) + "."
    with picture(alt, Backdrop(size=(6.4, 0.7 + 0.38 * len(scores)))) as ax:
        for place, (name, score) in enumerate(scores.items()):
            named = [colour for word, colour in _METHOD_COLOURS.items() if word in name]
            ax.barh(place, score, 0.62, color=[GREY, *named][-1])
            ax.text(score + 0.012, place, f"{score:.0%}", va="center")
        ax.set_yticks(range(len(scores)), list(scores))
        ax.set_xticks([0, 0.5, 1], ["0%", "50%", "100%"])
        ax.set(xlim=(0, 1.05), ylim=(len(scores) - 0.5, -0.5), title=title)
        ax.tick_params(axis="y", length=0)
