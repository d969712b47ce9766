"""The colour of each cluster, the same in every panel."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray

# The first six follow Okabe and Ito. From the ninth on, each is the colour farthest in Oklab
# from all before it, for normal sight and for the three kinds of colour blindness.
CLUSTER_COLOURS = """
#D55E00 #0072B2 #F0C828 #CC79A7 #009E73 #56B4E9 #7B3FBF #8C2D3C #00F0B4 #B42D87 #B4D2FF #F0964B
#8778FF #875A1E #96C396 #005A5A #781E87 #00D2D2 #B469D2 #A55A5A #78873C #C3E187 #F06978 #F0A5C3
#5A2DA5 #7896F0 #A56996 #783C00 #875AE1 #2D784B #87B41E #D2C378 #C396D2 #E196FF #A54BB4 #A5005A
#A5963C #96E1E1 #C32D1E #B4785A #5A4BA5 #D2B4FF #FF78B4 #5A6996 #4B87E1 #3CC35A #783C78 #B4C300
""".split()  # noqa: SIM905
NOISE_COLOUR = "#999999"


def cluster_colour(label: int) -> str:
    """``"#rrggbb"`` for a label; grey for -1."""
    return NOISE_COLOUR if label < 0 else CLUSTER_COLOURS[label % len(CLUSTER_COLOURS)]


def rgb_table(colours: Iterable[str]) -> NDArray[np.intp]:
    """A row of red, green and blue, from 0 to 255, for each ``"#rrggbb"``."""
    return np.array([list(bytes.fromhex(colour[1:])) for colour in colours])


def cluster_rgb(labels: ArrayLike) -> NDArray[np.uint8]:
    """Three bytes for each label."""
    labels = np.asarray(labels)
    table = rgb_table([*CLUSTER_COLOURS, NOISE_COLOUR]).astype(np.uint8)
    return table[np.where(labels < 0, -1, labels % len(CLUSTER_COLOURS))]
