"""Decide what becomes of each discrete column: its image, its own values, or nothing."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from . import image
from .choosing import Choice
from .frames import listing
from .histograms import MOST_VALUES, is_year
from .recipe import Recipe
from .roles import DISCRETE
from .scaling import Matrix, deviations, even_sample

UNRELATED = "few values that the other columns do not predict"

# Fewer rows cannot show a relation, so every column keeps its own values.
_LEAST_ROWS = 20
_TESTED_ROWS, _FITTED_ROWS = 5000, 20_000
# The covariance matrix is inverted, so images draw on a limited number of features.
_MOST_NUMBERS, _MOST_DISCRETE = 200, 1500
# This many related scales of this many steps, such as survey items, fill each other's gaps.
_LEAST_ITEMS, _LEAST_STEPS = 3, 5
# Values that are counted repeat this often on average, and measured ones do not.
_ROWS_PER_COUNT = 3
# The variance of an unrelated column that the user asked for. With more, its gaps show.
_SMALL_SAY = 0.01


class Link(NamedTuple):
    """One column's entries in `image.Relations`."""

    is_related: bool
    predicts: bool
    source: int


def keep_related(choice: Choice, numbers: pd.DataFrame) -> tuple[dict[str, Link], list[str]]:
    """Leave out the discrete columns that are unrelated to the rest.

    Returns the columns that take part in images, if any do, and notes.
    """
    discrete = [name for name in choice.columns if choice.roles[name] in DISCRETE]
    if not discrete or choice.is_literal or len(numbers) < _LEAST_ROWS:
        return {}, []
    if len(choice.layout(discrete).owners) > _MOST_DISCRETE:
        return {}, []
    others = [name for name in choice.columns if choice.roles[name] not in DISCRETE]
    offered = {*discrete, *others[:: 1 + len(others) // _MOST_NUMBERS]}
    layout = choice.layout([name for name in choice.columns if name in offered])
    sample = layout.encode(numbers, even_sample(np.arange(len(numbers)), _TESTED_ROWS))
    sample[np.isinf(sample)] = np.nan
    is_discrete = np.isin(layout.columns, discrete)
    found = image.relations(sample, layout.owners, is_discrete)
    links = dict(zip(layout.columns, map(Link, *vars(found).values()), strict=True))
    firsts = sample[:, layout.firsts]
    if items := _items(choice, dict(zip(layout.columns, firsts.T, strict=True)), links):
        choice.roles |= dict.fromkeys(items, "number")
        return keep_related(choice, numbers)
    if not found.is_related.any() and not deviations(sample)[~is_discrete[layout.owners]].any():
        note = "No column is related to another, so clusters may be mere combinations of values."
        return {}, [note] * (len(discrete) > 1)

    alone = [name for name in discrete if not links[name].is_related]
    choice.leave_out([name for name in alone if name not in choice.named], UNRELATED)
    notes = []
    if imaged := [name for name in discrete if links[name].is_related]:
        notes.append(f"Counted {listing(imaged)} as far as the other columns predict the values.")
    if kept := [name for name in alone if name in choice.named]:
        notes.append(f"Gave {listing(kept)} a small say ({UNRELATED}).")
    return {name: links[name] for name in choice.columns if notes and name in links}, notes


def _items(choice: Choice, columns: dict[str, Matrix], links: dict[str, Link]) -> list[str]:
    """The ordered columns that are the table's measurements, and would lose by being predicted."""
    steps = {name: len(np.unique(values[~np.isnan(values)])) for name, values in columns.items()}
    short = [
        name
        for name, values in columns.items()
        if choice.found.kinds[name] == "ordered" and not is_year(name, values)
    ]
    scales = [n for n in short if choice.roles[n] == "ordered" and n not in choice.fixed]
    most, rows = max(steps.values()), len(next(iter(columns.values())))
    is_counted = most <= rows / _ROWS_PER_COUNT
    if is_counted and len(short) > len(columns) / 2 and most <= MOST_VALUES:
        return scales
    long = [name for name in scales if steps[name] >= _LEAST_STEPS]
    # Beside fine measurements, scales must share something that those do not explain.
    items = [n for n in long if (links[n].is_related if is_counted else links[n].predicts)]
    if len(items) < _LEAST_ITEMS:
        return []
    if len(items) <= len(long) / 2:
        return items
    return scales if is_counted else long


def with_images(recipe: Recipe, values: Matrix, links: dict[str, Link]) -> Recipe:
    """The recipe with images, learnt from the scaled and filled ``values``."""
    layout = recipe.layout
    features = np.flatnonzero(layout.of(links))
    owners, is_discrete = layout.owners[features], recipe.is_discrete[features]
    own_links = (links[layout.columns[owner]] for owner in owners)
    is_related, predicts, sources = map(np.array, zip(*own_links, strict=True))
    sample = values[np.ix_(even_sample(np.arange(len(values)), _FITTED_ROWS), features)]
    sample -= sample.mean(axis=0)
    spread = np.sqrt(np.bincount(owners, sample.var(axis=0))[owners])
    spread[spread == 0] = 1
    weights = image.image_weights(sample / spread, sources, predicts, is_discrete & is_related)
    weights *= spread / spread[:, None]
    weights += np.diag(np.sqrt(_SMALL_SAY) * ~is_related)
    weights = weights[:, is_discrete]
    return replace(recipe, predictors=features, image=weights)
