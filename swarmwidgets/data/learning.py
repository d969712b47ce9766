"""Learn the recipe of a table."""

from typing import Any

import numpy as np
import pandas as pd

from . import filling
from .choosing import IMPUTATIONS, SCALINGS, Choice, choose, spelt
from .columns import YES, example_cell
from .frames import coordinate_names, listing
from .recipe import Layout, Recipe
from .relating import keep_related, with_images
from .roles import DISCRETE, Roles
from .scaling import (
    Matrix,
    Scale,
    column_quantiles,
    deviations,
    even_sample,
    learn_scale,
    long_tailed,
    unlike_units,
)

_SAMPLE_ROWS, _MEDIAN_CELLS = 5000, 200_000
# Standardised, the few rows that have a rare flag would lie far from all others.
_LEAST_VARIANCE = 0.1
_SCALED = {
    "none": "Not scaled.",
    "standard": "Scaled each column to mean 0 and standard deviation 1.",
    "robust": "Scaled each column by its median and interquartile range.",
    "signed_log": "Took the signed logarithm of each column.",
}


def learn(
    table: pd.DataFrame,
    columns: Any,
    scaling: str,
    impute: str,
    roles: Any,
    weights: Any,
    metric: Any,
) -> tuple[Recipe, Roles, Matrix]:
    """The recipe for ``table``, what its columns were found to be, and its features."""
    scaling, impute = spelt("scaling", scaling, SCALINGS), spelt("impute", impute, IMPUTATIONS)
    if 0 in table.shape:
        raise ValueError(f"The table is empty: {len(table)} rows and {table.shape[1]} columns.")
    choice = choose(table, columns, roles, weights, scaling, metric)
    numbers = _with_chosen_levels(choice)
    links, notes = keep_related(choice, numbers)
    layout = choice.layout(choice.columns)
    values = layout.encode(numbers)
    is_level, missing = layout.of(layout.categories), ~np.isfinite(values)
    if has_gaps := missing.any():
        values[missing] = np.nan
        missing[:, is_level] = False
    if impute == "zero":
        values[missing] = 0
    scaling, scale, scaling_notes = _scale(choice, layout, values, scaling)
    scale.apply(values)
    if impute == "auto":
        impute = filling.automatic_method(missing, len(layout.columns))
    used = set(choice.columns)
    recipe = Recipe(
        roles=choice.roles,
        left_out=choice.left_out,
        columns=choice.columns,
        levels={name: levels for name, levels in choice.levels.items() if name in used},
        examples=_examples(table, choice),
        gap_codes={name: codes for name, codes in choice.found.gap_codes.items() if name in used},
        weights={n: weight for n, weight in choice.weights.items() if n in used and weight != 1},
        scaling=scaling,
        impute=impute,
        notes=notes + scaling_notes,
        scale=scale,
        fill=np.where(is_level, 0, _fill(values, scale, impute)),
        donors=filling.choose_donors(values, missing) if impute == "knn" else values[:0].copy(),
    )
    if has_gaps:
        recipe.fill_gaps(values)
    if links:
        recipe = with_images(recipe, values, links)
    return recipe, choice.found, recipe.combine(values)


def sparse_recipe(
    data: Any, columns: Any, scaling: str, impute: str, roles: Any, weights: Any
) -> Recipe:
    """The recipe that leaves a sparse matrix as it is."""
    spelt("impute", impute, IMPUTATIONS)
    is_scaled = spelt("scaling", scaling, SCALINGS) not in ("auto", "none")
    if columns is not None or is_scaled or roles or weights:
        raise ValueError("A sparse matrix is used as it is: choose and scale its columns first.")
    names = coordinate_names(width := data.shape[1])
    return Recipe(
        dict.fromkeys(names, "number"),
        {},
        names,
        scaling="none",
        impute="zero",
        scale=Scale.identity(width),
        fill=np.zeros(width),
        donors=np.empty((0, width)),
    )


def _with_chosen_levels(choice: Choice) -> pd.DataFrame:
    numbers = choice.found.numbers.copy(deep=False)
    for name, levels in choice.levels.items():
        if levels != (seen := choice.found.levels[name]):
            position = {seen.index(level): at for at, level in enumerate(levels)}
            numbers[name] = numbers[name].map(position).to_numpy(np.float32)
    return numbers


