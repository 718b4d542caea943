"""The chart of the manual's speed table."""

from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter
from timing import digits, duration

OURS, THEIRS, GUIDE = "#0b6e4f", "#6b7280", "#d8dbe0"


def draw_pairs(pairs, path):
    """Draws each (our name, our seconds, their name, their seconds) as two joined dots.

    Dots and not bars, since a logarithmic axis has no zero for a bar to start from.
    """
    figure = Figure(figsize=(9.5, 1.3 + 0.52 * len(pairs)), layout="constrained")
    axes = figure.subplots()
    our_names, ours, their_names, theirs = zip(*pairs, strict=True)
    rows = range(len(pairs))
    axes.hlines(rows, ours, theirs, color=GUIDE, linewidth=3)
    axes.plot(ours, rows, "o", color=OURS, markersize=9, label="total10")
    axes.plot(theirs, rows, "s", color=THEIRS, markersize=8, label="the peer")
    label = {"textcoords": "offset points", "va": "center", "fontsize": 9}
    for row, left, right in zip(rows, ours, theirs, strict=True):
        axes.annotate(duration(left), (left, row), (-9, 0), ha="right", color=OURS, **label)
        axes.annotate(duration(right), (right, row), (9, 0), color=THEIRS, **label)
        middle = (left * right) ** 0.5, row
        axes.annotate(f"{digits(right / left)}×", middle, (0, 10), ha="center", **label)

    names = [f"{a}\nbeside {b}" for a, b in zip(our_names, their_names, strict=True)]
    axes.set_yticks(rows, [name.replace("`", "") for name in names], fontsize=9)
    axes.set(xscale="log", xlim=(min(ours) / 6, max(theirs) * 6), ylim=(len(pairs) - 0.5, -0.7))
    axes.set_xlabel("time for one call, on a logarithmic scale; less is better")
    axes.xaxis.set_major_formatter(EngFormatter(unit="s"))
    axes.tick_params(which="both", length=0)
    axes.grid(axis="x", color=GUIDE, linewidth=0.5)
    axes.spines[:].set_visible(False)
    axes.legend(loc="upper right", edgecolor=GUIDE)
    figure.suptitle("total10 beside its peers. The other packages play different games.")
    # Without a date or random names, the file changes only where the figures do.
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "total10"}):
        figure.savefig(path, metadata={"Date": None})
