"""The stable range of α, and the automatic choice of α and β.

The paper tunes both against the true centres, which real data does not come with. Here the means
of a Student-t mixture, which models unequal densities, stand in for them. They can only
where the clusters are round. Elsewhere nothing says which way to push, and plain FCM stands.
"""

from collections.abc import Generator, Iterator
from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from ..analysis.fuzzy_scores import center_error, match_centers
from ..common.steps import finish
from .descent import CRISP, Fit, Step, descend, draw_start
from .kernel import COST, MASS
from .mixture import VARIANCE_FLOOR, Mixture
from .rows import Rows
from .shapes import stretch
from .structure import ROUND

SAMPLE_ROWS = 4000
MIXTURE_STARTS = 6
QUICK_ROWS = 1000
# More than FCM's borders can make of round clusters, and more than a line in the plane has.
FAR_FROM_ROUND = 1.5
DOUBT = 0.2
FREEDOMS = (4.0, 10.0, 100.0)
# In units of the lightest FCM cluster's mass S*: βN = pull · S* and α = βN + push · S*.
PULLS = (0.0, 0.03, 0.1, 0.3)
PUSHES = (0.025, 0.05, 0.075, 0.1, 0.125, 0.15, 0.175, 0.2, 0.25, 0.3, 0.4)


class Candidate(NamedTuple):
    """Settings, and how far their centres end from the reference."""

    error: float
    alpha: float
    beta: float


def lightest_mass(plain: Fit) -> float:
    """S*, the smallest ``Σ u^m`` of a plain FCM fit: the scale on which α and βN act."""
    return float(plain.totals[:, MASS].min())


def stable_limit(
    rows: Rows, plain: Fit, beta: float, max_iter: int = 1000, tol: float = 1e-5
) -> Generator[Step, None, float]:
    """The largest α, to within 1% and on the safe side, at which no centre runs away."""
    low, high = 0.0, lightest_mass(plain) + beta * rows.total_weight
    for _ in range(20):
        if high - low <= 0.01 * high:
            break
        # Three digits, so that the limit can be typed back in as it is printed.
        middle = float(f"{(low + high) / 2:.3g}")
        if (yield from descend(rows, plain.centers, plain.m, middle, beta, max_iter, tol)).stable:
            low = middle
        else:
            high = middle
    return low


def reference_centers(rows: Rows, plain: Fit, rng: np.random.Generator) -> tuple[np.ndarray, bool]:
    """The means of the likeliest round Student-t mixture in ``plain``'s order, and if it fits."""
    sample = rows.sample(SAMPLE_ROWS, rng)
    points, weights = sample.points, sample.weights
    clusters = len(plain.centers)
    dimension = max(1, int(np.count_nonzero(np.ptp(points, axis=0))))
    variance = (plain.objective / plain.totals[:, MASS].sum() + VARIANCE_FLOOR) / dimension
    shares = np.append(np.full(clusters, 1 / clusters), 0.0)

    def gaussian_from(means: np.ndarray) -> Mixture:
        start = Mixture(means, np.full(clusters, variance), shares, dimension)
        return start.refit(points, weights, tol=1e-3)

    def likeliest(mixtures: list[Mixture]) -> Mixture:
        # A component on a handful of rows can be as likely as it likes, and means nothing.
        least = min(0.02, 4 / sample.n)
        return max(mixtures, key=lambda one: (one.shares[:-1].min() >= least, one.log_likelihood))

    from_fcm = gaussian_from(plain.centers)
    seeds = (draw_start(sample, clusters, plain.m, "k-means++", rng) for _ in range(MIXTURE_STARTS))
    starts = [from_fcm, likeliest([from_fcm, *map(gaussian_from, seeds)])]
    # Another arrangement of the clusters must be likelier by more than chance to be considered.
    margin = (dimension + 2) * np.log(sample.n) / 2 * weights.mean()
    if starts[1].log_likelihood < from_fcm.log_likelihood + margin:
        starts.pop()
    tailed = [start._replace(freedom=freedom) for start in starts for freedom in FREEDOMS]
    best = likeliest([start.refit(points, weights, tol=2e-4) for start in tailed])
    best = best.refit(points, weights)
    if sample.n < np.count_nonzero(rows.weights):
        best = best.refit(rows.points, rows.weights, max_iter=3)
    shares = softmax(best.log_densities(points), axis=1)[:, :-1]
    means = rows.project(best.means[match_centers(plain.centers, best.means)])
    return means, stretch(points, weights, shares) < ROUND