def _examples(table: pd.DataFrame, choice: Choice) -> dict[str, str]:
    examples, found = {}, choice.found
    is_text = dict(zip(table.columns, (t.kind not in "biufmM" for t in table.dtypes), strict=True))
    for name in choice.columns:
        if (kind := found.kinds[name]) == "flag":
            examples[name] = YES
        elif is_text[name] and name not in choice.levels:
            known = found.numbers[name].notna().to_numpy()
            cells, meant = table[name][known], found.numbers[name][known]
            if example := example_cell(cells, meant, kind == "date"):
                examples[name] = example
    return examples


def _scale(
    choice: Choice, layout: Layout, values: Matrix, scaling: str
) -> tuple[str, Scale, list[str]]:
    """Scale the numbers as asked, and give each discrete column the variance of one of them."""
    names = [name for name in choice.columns if choice.roles[name] not in DISCRETE]
    is_number = layout.of(names)
    numbers = values if is_number.all() else values[:, is_number]
    scaling, notes = _resolve_scaling(choice, numbers, names, scaling)
    own = learn_scale(numbers, scaling)
    scale = Scale.identity(len(is_number))
    for part, array in vars(own).items():
        getattr(scale, part)[is_number] = array
    if is_number.all() or choice.is_literal:
        return scaling, scale, notes
    sample = even_sample(numbers, _SAMPLE_ROWS).copy()
    own.apply(sample)
    spreads = deviations(sample) if names else np.zeros(0)
    unit = np.sqrt(np.mean(spreads[spreads > 0] ** 2)) if spreads.any() else 1
    standard = learn_scale(values, "standard")
    variances = np.where(np.isinf(standard.spread), 0, standard.spread**2)
    total = np.bincount(layout.owners, variances)[layout.owners]
    is_binary = layout.of(n for n in choice.columns if choice.roles[n] in ("flag", "category"))
    total = np.where(is_binary, np.maximum(total, _LEAST_VARIANCE), total)
    scale.centre[~is_number] = standard.centre[~is_number]
    scale.spread[~is_number] = np.where(total > 0, np.sqrt(total) / unit, np.inf)[~is_number]
    return scaling, scale, notes


def _resolve_scaling(
    choice: Choice, values: Matrix, names: list[str], scaling: str
) -> tuple[str, list[str]]:
    notes = []
    if scaling == "auto" and choice.is_literal:
        return "none", ["Not scaled: the metric needs the values as they are."]
    if not names:
        return "standard" if scaling == "auto" else scaling, []
    if scaling == "auto":
        is_short = np.array([choice.found.kinds[name] in DISCRETE for name in names])
        if unlike := unlike_units(values, names, is_short, len(names) < len(choice.columns)):
            wide, narrow, ratio = unlike
            notes = [f"{wide} varies {ratio:,.0f} times as much as {narrow}, and would drown it."]
        elif len(names) > 1 or len(choice.columns) == 1:
            which = "columns" if len(names) == len(choice.columns) else "numbers"
            return "none", [f"Not scaled: the {which} seem to be in like units."]
        scaling = "balanced" if long_tailed(values).any() else "standard"
    if scaling != "balanced":
        return scaling, [*notes, _SCALED[scaling]]
    if logged := [names[column] for column in np.flatnonzero(long_tailed(values))]:
        notes.append(f"Took the logarithm of {listing(logged)} (long tails).")
    return scaling, [*notes, _SCALED["standard"]]


def _fill(values: Matrix, scale: Scale, impute: str) -> Matrix:
    if impute == "zero":
        zeros = np.zeros((1, values.shape[1]))
        scale.apply(zeros)
        return zeros[0]
    if impute == "mean":
        return np.nanmean(values, axis=0)
    sample = even_sample(values, max(500, _MEDIAN_CELLS // values.shape[1]))
    medians = column_quantiles(sample, [0.5])[0]
    for at in np.flatnonzero(np.isnan(medians)):
        medians[at] = np.nanmedian(values[:, at])
    return medians
