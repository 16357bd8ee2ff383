"""The part of a picture that stays still: its size, panels, axes and grid."""

from collections.abc import Callable
from dataclasses import dataclass

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from cosim_helpers.display.colours import GREY


@dataclass(frozen=True)
class Backdrop:
    """A figure's size in inches, its panels, and a function that paints what never moves.

    `panels` is a matplotlib mosaic: "AB" is two side by side, "AAB" makes the first twice as
    wide, and ";" starts a new row. `paint` is given one Axes for each panel.
    """

    paint: Callable[..., object] | None = None
    size: tuple[float, float] = (6.0, 3.6)
    panels: str = "A"

    def build(self) -> tuple[Figure, list[Axes]]:
        # At 72 dots an inch, matplotlib's pixels are SVG's points.
        figure = Figure(self.size, dpi=72, facecolor="white", layout="constrained")
        axes = list(figure.subplot_mosaic(self.panels).values())
        if self.paint:
            self.paint(*axes)
        return figure, axes


NO_PICTURE = Backdrop(panels="")


def paint_plane(
    ax: Axes, high: float, low: float | None = None, names: tuple[str, str] = ("x", "y")
) -> None:
    """Rule squared paper from `low` (by default -high) to `high`, with room for labels."""
    low = -high if low is None else low
    margin = (high - low) * 0.09
    limits = (low - margin, high + margin)
    ax.set(xlim=limits, ylim=limits, aspect="equal", xlabel=names[0], ylabel=names[1])
    ticks = MaxNLocator(6, steps=[1, 2, 5, 10]).tick_values(low, high)
    ticks = [tick for tick in ticks if limits[0] <= tick <= limits[1]]
    ax.set_xticks(ticks, [f"{tick:g}" for tick in ticks])
    ax.set_yticks(ticks, [f"{tick:g}" for tick in ticks])
    ax.tick_params(length=0)
    ax.spines[:].set_visible(False)
    ax.grid()
    ax.axhline(0, color=GREY, linewidth=0.8, zorder=1)
    ax.axvline(0, color=GREY, linewidth=0.8, zorder=1)


def plane(high: float, low: float | None = None, names: tuple[str, str] = ("x", "y")) -> Backdrop:
    """Squared paper with equal axes, so that angles look as they are."""
    return Backdrop(lambda ax: paint_plane(ax, high, low, names), size=(4.2, 4.2))


def space(reach: float, centre: tuple[float, float] = (0, 0)) -> Backdrop:
    """A blank stage for a 3-D scene, `reach` to each side of `centre`. The axes turn with it."""

    def paint(ax: Axes) -> None:
        x, y = centre
        ax.set(xlim=(x - reach, x + reach), ylim=(y - reach, y + reach), aspect="equal")
        ax.set_axis_off()

    return Backdrop(paint, size=(4.4, 4.4))
