"""Pictures of the swarm: one bot's scent field, and the whole run as a GIF."""

from os import PathLike
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..common.files import replacing

SCENT_RGB = (150, 115, 240)
WORTHWHILE_GAIN = 0.01
GIF_STEP_SECONDS = 0.07
GIF_BOTS = 10_000
GIF_GROUND = (243, 245, 248)


def scent_picture(
    field: NDArray[np.float64],
    positions: NDArray[np.float64],
    grid_shape: tuple[int, int],
    bot: int,
) -> dict[str, Any]:
    """The field as RGBA, the best free place as fractions of the grid, and a sentence."""
    cells = (positions * np.divide(field.shape, grid_shape)).astype(np.intp)
    here = field[tuple(cells[bot])]
    free = field.copy()
    if field.shape == tuple(grid_shape):
        free[tuple(cells.T)] = np.nan
    best = np.unravel_index(np.nan_to_num(free, nan=-np.inf).argmax(), field.shape)

    low, high = np.nanmin(field), np.nanmax(field)
    rgba = np.empty((*field.shape, 4), np.uint8)
    rgba[..., :3] = SCENT_RGB
    rgba[..., 3] = 215 * np.nan_to_num((field - low) / (high - low or 1)) ** 2

    moves = not free[best] <= here + WORTHWHILE_GAIN
    now = "It smells no one here" if np.isnan(here) else f"Its payoff here is {here:.2f}"
    choice = (
        f"at the arrow it would be {free[best]:.2f}, so it moves if a trial jump lands near there."
        if moves
        else "no free cell is clearly better, so it stays."
    )
    target = (np.add(best, 0.5) / field.shape).tolist() if moves else None
    return {"rgba": rgba, "target": target, "text": f"{now}; {choice}"}


def write_gif(
    path: str | PathLike[str],
    frames: NDArray[np.float64],
    times: NDArray[np.float64],
    grid_shape: tuple[int, int],
    codes: NDArray[np.integer],
    fills: NDArray[np.integer],
    width: int,
) -> None:
    """Animate ``frames`` of (row, column) fractions of the torus, shown at ``times``.

    ``fills[codes]`` are the bots' colours.
    """
    from PIL import Image, ImageDraw

    if not 50 <= width <= 2000:
        raise ValueError(f"width must be from 50 to 2000 pixels; got {width}.")
    shown = np.linspace(0, len(codes) - 1, min(len(codes), GIF_BOTS)).astype(np.intp)
    frames, codes = frames[:, shown], codes[shown]
    size = np.array([width, round(width * grid_shape[0] / grid_shape[1])])
    radius = float(np.clip(0.26 * np.sqrt(size.prod() / len(codes)), 1, width / 100))
    palette = np.vstack([GIF_GROUND, fills, fills * 0.6]).astype(np.uint8).tobytes()
    inks = (codes + 1).tolist()

    def picture(time: float) -> Image.Image:
        index, part = divmod(np.interp(time, times, np.arange(len(times))), 1)
        start, end = frames[int(index)], frames[min(int(index) + 1, len(frames) - 1)]
        eased = start + ((end - start + 0.5) % 1 - 0.5) * part * part * (3 - 2 * part)
        centres = eased[:, ::-1] % 1 * size
        image = Image.new("P", tuple(size.tolist()))
        image.putpalette(palette)
        draw = ImageDraw.Draw(image)
        boxes = np.hstack([centres - radius, centres + radius]).tolist()
        for box, ink in zip(boxes, inks, strict=True):
            draw.ellipse(box, ink, ink + len(fills) * (radius > 2))
        return image

    moments = [*np.arange(0, times[-1], GIF_STEP_SECONDS), times[-1]]
    durations = [round(1000 * GIF_STEP_SECONDS)] * (len(moments) - 1) + [2000]
    first, rest = picture(moments[0]), map(picture, moments[1:])
    with replacing(path) as draft:
        first.save(draft, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
