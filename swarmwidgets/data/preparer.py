"""The preparation of tables as a scikit-learn transformer."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils.validation import check_array, check_is_fitted

from .frames import coordinate_names
from .learning import learn, sparse_recipe
from .read import as_frame
from .recipe import Recipe


class Preparer(TransformerMixin, BaseEstimator):
    """Learn how to turn one table into features, and treat any later rows in the same way.

    It takes a path, an array, or a pandas or polars table, with text and gaps. A sparse matrix
    passes through unchanged. :func:`prepare` fits one and gives an account of the result.

    Parameters
    ----------
    columns : list of str, optional
        By default all but identifiers, dates, known classes, free text, columns that are more
        than half empty, and columns of few values that are unrelated to the rest.
    scaling : {"auto", "none", "standard", "robust", "signed_log", "balanced"}
        ``"balanced"`` takes the logarithm of long-tailed columns and then standardises all.
        ``"auto"`` does that when some columns would drown the others, and otherwise nothing.
    impute : {"auto", "knn", "median", "mean", "zero"}
        ``"auto"`` is ``"knn"``, or ``"median"`` where that is much quicker and does no harm.
    roles : dict, optional
        A column's role, in place of the one found: ``"number"``, ``"ordered"``, ``"flag"``,
        ``"category"``, ``"date"``, ``"identifier"``, ``"classes"`` or ``"ignored"``.
    weights : dict, optional
        A factor on a column's squared distances. 0 leaves the column out.
    metric : str or callable
        The metric that the features are meant for. Those that compare presence or proportions,
        such as ``"jaccard"``, get the values as they are.

    Attributes
    ----------
    recipe_ : Recipe
        All that was learnt.
    columns_ : list of str
        The columns in use, which a later table must have.
    n_features_in_, feature_names_in_
        The number and the names of all columns of the fitted table.

    Examples
    --------
    >>> preparer = Preparer(scaling="standard").fit({"age": [20, 40], "pay": [1000, 3000]})
    >>> preparer.transform({"pay": [3000], "age": [30], "note": ["new"]})
    array([[0., 1.]])
    """

    def __init__(
        self,
        columns: Any = None,
        scaling: str = "auto",
        impute: str = "auto",
        *,
        roles: Mapping[Any, str] | None = None,
        weights: Mapping[Any, float] | None = None,
        metric: Any = "euclidean",
    ) -> None:
        self.columns = columns
        self.scaling = scaling
        self.impute = impute
        self.roles = roles
        self.weights = weights
        self.metric = metric

    def fit(self, X: Any, y: Any = None) -> "Preparer":
        """Learn the columns' roles, scales, levels and donors. ``y`` is ignored."""
        self.fit_transform(X)
        return self

    def fit_transform(self, X: Any, y: Any = None) -> Any:
        """Fit, and return the features of ``X``."""
        settings = self.columns, self.scaling, self.impute, self.roles, self.weights
        if sparse.issparse(X):
            self._keep(sparse_recipe(X, *settings))
            return X
        if isinstance(X, np.ndarray) and not X.dtype.names:
            check_array(X, dtype=None, ensure_all_finite=False)
        recipe, _, values = learn(as_frame(X), *settings, self.metric)
        self._keep(recipe)
        return values

    def transform(self, X: Any) -> Any:
        """The features of any rows. A row's do not depend on the other rows of ``X``.

        Columns are matched by name, and an array's by position. Other columns are ignored, and a
        category's unseen value counts as a gap.
        """
        check_is_fitted(self)
        if sparse.issparse(X):
            return self._checked_sparse(X)
        return self.recipe_.apply(self.recipe_.read(self.named(X)))

    def get_feature_names_out(self, input_features: Any = None) -> NDArray[Any]:
        """A name for each feature, such as ``age`` or ``contract: monthly``."""
        check_is_fitted(self)
        layout = self.recipe_.layout
        if input_features is None:
            return np.array(layout.features, dtype=object)
        names = list(map(str, input_features))
        if len(names) != self.n_features_in_:
            raise ValueError(f"input_features should have length equal to {self.n_features_in_}.")
        if names != list(getattr(self, "feature_names_in_", names)):
            raise ValueError("input_features is not equal to feature_names_in_.")
        renamed = dict(zip(self.recipe_.roles, names, strict=True))
        owners = (layout.columns[owner] for owner in layout.owners)
        pairs = zip(owners, layout.features, strict=True)
        return np.array([renamed[old] + name[len(old) :] for old, name in pairs], dtype=object)

    def state(self) -> tuple[dict[str, Any], dict[str, NDArray[Any]]]:
        """The fit as a dict that JSON can hold and a dict of numeric arrays.

        With ``impute="knn"``, the arrays hold up to 2,000 scaled rows of the table.
        """
        check_is_fitted(self)
        return deepcopy(self.recipe_.state())

    @classmethod
    def from_state(cls, description: dict[str, Any], arrays: Mapping[str, Any]) -> "Preparer":
        """A fitted preparer, from what `state` gave. Its settings are those that were resolved."""
        recipe = Recipe.from_state(description, arrays)
        roles = {name: recipe.roles[name] for name in recipe.columns}
        weights = dict(recipe.weights) or None
        preparer = cls(list(roles), recipe.scaling, recipe.impute, roles=roles, weights=weights)
        preparer._keep(recipe)
        return preparer

    def _keep(self, recipe: Recipe) -> None:
        self.recipe_, names = recipe, list(recipe.roles)
        self.columns_, self.n_features_in_ = list(recipe.columns), len(names)
        self.__dict__.pop("feature_names_in_", None)
        if names != coordinate_names(len(names)):
            self.feature_names_in_ = np.array(names, dtype=object)

    def named(self, X: Any) -> pd.DataFrame:
        """New rows as a table. An array gets the names of the fitted columns."""
        table = as_frame(X)
        is_array = isinstance(X, np.ndarray | list | tuple)
        if not is_array or table.columns.tolist() != coordinate_names(table.shape[1]):
            return table
        if isinstance(X, np.ndarray) and self.n_features_in_ > 1:
            check_array(X, dtype=None, ensure_all_finite=False, ensure_min_samples=0)
        if (
            hasattr(self, "feature_names_in_")
            and table.shape[1] == len(self.columns_) != self.n_features_in_
        ):
            return table.set_axis(self.columns_, axis=1)
        self._check_width(table.shape[1])
        return table.set_axis(list(self.recipe_.roles), axis=1)

    def _checked_sparse(self, X: Any) -> Any:
        self._check_width(X.shape[1])
        recipe = self.recipe_
        is_changed = recipe.scaling != "none" or recipe.weights or recipe.is_discrete.any()
        if is_changed or recipe.columns != list(recipe.roles):
            raise ValueError("This Preparer changes its columns, so it needs dense rows.")
        return X

    def _check_width(self, width: int) -> None:
        if width != self.n_features_in_:
            raise ValueError(
                f"X has {width} features, but Preparer is expecting {self.n_features_in_} "
                "features as input."
            )

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.sparse = tags.input_tags.string = True
        return tags
