"""Short decision-tree rules, in the table's own units, that describe and name each cluster."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from ..common.threads import thread_map
from ..data.choosing import MOST_LEVELS
from ..data.prepare import Prepared
from .conditions import Alternatives, Condition, distinct_names, fitting, roundest, shortened
from .profiles import cliffs_delta
from .sampling import sample_clusters

FOLDS = 5
_ROWS = (1000, 2000)
_ROWS_PER_CLUSTER = 100
_CELLS = 400_000
_TREE_COLUMNS = 24
_LEAST_F1 = 0.5


@dataclass(frozen=True)
class Rule:
    """A cluster's description: a row fits if it meets every condition of one alternative.

    ``precision`` is the share of the fitting rows that are in the cluster, and ``coverage`` the
    share of the cluster that fits, both counted on all rows, outliers included.
    """

    cluster: int
    name: str
    alternatives: Alternatives
    precision: float
    coverage: float

    def fits(self, prepared: Prepared) -> NDArray[np.bool_]:
        """Which rows of the table the rule describes."""
        return fitting(self.alternatives, _columns_of(self.alternatives, prepared))

    def __str__(self) -> str:
        return "; or ".join(" and ".join(map(str, terms)) for terms in self.alternatives)


@dataclass(frozen=True)
class ClusterRules:
    """The rules of one tree. A cluster that no short rule describes has none.

    Attributes
    ----------
    rules : dict of int to Rule
    accuracy : float
        The share of held-out rows that the whole tree puts in their cluster, over five folds.
    baseline : float
        The accuracy of always guessing the largest cluster.
    sampled : int or None
        How many rows the tree learnt from, if not all.
    """

    rules: dict[int, Rule]
    accuracy: float
    baseline: float
    sampled: int | None

    def to_frame(self) -> pd.DataFrame:
        """A row per rule."""
        rows = [(r.cluster, r.name, str(r), r.precision, r.coverage) for r in self.rules.values()]
        columns = ["cluster", "name", "rule", "precision", "coverage"]
        return pd.DataFrame(rows, columns=columns).set_index("cluster")


def cluster_rules(prepared: Prepared, labels: ArrayLike) -> ClusterRules | None:
    """Describe the clusters by one small decision tree on the columns that were clustered.

    The tree sees the original values, with their gaps. Each cluster's leaves are then cut down
    to the conditions that matter. The tree does not see outliers. Returns None when there are
    fewer than two clusters, or so many that they have under three rows each.

    Examples
    --------
    >>> from swarmwidgets.data.prepare import prepare
    >>> table = prepare({"age": [21, 25, 33, 58, 64, 70]})
    >>> rule = cluster_rules(table, [0, 0, 0, 1, 1, 1]).rules[1]
    >>> rule.name, str(rule)
    ('high age', 'age > 50')
    """
    labels = np.asarray(labels, dtype=np.intp)
    count = np.count_nonzero(np.bincount(labels[labels >= 0]))
    wanted = int(np.clip(_ROWS_PER_CLUSTER * count, *_ROWS))
    sample = sample_clusters(labels, min(wanted, max(300, _CELLS // len(prepared.columns))))
    clusters, classes = np.unique(sample.labels, return_inverse=True)
    if len(clusters) < 2 or len(clusters) > max(10, len(classes) / 3):
        return None
    originals = prepared.original(prepared.columns, sample.rows)
    values, questions = _questions(prepared, originals)
    # Trees round to float32. Ranks survive that, whatever the unit or origin.
    ranks = pd.DataFrame(values, copy=False).rank().to_numpy(np.float32)
    folds = np.empty(len(classes), dtype=int)
    shuffled = np.lexsort((np.random.default_rng(0).random(len(classes)), classes))
    folds[shuffled] = np.arange(len(classes)) % FOLDS
    trees = thread_map(lambda fold: _grow(ranks, classes, folds != fold), range(-1, FOLDS))
    is_right = np.zeros(len(classes), dtype=bool)
    for fold, (tree, used) in enumerate(trees[1:]):
        if (held := folds == fold).any():
            unseen = _ranks_of_unseen(ranks[:, used], values[:, used], held)
            is_right[held] = tree.predict(unseen) == classes[held]

    tree, used = trees[0]
    asked = [questions[at] for at in used]
    columns = {prepared.columns[at]: originals[:, at] for at, _ in asked}
    blank = {name: _blank(prepared, name, column) for name, column in columns.items()}
    splits = [(blank[prepared.columns[at]], level) for at, level in asked]
    reader = _TreeReader(tree.tree_, ranks[:, used], values[:, used], splits)
    leaves: dict[int, list[tuple[Condition, ...]]] = {}
    for _, index, terms in sorted(
        reader.leaves(0, np.arange(len(classes)), {}), key=lambda leaf: -leaf[0]
    ):
        if terms:
            leaves.setdefault(int(clusters[index]), []).append(terms)
    short = {
        cluster: shortened(group, columns, sample.labels == cluster, sample.weights)
        for cluster, group in leaves.items()
    }
    effects = {}
    for cluster, (main, *_) in short.items():
        found = cliffs_delta(ranks[:, used], sample.labels == cluster)
        deltas = {term.column: delta for (term, _), delta in zip(splits, found, strict=True)}
        effects[cluster] = {term: deltas[term.column] for term in main}
    return ClusterRules(
        rules=_scored_rules(short, distinct_names(effects), prepared, labels),
        accuracy=float(np.average(is_right, weights=sample.weights)),
        baseline=float(np.bincount(classes, sample.weights).max() / sample.total),
        sampled=None if sample.is_whole else len(classes),
    )


def _questions(
    prepared: Prepared, originals: NDArray[np.float64]
) -> tuple[NDArray[np.float64], list[tuple[int, int | None]]]:
    """What the tree may ask: a column's value, or whether a category has one of its levels.

    Returns the answers, and for each question the column's position and the level.
    """
    questions: list[tuple[int, int | None]] = []
    for at, name in enumerate(prepared.columns):
        if prepared.kinds[name] == "category":
            common = pd.Series(originals[:, at]).value_counts().index[:MOST_LEVELS]
            questions += [(at, int(level)) for level in sorted(common)] or [(at, 0)]
        else:
            questions.append((at, None))
    values = originals[:, [at for at, _ in questions]]
    for position, (at, level) in enumerate(questions):
        if level is not None:
            known = ~np.isnan(originals[:, at])
            values[known, position] = originals[known, at] == level
    return values, questions


def _blank(prepared: Prepared, name: str, sample: NDArray[np.float64]) -> Condition:
    """The condition on a column that every known value passes."""
    wording, steps = prepared.wording(name, sample), ()
    if prepared.kinds[name] == "ordered" and not wording.levels:
        column = prepared.original([name])[:, 0]
        steps = tuple(np.sort(pd.unique(column[~np.isnan(column)])).tolist())
    return Condition(name, wording=wording, steps=steps)


def _grow(
    ranks: NDArray[np.float32], classes: NDArray[np.intp], train: NDArray[np.bool_]
) -> tuple[Any, NDArray[np.intp]]:
    """A small tree on the rows in ``train``, and the columns that it was offered."""
    from sklearn.tree import DecisionTreeClassifier

    count = classes.max() + 1
    ranks, classes = ranks[train], classes[train]
    used = _promising_columns(ranks, classes)
    tree = DecisionTreeClassifier(
        criterion="entropy",
        max_depth=min(6, max(3, math.ceil(math.log2(count)) + 1)),
        max_leaf_nodes=2 * count,
        min_impurity_decrease=min(0.02, 0.2 / count),
        random_state=0,
    )
    # Halfway to equal weight per cluster, so that small ones get a rule too.
    return tree.fit(ranks[:, used], classes, (np.bincount(classes)[classes] + 10) ** -0.5), used


def _ranks_of_unseen(
    ranks: NDArray[np.float32], values: NDArray[np.float64], held: NDArray[np.bool_]
) -> NDArray[np.float32]:
    """Place held-out rows among the others by value, so that they keep their side of a wide gap."""
    unseen = ranks[held]
    for at in range(ranks.shape[1]):
        known = np.flatnonzero(~held & ~np.isnan(values[:, at]))
        known = known[np.argsort(ranks[known, at])]
        if len(known) > 1:
            unseen[:, at] = np.interp(values[held, at], values[known, at], ranks[known, at])
    return unseen


def _promising_columns(ranks: NDArray[np.float32], classes: NDArray[np.intp]) -> NDArray[np.intp]:
    """Of a wide table, the columns in which some cluster's mean rank stands out most."""
    if ranks.shape[1] <= _TREE_COLUMNS:
        return np.arange(ranks.shape[1])
    centred = np.nan_to_num(ranks)
    present = ~np.isnan(ranks)
    centred = (
        centred - centred.sum(axis=0) / np.maximum(present.sum(axis=0), 1).astype(np.float32)
    ) * present
    standing = np.abs([centred[classes == index].mean(axis=0) for index in np.unique(classes)])
    favourites = np.argsort(-standing, axis=1, kind="stable")[:, :_TREE_COLUMNS]
    return np.sort(pd.unique(favourites.T.ravel())[:_TREE_COLUMNS])


