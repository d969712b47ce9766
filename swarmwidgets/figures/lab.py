"""The pictures of the laboratory."""

from ..scenes.lab import CURVES
from ..scenes.relief import tint
from .marks import draw_dots, emphasis
from .screen import Screen
from .sheet import ACCENT, DANGER, MUTED, Sheet, stroke, symbol


def swarms(sheet: Sheet, screen: Screen) -> None:
    shown, colours = screen.view("swarms"), screen.view("colours")
    plots = sheet.plots(0.85 * sheet.width / len(shown), len(shown))
    for plot, swarm in zip(plots, shown, strict=True):
        lines, columns = swarm["grid"]
        plot.imshow(
            tint(swarm["heights"] / 255),
            extent=(0, columns, lines, 0),
            alpha=0.6,
            interpolation="bicubic",
        )
        xy = swarm["positions"][:, ::-1] / 2**16 * (columns, lines)
        draw_dots(plot, xy, colours["rgb"], emphasis(screen.view("selection"), len(xy)))
        plot.set(xticks=[], yticks=[], xlim=(0, columns), ylim=(lines, 0))
        plot.set_title(f"radius {swarm['radius']:.1f}")
    if colours["key"]:
        sheet.legend([(symbol(entry["colour"]), entry["label"]) for entry in colours["key"]])


def curves(sheet: Sheet, screen: Screen) -> None:
    runs = [(run, MUTED, 0.6) for run in screen.arrays["spread"]]
    shown = list(
        zip(screen.view("swarms"), (ACCENT, DANGER), ("this swarm", "beside it"), strict=False)
    )
    runs += [(swarm["curves"], colour, 1.5) for swarm, colour, _ in shown]
    plots = sheet.plots(max(2, 0.32 * sheet.width), len(CURVES))
    for plot, (name, title) in zip(plots, CURVES.items(), strict=True):
        for run, colour, width in runs:
            plot.plot(run["sweep"], run[name], color=colour, linewidth=width)
        plot.set(xlabel="Sweep", ylabel=title)
    key = [(stroke(colour), label) for _, colour, label in shown]
    sheet.legend(key + [(stroke(MUTED), "several seeds")] * bool(screen.arrays["spread"]))


PANELS = {"swarm": swarms, "curves": curves}
