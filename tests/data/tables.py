"""Made-up tables with three known groups."""

import numpy as np
import pandas as pd

LAYOUTS = ([[0, 0], [10, 0], [5, 9]], [[0, 0], [8, 8], [16, 0]], [[0, 0], [8, 8], [16, 16]])


def three_groups(rows=400, seed=0):
    """Two columns in like units, each row's group, and the generator for further columns."""
    rng = np.random.default_rng(seed)
    groups = rng.integers(0, 3, rows)
    points = np.array(LAYOUTS[seed % 3])[groups] + rng.normal(size=(rows, 2))
    return pd.DataFrame(points, columns=["width", "height"]), groups, rng


def blurred(rng, codes, kept):
    """``codes``, with all but the share ``kept`` drawn anew."""
    return np.where(rng.random(len(codes)) < kept, codes, rng.permutation(codes))


def survey(rng, groups, items):
    """Ratings from 1 to 6 that differ between the groups."""
    means = np.array([rng.permutation([2.2, 3.5, 4.8]) for _ in range(items)]).T
    answers = (means[groups] + rng.normal(0, 0.9, (len(groups), items))).round().clip(1, 6)
    return pd.DataFrame(answers).add_prefix("q")


def subscribers(rows=400, seed=0):
    """Every kind of column, most with gaps, and each row's group."""
    table, groups, rng = three_groups(rows, seed)
    sizes = ["small", "medium", "large"]
    table = table.assign(
        income=np.exp(10 + groups + rng.normal(0, 1.5, rows)).round(),
        contract=np.array(["monthly", "yearly", "trial"])[blurred(rng, groups, 0.8)],
        female=blurred(rng, groups == 1, 0.7),
        paperless=np.where(blurred(rng, groups == 2, 0.7), "Yes", "No"),
        shirt=pd.Categorical.from_codes(blurred(rng, groups, 0.8), sizes, ordered=True),
        year=2007 + blurred(rng, groups, 0.8),
        hobby=rng.choice(["chess", "golf", "judo"], rows),
        secret=[f"person {row}" for row in range(rows)],
    )
    for name in ("height", "income", "contract", "paperless", "shirt", "year"):
        table[name] = table[name].mask(rng.random(rows) < 0.08)
    table.loc[rng.choice(rows, 4), "width"] = -999
    return table.set_axis(rng.permutation(rows) + 100), groups