@dataclass(frozen=True)
class _TreeReader:
    """Turns a tree that was grown on ranks into conditions on the values."""

    tree: Any
    ranks: NDArray[np.float32]
    values: NDArray[np.float64]
    splits: list[tuple[Condition, int | None]]
    """For each question, its column's blank condition and the level that it asks about."""

    def leaves(
        self, node: int, rows: NDArray[np.intp], path: dict[str, Condition]
    ) -> Iterator[tuple[int, int, tuple[Condition, ...]]]:
        """Size, class and conditions of each leaf. Branches that agree count as one leaf."""
        if len(verdicts := self._verdicts(node)) == 1:
            gaps = np.isnan(self.values[rows]).sum(axis=0)
            has_gaps = {term.column: gap for (term, _), gap in zip(self.splits, gaps, strict=True)}
            terms = (replace(term, or_missing=bool(has_gaps[name])) for name, term in path.items())
            yield len(rows), verdicts.pop(), tuple(terms)
            return
        at = self.tree.feature[node]
        column = self.values[rows, at]
        missing = np.isnan(column)
        below = self.ranks[rows, at] <= self.tree.threshold[node]
        above = ~below & ~missing
        bound = roundest(column[below].max(), column[above].min()) if above.any() else math.inf
        left = below | (missing & bool(self.tree.missing_go_to_left[node]))
        blank, level = self.splits[at]
        term = path.get(blank.column, blank)
        if level is None or bound == math.inf:
            lower, upper = replace(term, up_to=min(bound, term.up_to)), replace(term, above=bound)
        else:
            lower = replace(term, barred=(*term.barred, level))
            upper = replace(term, allowed=(level,), barred=())
        for child, side, own in (
            (self.tree.children_left[node], left, lower),
            (self.tree.children_right[node], ~left, upper),
        ):
            yield from self.leaves(child, rows[side], path | {blank.column: own})

    def _verdicts(self, node: int) -> set[int]:
        left, right = self.tree.children_left[node], self.tree.children_right[node]
        if left < 0:
            return {int(self.tree.value[node].argmax())}
        return self._verdicts(left) | self._verdicts(right)


def _columns_of(alternatives: Any, prepared: Prepared) -> dict[str, NDArray[np.float64]]:
    columns = {}
    for name, term in {term.column: term for terms in alternatives for term in terms}.items():
        columns[name] = values = prepared.original([name])[:, 0]
        # Another table numbers its levels in its own way.
        if (own := prepared.levels.get(name)) and tuple(own) != term.wording.levels:
            known = ~np.isnan(values)
            values[known] = pd.Index(term.wording.levels).get_indexer(own)[
                values[known].astype(int)
            ]
    return columns


def _scored_rules(
    leaves: dict[int, Alternatives], names: dict[int, str], prepared: Prepared, labels: NDArray[Any]
) -> dict[int, Rule]:
    columns = _columns_of([terms for group in leaves.values() for terms in group], prepared)
    rules = {}
    for cluster, group in sorted(leaves.items()):
        fits, members = fitting(group, columns), labels == cluster
        hits = np.count_nonzero(fits & members)
        precision, coverage = hits / max(1, fits.sum()), hits / members.sum()
        if 2 * hits / (fits.sum() + members.sum()) >= _LEAST_F1:
            rules[cluster] = Rule(cluster, names[cluster], group, float(precision), float(coverage))
    return rules
