"""All that was learnt from one table, as plain data, and how it is applied to any other."""

from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .columns import level_codes, read_numbers, unreadable
from .filling import fill_from_donors
from .frames import as_matrix, counted, listing
from .roles import DISCRETE
from .scaling import Matrix, Scale, row_blocks

_ARRAYS = ("fill", "donors", "predictors", "image")


@dataclass(frozen=True, eq=False)
class Layout:
    """The features: one for each column, or for each level of a category."""

    columns: list[str]
    categories: dict[str, list[str]]

    @cached_property
    def owners(self) -> NDArray[np.intp]:
        """Each feature's position in ``columns``."""
        widths = [len(self.categories.get(name, [name])) for name in self.columns]
        return np.repeat(np.arange(len(widths)), widths)

    @property
    def firsts(self) -> NDArray[np.intp]:
        """The position of each column's first feature."""
        return np.flatnonzero(np.diff(self.owners, prepend=-1))

    @property
    def features(self) -> list[str]:
        """A name for each feature."""
        names = []
        for name in self.columns:
            levels = self.categories.get(name)
            names += [f"{name}: {level}" for level in levels] if levels else [name]
        return names

    def of(self, names: Any) -> NDArray[np.bool_]:
        """Which features belong to the columns ``names``."""
        chosen = set(names)
        return np.array([name in chosen for name in self.columns], dtype=bool)[self.owners]

    def encode(self, numbers: pd.DataFrame, rows: Any = slice(None)) -> Matrix:
        """The features of columns that were read as numbers. Infinities are kept."""
        if not self.categories:
            return as_matrix(numbers, self.columns, rows)
        numbers = numbers[self.columns].iloc[rows]
        is_level = self.of(self.categories)
        level = (np.arange(len(is_level)) - self.firsts[self.owners])[is_level]
        values = np.empty((len(numbers), len(is_level)))
        for block in row_blocks(len(numbers), len(is_level) // 8):
            values[block] = as_matrix(numbers, self.columns, block)[:, self.owners]
            codes = values[block, is_level]
            values[block, is_level] = np.where(np.isnan(codes), np.nan, codes == level)
        return values


@dataclass(frozen=True, eq=False)
class Recipe:
    """The steps from a table to its features: read, scale, fill, take images, weigh.

    The fields are a stored format. The arrays have an entry per feature, unless stated.
    """

    roles: dict[str, str]
    """The role of every column of the fitted table, in its order."""
    left_out: dict[str, str]
    """Why each column that is not in use is not."""
    columns: list[str]
    scaling: str
    impute: str
    scale: Scale
    fill: Matrix
    """The scaled value of a gap that no donor fills."""
    donors: Matrix
    """Scaled rows, with their own gaps."""
    predictors: NDArray[np.intp] = field(default_factory=lambda: np.empty(0, np.intp))
    """The positions of the features that images are made from."""
    image: Matrix = field(default_factory=lambda: np.empty((0, 0)))
    """A row per predictor and a column per discrete feature. Empty if those stay as they are."""
    levels: dict[str, list[str]] = field(default_factory=dict)
    """The values of a category or of ordered text. Any other is a gap."""
    examples: dict[str, str] = field(default_factory=dict)
    """For flags, and for numbers and dates that came as text, a made-up cell in that form."""
    gap_codes: dict[str, list[float]] = field(default_factory=dict)
    weights: dict[str, float] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    """The sentences on scaling and images. They name only columns in use."""

    @cached_property
    def layout(self) -> Layout:
        categories = {n: v for n, v in self.levels.items() if self.roles[n] == "category"}
        return Layout(self.columns, categories)

    @cached_property
    def is_discrete(self) -> NDArray[np.bool_]:
        """Which features belong to flags, categories and ordered columns."""
        return self.layout.of(name for name in self.columns if self.roles[name] in DISCRETE)

    @cached_property
    def factors(self) -> Matrix:
        """What the weights multiply each feature by."""
        return np.sqrt([self.weights.get(name, 1) for name in self.columns])[self.layout.owners]

    def read(self, table: pd.DataFrame) -> pd.DataFrame:
        """The columns in use as numbers, found by name."""
        if absent := [repr(name) for name in self.columns if name not in table.columns]:
            raise ValueError(
                f"The table lacks {counted(len(absent), 'column')} that the fitted one had: "
                f"{listing(absent, 8)}. It has {listing(table.columns.tolist(), 8) or 'none'}."
            )
        numbers = table[self.columns].copy(deep=False)
        for name, dtype in zip(self.columns, numbers.dtypes, strict=True):
            if name in self.levels:
                if held := unreadable(table[name]):
                    raise ValueError(f"Column {name!r} held categories, and now holds {held}.")
                numbers[name] = level_codes(table[name], self.levels[name])[0]
            elif dtype.kind not in "biuf":
                numbers[name] = read_numbers(table[name], self.examples.get(name))
            if name in self.gap_codes:
                column = numbers[name].astype(float)
                numbers[name] = column.mask(column.isin(self.gap_codes[name])).array
        return numbers

    def apply(self, numbers: pd.DataFrame) -> Matrix:
        """The features of what `read` gave."""
        values = self.layout.encode(numbers)
        values[np.isinf(values)] = np.nan
        self.scale.apply(values)
        self.fill_gaps(values)
        return self.combine(values)

    def fill_gaps(self, values: Matrix) -> None:
        """Fill scaled features in place. A gap in a category is no level in particular."""
        fill_from_donors(values, self.donors, ~self.layout.of(self.layout.categories))
        np.copyto(values, self.fill, where=np.isnan(values))

    def combine(self, values: Matrix) -> Matrix:
        """Put in the images and the weights, in place."""
        if self.image.size:
            for rows in row_blocks(*values.shape):
                values[rows, self.is_discrete] = values[rows][:, self.predictors] @ self.image
        if self.weights:
            values *= self.factors
        return values

    def state(self) -> tuple[dict[str, Any], dict[str, NDArray[Any]]]:
        """The fields that JSON can hold, and the arrays."""
        held = {part.name: getattr(self, part.name) for part in fields(self)}
        arrays = vars(held.pop("scale")) | {name: held.pop(name) for name in _ARRAYS}
        # A list keeps the table's order, even where JSON is written with sorted keys.
        return held | {"roles": [list(pair) for pair in self.roles.items()]}, arrays

    @classmethod
    def from_state(cls, description: dict[str, Any], arrays: Any) -> "Recipe":
        """The inverse of `state`. Parts that do not fit together are a ValueError."""
        try:
            scale = Scale(*(np.asarray(arrays[part.name], float) for part in fields(Scale)))
            held: dict[str, Any] = description | {
                name: np.asarray(arrays[name]) for name in _ARRAYS
            }
            held["roles"] = dict(held["roles"])
            recipe = cls(**held, scale=scale)
            width, images = len(recipe.layout.owners), np.count_nonzero(recipe.is_discrete)
        except (KeyError, TypeError) as error:
            raise ValueError(f"This is not the state of a Preparer ({error!r}).") from None
        shapes = {array.shape for array in (*vars(scale).values(), recipe.fill)}
        if (
            shapes | {recipe.donors.shape[1:]} != {(width,)}
            or recipe.image.shape not in ((0, 0), (len(recipe.predictors), images))
            or not np.isin(recipe.predictors, np.arange(width)).all()
        ):
            raise ValueError("The arrays of this Preparer do not fit its columns.")
        return recipe