def _are_far_from_round(rows: Rows, plain: Fit) -> bool:
    """A quick look at FCM's own clusters, which spares fitting the mixture to most real tables."""
    sample = rows.sample(QUICK_ROWS, np.random.default_rng(0))
    nearest = sample.membership(plain.centers, CRISP).argmax(axis=1)
    shares = nearest[:, None] == np.arange(len(plain.centers))
    return stretch(sample.points, sample.weights, shares) > FAR_FROM_ROUND


def rank_settings(
    rows: Rows,
    plain: Fit,
    reference: np.ndarray,
    alpha: float | None,
    beta: float | None,
    rng: np.random.Generator,
) -> Generator[Step, None, list[Candidate]]:
    """Try values for whichever of α and β is None; return the stable ones, best first."""
    sample = rows.sample(SAMPLE_ROWS, rng)
    start = finish(descend(sample, plain.centers, plain.m, rough=True)).centers
    # A sample tells how far the settings move the centres, but not exactly where they stand.
    target = reference - plain.centers + start
    mass, total = lightest_mass(plain), rows.total_weight
    betas = [pull * mass / total for pull in PULLS] if beta is None else [beta]
    found: list[Candidate] = []
    # Plain FCM stands unless it is beaten by more than the reference's own sampling error explains.
    masses, costs = plain.totals[:, MASS], plain.totals[:, COST]
    doubt = DOUBT * float((np.sqrt(costs) / masses).sum())

    def alphas(beta: float) -> Iterator[float]:
        if alpha is not None:
            yield alpha
            return
        yield 0.0
        yield from (beta * total + push * mass for push in PUSHES)

    for done, trial_beta in enumerate(betas):
        centers, errors = start, []
        for trial_alpha in alphas(trial_beta):
            fit = finish(descend(sample, centers, plain.m, trial_alpha, trial_beta, rough=True))
            if not fit.stable:
                break
            centers = fit.centers if trial_alpha else start
            errors.append(center_error(fit.centers, target))
            handicap = doubt if trial_alpha or trial_beta else 0.0
            found.append(Candidate(errors[-1] + handicap, trial_alpha, trial_beta))
            yield fit.path[-1]._replace(progress=done / len(betas))
            if len(errors) > 3 and errors[-1] > errors[-2] > errors[-3]:
                break
    return sorted(found, key=lambda candidate: round(candidate.error, 9))


def fit_immune(
    rows: Rows,
    plain: Fit,
    alpha: float | None,
    beta: float | None,
    rng: np.random.Generator,
    max_iter: int = 1000,
    tol: float = 1e-5,
) -> Generator[Step, None, tuple[Fit, float, float]]:
    """FCM-CDI from a plain fit, choosing whichever of α and β is None. Returns it with both."""
    if alpha is not None and beta is not None:
        ranked = [Candidate(0.0, alpha, beta)]
    else:
        ranked = [Candidate(0.0, alpha or 0.0, beta or 0.0)]
        if len(plain.centers) > 1 and lightest_mass(plain) and not _are_far_from_round(rows, plain):
            reference, is_trusted = reference_centers(rows, plain, rng)
            if is_trusted:
                ranked = yield from rank_settings(rows, plain, reference, alpha, beta, rng)
        if beta is None and alpha:  # should α be unstable without
            ranked.append(
                Candidate(np.inf, alpha, PULLS[-1] * lightest_mass(plain) / rows.total_weight)
            )
    for _, best_alpha, best_beta in ranked:
        fit = yield from descend(rows, plain.centers, plain.m, best_alpha, best_beta, max_iter, tol)
        # At the very edge of the stable range a fit crawls; a safer candidate is then better.
        crawls = alpha is None and best_alpha > 0 and plain.converged and not fit.converged
        if fit.stable and not crawls:
            return fit, best_alpha, best_beta

    if beta is None:
        beta = PULLS[-1] * lightest_mass(plain) / rows.total_weight
    limit = yield from stable_limit(rows, plain, beta, max_iter, tol)
    raise ValueError(
        f"alpha={alpha:g} pushes the centres out of the data. With beta={beta:.3g}, the stable "
        f'range for this data is 0 <= alpha <= {limit:g}. Lower alpha, or use alpha="auto".'
    )
