"""The sentences that tell what was done to a table."""

import numpy as np

from .choosing import NOT_CHOSEN, account
from .frames import counted, listing
from .recipe import Recipe
from .roles import Roles

_FILLED = {
    "knn": "from similar rows",
    "median": "with the column's median",
    "mean": "with the column's mean",
    "zero": "with zero",
}


def left_out_notes(recipe: Recipe) -> list[str]:
    """Which columns are not in use, and why. The user knows what they did not choose."""
    why = recipe.left_out
    reasons = {name: why[name] for name in recipe.roles if why.get(name, NOT_CHOSEN) != NOT_CHOSEN}
    return [f"Left out {account(reasons)}."] if reasons else []


def method_notes(recipe: Recipe, found: Roles) -> list[str]:
    """What was done to the columns in use. The first note lists them."""
    names, rows = recipe.columns, len(found.numbers)
    notes = [f"Used {counted(len(names), 'column')} of {counted(rows, 'row')}: {listing(names)}."]
    if dates := [name for name in names if found.kinds[name] == "date"]:
        notes.append(f"Counted {listing(dates)} in days.")
    if cut := [n for n, kept in recipe.levels.items() if len(kept) < len(found.levels[n])]:
        notes.append(f"Took the rare values of {listing(cut)} as missing.")
    if recipe.gap_codes:
        codes = sorted({code for codes in recipe.gap_codes.values() for code in codes})
        which = listing([f"{code:.9g}" for code in codes])
        notes.append(f"Took {which} in {listing(list(recipe.gap_codes))} as missing.")
    if recipe.weights:
        weights = [f"{name} by {weight:.3g}" for name, weight in recipe.weights.items()]
        notes.append(f"Weighted {listing(weights)}.")
    return notes + _gap_notes(recipe, found) + recipe.notes


def _gap_notes(recipe: Recipe, found: Roles) -> list[str]:
    names = recipe.columns
    numbers = found.numbers if found.numbers.columns.tolist() == names else found.numbers[names]
    values = numbers.astype(float).to_numpy()
    missing = ~np.isfinite(values)
    if not missing.any():
        return []
    notes, counts = [], dict(zip(names, missing.sum(axis=0).tolist(), strict=True))
    if infinite := np.count_nonzero(np.isinf(values)):
        notes.append(f"Took {counted(int(infinite), 'infinite value')} as missing.")
    for is_category, how in (
        (False, _FILLED[recipe.impute]),
        (True, "with no value in particular"),
    ):
        gaps = [n for n in names if counts[n] and (recipe.roles[n] == "category") == is_category]
        if gaps:
            cells = counted(sum(counts[name] for name in gaps), "missing value")
            notes.append(f"Filled {cells} in {listing(gaps)} {how}.")
    if blank := int(missing.all(axis=1).sum()):
        notes.append(f"{counted(blank, 'row')} had no value at all, so their place means nothing.")
    return notes
