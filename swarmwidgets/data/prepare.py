"""From a real table to the matrix that is clustered, with an account of what was done."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from scipy import sparse

from .choosing import IMPUTATIONS as IMPUTATIONS
from .choosing import SCALINGS as SCALINGS
from .frames import NOTES, as_matrix, counted
from .learning import learn, sparse_recipe
from .notes import left_out_notes, method_notes
from .read import as_frame
from .recipe import Recipe
from .roles import DISCRETE, UNMEASURED, Roles, find_roles
from .scaling import Matrix, even_sample
from .wording import Wording

if TYPE_CHECKING:
    from .preparer import Preparer

# A point's typical category is that of its nearest rows: this share of at most 5,000.
_NEAR_SHARE = 0.05


@dataclass(frozen=True, eq=False)
class Prepared:
    """A table and the numbers made from it, row for row.

    Attributes
    ----------
    table : DataFrame
        The whole table with its index. It has no columns when the input was sparse.
    values : ndarray or sparse matrix of shape (n, d)
        The features of the chosen columns, scaled and filled.
    columns, usable_columns : list of str
        The columns that ``values`` is made from, and all that could be.
    scaling, impute : str
        The methods applied, never ``"auto"``.
    notes : list of str
        What was used, left out, filled and scaled, as plain sentences.
    name_column, label_column : str or None
        The column that names the rows best, and the one that holds known classes.
    measured_columns : list of str
        The usable columns without identifiers, known classes and ignored ones.
    kinds : dict of str to str
        What each usable column holds, whatever its role: ``"number"``, ``"date"``, ``"flag"``,
        ``"ordered"`` or ``"category"``.
    levels : dict of str to list of str
        All values of each category and of ordered text.
    method_notes : list of str
        The notes that name and quote nothing but the columns in use.
    """

    table: pd.DataFrame = field(repr=False)
    values: Any = field(repr=False)
    columns: list[str]
    usable_columns: list[str] = field(repr=False)
    scaling: str
    impute: str
    notes: list[str]
    name_column: str | None
    label_column: str | None
    measured_columns: list[str] = field(repr=False)
    kinds: dict[str, str] = field(repr=False)
    levels: dict[str, list[str]] = field(repr=False)
    method_notes: list[str] = field(repr=False)
    _recipe: Recipe = field(repr=False)
    _numbers: pd.DataFrame | None = field(repr=False)

    @cached_property
    def preparer(self) -> "Preparer":
        """The fitted transformer, which prepares new rows in the same way."""
        # Made on first use: importing scikit-learn takes longer than preparing most tables.
        from .preparer import Preparer

        return Preparer.from_state(*self._recipe.state())

    @property
    def features(self) -> list[str]:
        """A name for each column of ``values``, such as ``age`` or ``contract: monthly``."""
        return self._recipe.layout.features

    @property
    def roles(self) -> dict[str, str]:
        """The role of every column."""
        return dict(self._recipe.roles)

    @property
    def left_out(self) -> dict[str, str]:
        """For each column that is not in use, the reason."""
        return dict(self._recipe.left_out)

    @property
    def weights(self) -> dict[str, float]:
        """For each column in use, the factor on its squared distances."""
        return {name: self._recipe.weights.get(name, 1.0) for name in self.columns}

    @cached_property
    def shares(self) -> dict[str, float]:
        """For each column in use, its share of the mean squared Euclidean distance."""
        if sparse.issparse(self.values):
            values = sparse.csr_array(self.values, dtype=float)
            variances = values.power(2).mean(axis=0) - values.mean(axis=0) ** 2
        else:
            variances = even_sample(self.values, 20_000).var(axis=0)
        parts = np.bincount(self._recipe.layout.owners, variances)
        return dict(zip(self.columns, (parts / (parts.sum() or 1)).tolist(), strict=True))

    @property
    def date_columns(self) -> list[str]:
        """The usable columns that are dates. As numbers they are days since 1970."""
        return [name for name, kind in self.kinds.items() if kind == "date"]

    def only(self, others: Collection[str], index: bool = False) -> "Prepared":
        """The same, with no trace of any column but those in use and ``others``.

        The rows are renumbered, unless ``index`` is true.
        """
        held = {*self.columns, *others}

        def narrowed(owner: Any, *keys: str) -> dict[str, Any]:
            return {k: {n: v for n, v in getattr(owner, k).items() if n in held} for k in keys}

        def cut(frame: pd.DataFrame) -> pd.DataFrame:
            frame = frame[[name for name in frame.columns if name in held]]
            frame.attrs = {}
            return frame if index else frame.reset_index(drop=True)

        changes = narrowed(self, "kinds", "levels")
        for key in ("usable_columns", "measured_columns"):
            changes[key] = [name for name in getattr(self, key) if name in held]
        for key in ("name_column", "label_column"):
            changes[key] = getattr(self, key) if getattr(self, key) in held else None
        return replace(
            self,
            table=cut(self.table),
            notes=self.method_notes,
            _recipe=replace(self._recipe, **narrowed(self._recipe, "roles", "left_out")),
            _numbers=None if self._numbers is None else cut(self._numbers),
            **changes,
        )

    def original(self, columns: Sequence[str], rows: Any = slice(None)) -> NDArray[np.float64]:
        """Usable ``columns`` in their own units, at the row positions ``rows``; NaN if missing.

        A flag is 1 or 0, and a column with ``levels`` gives positions among them.
        """
        if self._numbers is None:
            positions = pd.Index(self.columns).get_indexer(columns)
            return self.values.tocsr()[rows][:, positions].toarray().astype(float)
        values = as_matrix(self._numbers, columns, rows)
        values[np.isinf(values)] = np.nan
        return values

    def wording(self, column: str, values: NDArray[np.float64]) -> Wording:
        """How to speak of a usable column, of which ``values`` are some `original` ones."""
        return Wording.of(column, self.kinds[column], self.levels.get(column, ()), values)

    def to_table_units(self, points: ArrayLike) -> pd.DataFrame:
        """Points among ``values``, such as centres, with a column for each of ``columns``.

        Numbers are unscaled exactly, and dates stay in days. A flag, category or ordered column
        has its typical value in the rows nearest to the point.
        """
        recipe, points = self._recipe, np.atleast_2d(np.asarray(points, dtype=float))
        if points.shape[1] != self.values.shape[1]:
            raise ValueError(f"Points need {self.values.shape[1]} numbers each, one per feature.")
        unscaled = recipe.scale.undo(points / recipe.factors)[:, recipe.layout.firsts]
        frame = pd.DataFrame(unscaled, columns=self.columns)
        if discrete := [name for name in self.columns if recipe.roles[name] in DISCRETE]:
            rows = even_sample(np.arange(len(self.values)), 5000)
            sample, count = self.values[rows], max(1, round(_NEAR_SHARE * len(rows)))
            near = [np.argsort(((sample - p) ** 2).sum(axis=1))[:count] for p in points]
            for name, column in zip(discrete, self.original(discrete, rows).T, strict=True):
                wording = self.wording(name, column)
                frame[name] = [wording.value(wording.typical(column[own])) for own in near]
        return frame

    def from_table_units(self, points: Any) -> Matrix:
        """The place among ``values`` of points in the table's units.

        ``points`` is a table with ``columns`` by name, or an array of them in that order.
        """
        if not hasattr(points, "columns"):
            rows = np.atleast_2d(np.asarray(points, dtype=object if self._recipe.levels else None))
            if rows.shape[1] != len(self.columns):
                raise ValueError(f"Points need {len(self.columns)} values each, one per column.")
            points = pd.DataFrame(rows, columns=self.columns).infer_objects()
        return self._recipe.apply(self._recipe.read(as_frame(points)))


def prepare(
    data: Any,
    *,
    columns: Iterable[Any] | None = None,
    scaling: str = "auto",
    impute: str = "auto",
    roles: Mapping[Any, str] | None = None,
    weights: Mapping[Any, float] | None = None,
    metric: Any = "euclidean",
) -> Prepared:
    """Choose, encode, scale and fill the columns of a table. No row is dropped.

    ``data`` is a path, an array, a sparse matrix, or a pandas or polars table. The settings are
    those of :class:`Preparer`, and the result's ``preparer`` treats new rows in the same way.

    Examples
    --------
    >>> prepare({"id": [7, 8, 9], "x": [1.0, 2.0, 4.0], "y": [2.0, 0.0, 1.0]}).columns
    ['x', 'y']
    """
    if sparse.issparse(data):
        return _assemble_sparse(data, sparse_recipe(data, columns, scaling, impute, roles, weights))
    table = as_frame(data)
    return _assemble(table, *learn(table, columns, scaling, impute, roles, weights, metric))


def prepare_with(preparer: "Preparer", data: Any) -> Prepared:
    """What `prepare` gives, but by a fitted ``preparer`` and without learning anything anew."""
    recipe = preparer.recipe_
    if sparse.issparse(data):
        return _assemble_sparse(preparer.transform(data), recipe)
    table = as_frame(data)
    numbers = recipe.read(table)
    given = {n: role for n, role in recipe.roles.items() if n in table and role != "number"}
    # The role "number" keeps this table from bringing its own codes for gaps.
    given |= {name: "number" for name in recipe.columns if name not in recipe.levels}
    cleaned = table.copy(deep=False)
    for name in recipe.gap_codes:
        cleaned[name] = numbers[name].array
    found = find_roles(cleaned, given, recipe.columns)
    found.adopt(numbers, recipe.roles, recipe.levels)
    return _assemble(table, recipe, found, recipe.apply(numbers))


def _assemble(table: pd.DataFrame, recipe: Recipe, found: Roles, values: Matrix) -> Prepared:
    """Put a table together with its features and the account of them."""
    method = method_notes(recipe, found)
    return Prepared(
        table=table,
        values=values,
        columns=list(recipe.columns),
        usable_columns=list(found.kinds),
        scaling=recipe.scaling,
        impute=recipe.impute,
        notes=[*table.attrs.get(NOTES, ()), method[0], *left_out_notes(recipe), *method[1:]],
        name_column=found.name,
        label_column=found.label,
        measured_columns=[
            name for name in found.kinds if recipe.roles.get(name, "ignored") not in UNMEASURED
        ],
        kinds=found.kinds,
        levels=found.levels,
        method_notes=method,
        _recipe=recipe,
        _numbers=found.numbers,
    )


def _assemble_sparse(data: Any, recipe: Recipe) -> Prepared:
    """A sparse matrix as it is, with a table that has no columns."""
    names, (rows, width) = recipe.columns, data.shape
    notes = [
        f"Used a sparse matrix of {counted(rows, 'row')} and {counted(width, 'column')} as it is."
    ]
    return Prepared(
        table=pd.DataFrame(index=pd.RangeIndex(rows)),
        values=data,
        columns=names,
        usable_columns=names,
        scaling=recipe.scaling,
        impute=recipe.impute,
        notes=notes,
        name_column=None,
        label_column=None,
        measured_columns=names,
        kinds=recipe.roles,
        levels={},
        method_notes=notes,
        _recipe=recipe,
        _numbers=None,
    )
