"""Eigenvalues in descending order, with the largest gap and the count in use."""

import math
from collections.abc import Sequence

import numpy as np
from matplotlib.ticker import MaxNLocator

from .screen import Screen
from .sheet import ACCENT, INK, MUTED, Sheet, stroke, symbol

FEWEST_SHOWN = 12
GAP_OPACITY = 0.13


def draw_spectra(sheet: Sheet, screen: Screen, count: int, titles: Sequence[str] = ("",)) -> None:
    spectra = screen.drawn("eigengap")["_spectra"]
    gaps = [spectrum["best"] for spectrum in spectra]
    shown = max(FEWEST_SHOWN, 2 * min(gaps), math.ceil(1.15 * max(gaps)), count + 2)
    plots = sheet.plots(max(2.2, 0.42 * sheet.width), len(spectra))
    for plot, spectrum, title in zip(plots, spectra, titles, strict=True):
        values, best = spectrum["values"][:shown], spectrum["best"]
        ranks, floor = np.arange(1, len(values) + 1), spectrum.get("floor", values[-1])
        top, bottom = np.append(values, floor)[best - 1 : best + 1]
        plot.axhspan(bottom, top, color=ACCENT, alpha=GAP_OPACITY, linewidth=0)
        colours = np.where(ranks <= count, ACCENT, MUTED).tolist()
        plot.scatter(ranks, values, np.clip(150 / len(values), 2, 5) ** 2, colours, linewidths=0)
        plot.axvline(count + 0.5, color=INK, linestyle="--", linewidth=0.8)
        high = max(values[0], np.finfo(float).eps)
        plot.set(
            xlim=(0.5 - shown / 50, len(values) + 0.7),
            ylim=(min(0, *values) - high / 20, 1.05 * high),
        )
        plot.xaxis.set_major_locator(MaxNLocator("auto", integer=True, min_n_ticks=1))
        label = spectrum.get("label", f"gap after k = {best}").replace("\n", " ")
        plot.set_title(f"{title}\n{label}".strip(), fontsize="medium")
        plot.set_xlabel("Rank k")
    plots[0].set_ylabel("Eigenvalue λ")
    band = symbol(ACCENT, "s", alpha=2 * GAP_OPACITY, mew=0)
    sheet.legend(
        [
            (band, "its gap" if "label" in spectra[0] else "largest gap"),
            (stroke(INK, "--"), f"k = {count} in use"),
        ]
    )
