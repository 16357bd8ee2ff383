"""What is too small or too faint to see, judged alike in every format."""

Colour = tuple[int, ...]

WHITE: Colour = (255, 255, 255)
SMALLEST_POINTS = 3.5
FAINTEST = 24  # A difference in red, green or blue, out of 255.


def blends_in(ink: Colour | None, ground: Colour | None) -> bool:
    """None is a colour that is not known, and then the text is taken to be seen."""
    if ink is None or ground is None:
        return False
    return all(abs(a - b) < FAINTEST for a, b in zip(ink[:3], ground[:3], strict=True))


def colour_of(name: str) -> Colour | None:
    """Read "#fff", "white", "rgb(255, 255, 255)" and the like."""
    from PIL import ImageColor

    try:
        return ImageColor.getrgb(name)
    except ValueError:
        return None


def gap_left_by(unseen: str, tiny: bool) -> str:
    """Unseen text still takes room, and parts two words, unless it is a speck inside one."""
    return "" if not unseen or (tiny and len(unseen) <= 3 and " " not in unseen) else " "
