"""The pictures of the density-bias dashboard."""

from typing import Any

import numpy as np

from ..scenes.palette import cluster_colour, cluster_rgb
from .dendrogram import draw_dendrogram
from .marks import CENTRE, TRAIL, cluster_entries, draw_dots, emphasis, label_plane, numbered
from .screen import Screen
from .sheet import ACCENT, DANGER, INK, MUTED, Entry, Sheet, stroke, symbol
from .spectrum import draw_spectra

SETTINGS = {"alpha": "α", "beta": "β"}
UNSTABLE_OPACITY = 0.15
#: Of the sheet's width, which two plots share. The values of β have many digits.
INCHES_PER_TICK = 1.5
#: Large enough to show from under a centre.
CROSS: dict[str, Any] = {**CENTRE, "ms": 11}


def memberships(sheet: Sheet, screen: Screen) -> None:
    snapshot, points, fit = screen.snapshot, screen.arrays["points"], screen.arrays["fit"]
    clusters = fit["numbers"][snapshot.used["n_merged"] - 1]
    (plot,) = sheet.plots(0.75 * sheet.width)
    blended = np.clip(snapshot.solution.membership @ cluster_rgb(clusters), 0, 255)
    draw_dots(plot, points["xy"], blended, emphasis(screen.view("selection"), len(blended)))
    label_plane(plot, points, 0.6 * sheet.width)

    plain, pushed = fit["path"][: fit["handover"] + 1], fit["path"][fit["handover"] :]
    plot.plot(plain[..., 0], plain[..., 1], **TRAIL)
    is_pushed = fit["stable"] and len(pushed) > 1
    for (x, y), cluster in zip(plain[-1], clusters, strict=True):
        plot.plot(
            x, y, marker="s", color="white" if is_pushed else cluster_colour(cluster), **CENTRE
        )
    key = [(symbol("white", "s", **CENTRE), "FCM")]
    if is_pushed:
        plot.plot(pushed[..., 0], pushed[..., 1], color=INK, zorder=3)
        for (x, y), cluster in zip(pushed[-1], clusters, strict=True):
            plot.plot(x, y, marker="o", color=cluster_colour(cluster), **CENTRE)
        key.append((symbol("white", **CENTRE), "FCM-CDI"))
    if points["truth"] is not None:
        (crosses,) = plot.plot(*points["truth"].T, marker="+", **CROSS)
        key.append((crosses, "True centre"))
    sheet.legend(key, "" if fit["stable"] else "α is unstable: showing plain FCM.")
    sheet.legend(_clusters(screen))


def centre_error(sheet: Sheet, screen: Screen) -> None:
    snapshot, curves = screen.snapshot, screen.drawn("errorCurves", slowly=True)["curves"]
    plots = sheet.plots(max(2, 0.4 * sheet.width), len(SETTINGS), sharey=True)
    for plot, (setting, letter) in zip(plots, SETTINGS.items(), strict=True):
        curve, value = curves[setting], snapshot.used[setting]
        for start, end in curve["unstable"]:
            plot.axvspan(start, end, color=DANGER, alpha=UNSTABLE_OPACITY, linewidth=0)
        plot.axhline(curve["plain"], color=MUTED, linestyle="--")
        plot.plot(curve["values"], curve["errors"], color=ACCENT, linewidth=1.6)
        plot.locator_params("x", nbins=int(sheet.width // INCHES_PER_TICK))
        plot.axvline(value, color=INK, linewidth=0.8, clip_on=False)
        plot.set(xlim=(0, snapshot.ends[setting]), xlabel=letter, title=f"{letter} = {value:.3g}")
    goal = "a fitted mixture" if snapshot.settings.data.truth is None else "the true centres"
    plots[0].set_ylabel(f"centre error,\nagainst {goal}")
    key = [(stroke(ACCENT), "FCM-CDI"), (stroke(MUTED, "--"), "plain FCM"), (stroke(INK), "in use")]
    if any(curve["unstable"] for curve in curves.values()):
        key.append((symbol(DANGER, "s", alpha=2 * UNSTABLE_OPACITY, mew=0), "unstable"))
    sheet.legend(key)


def dendrogram(sheet: Sheet, screen: Screen) -> None:
    draw_dendrogram(sheet, screen, screen.snapshot.used["n_merged"], "centre")
    sheet.legend(_clusters(screen))


def eigengap(sheet: Sheet, screen: Screen) -> None:
    draw_spectra(sheet, screen, screen.snapshot.used["n_merged"])


def _clusters(screen: Screen) -> list[Entry]:
    snapshot = screen.snapshot
    clusters = snapshot.solution.merging.center_numbers[snapshot.used["n_merged"] - 1]
    return cluster_entries(snapshot.labels, numbered(clusters))


PANELS = {
    "memberships": memberships,
    "centre error": centre_error,
    "dendrogram": dendrogram,
    "eigengap": eigengap,
}
