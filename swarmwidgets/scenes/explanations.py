"""What the Prepare, Profiles and Rules panels draw."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..analysis.profiles import feature_profile
from ..analysis.rules import FOLDS, ClusterRules
from ..data.frames import MOST_LISTED_COLUMNS
from ..data.prepare import Prepared
from ..data.roles import ROLE_LABELS, UNMEASURED

SCALINGS = {
    "auto": "Automatic",
    "none": "None",
    "standard": "Standard",
    "robust": "Robust",
    "signed_log": "Signed log",
    "balanced": "Log tails, then standard",
}
IMPUTATIONS = {
    "auto": "Automatic",
    "knn": "Similar rows",
    "median": "Median",
    "mean": "Mean",
    "zero": "Zero",
}
METRICS = {
    "euclidean": "Euclidean",
    "cityblock": "Manhattan",
    "chebyshev": "Chebyshev",
    "cosine": "Cosine",
    "correlation": "Correlation",
    "canberra": "Canberra",
    "mahalanobis": "Mahalanobis",
    "hamming": "Hamming",
    "jaccard": "Jaccard",
}
# The roles in which a column of each kind can be a feature.
_ROLES_OF_KIND = {
    "number": ("number", "ordered", "category"),
    "flag": ("number", "flag", "category"),
    "ordered": ("number", "ordered", "category"),
    "category": ("category",),
    "date": ("number",),
}


def column_list(prepared: Prepared) -> dict[str, Any]:
    """Each column with its role, the roles that it could have, and its share of the distance."""
    roles, left_out, weights = prepared.roles, prepared.left_out, prepared.weights
    listed = prepared.table.columns[:MOST_LISTED_COLUMNS]
    columns = [
        {
            "name": name,
            "role": roles[name],
            "features": _ROLES_OF_KIND.get(prepared.kinds.get(name, ""), ()),
            "share": prepared.shares.get(name),
            "weight": weights.get(name),
            "reason": left_out.get(name, ""),
        }
        for name in listed
    ]
    return {
        "columns": columns,
        "used": prepared.columns,
        "unlisted": prepared.table.shape[1] - len(listed),
        "labels": ROLE_LABELS,
        "unmeasured": list(UNMEASURED),
    }


def profile_bars(prepared: Prepared, members: NDArray[np.bool_]) -> dict[str, Any] | None:
    """The features that set ``members`` apart, as boxes or as shares."""
    profile = feature_profile(prepared, members)
    if profile is None:
        return None
    features = [
        {
            "name": name,
            "title": profile.titles[at],
            "effect": profile.effects[at],
            "is_share": not np.isnan(profile.shares[0, at]),
            "percentiles": profile.percentiles[:, at].round(1).tolist(),
            "typical": profile.texts[at],
        }
        for at, name in enumerate(profile.columns)
    ]
    return {"size": members.sum(), "sampled": profile.sampled, "features": features}


def rule_list(found: ClusterRules, clusters: Iterable[int]) -> tuple[list[dict[str, Any]], str]:
    """An entry for each cluster, and a note on how well the tree behind them does."""
    entries = []
    for cluster in (label for label in clusters if label >= 0):
        entry: dict[str, Any] = {"label": cluster}
        if rule := found.rules.get(cluster):
            entry |= {"name": rule.name, "precision": rule.precision, "coverage": rule.coverage}
            entry["alternatives"] = [list(map(str, terms)) for terms in rule.alternatives]
        entries.append(entry)
    note = (
        f"The tree behind the rules places {found.accuracy:.0%} of unseen rows correctly "
        f"({FOLDS}-fold cross-validation); guessing gets {found.baseline:.0%}."
    )
    if found.sampled:
        note += f" It learnt from a sample of {found.sampled:,} rows."
    return entries, note
