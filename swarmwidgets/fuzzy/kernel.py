"""The compiled inner loops of fuzzy c-means, shared by FCM, FCM-CDI and parallel universes.

Rows come in transposed blocks, ``(blocks, features, width)``, so that every inner loop runs over
contiguous memory that fits the cache and compiles to vector instructions.
"""

from typing import Any

import numpy as np
from numba import types
from numba.extending import intrinsic

from ..common.kernels import kernel

# Columns of a sweep's totals, after the weighted feature sums B.
MASS, COST = -2, -1

# Sums may be reordered, but infinities keep their meaning.
compiled = kernel(error_model="numpy", fastmath={"reassoc", "contract", "nsz", "nnan"})

_LOG_SERIES = tuple(2 / np.log(2) / k for k in range(17, 0, -2))
_EXP_SERIES = tuple(np.cumprod([1.0, *(np.log(2) / np.arange(1, 12))])[::-1].tolist())
_ROOT_HALF = int(np.array(np.sqrt(0.5)).view(np.int64))
_TWO_TO_52 = int(np.array(2.0**52).view(np.int64))


def _bitcast(context: Any, value: Any) -> Any:
    """The same 64 bits, as an integer if they were a float and the other way round."""
    other = types.int64 if value == types.float64 else types.float64

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.bitcast(arguments[0], context.get_value_type(other))

    return other(value), build


_reinterpret: Any = intrinsic(_bitcast)


@kernel(error_model="numpy", fastmath={"contract"})
def power(base: np.ndarray, exponent: float, out: np.ndarray) -> None:
    """``out = base ** exponent`` to 12 digits for bases >= 0 and results <= 1; tiny ones become 0.

    The C library's ``pow`` does not vectorise, and is several times slower.
    """
    for i in range(len(base)):
        bits = _reinterpret(base[i])
        biased = (bits - _ROOT_HALF + (1023 << 52)) >> 52
        mantissa = _reinterpret(bits - ((biased - 1023) << 52))
        s = (mantissa - 1.0) / (mantissa + 1.0)
        series = 0.0
        for term in _LOG_SERIES:
            series = series * (s * s) + term
        whole = _reinterpret(biased | _TWO_TO_52) - (2.0**52 + 1023)
        log2 = exponent * (whole + s * series)
        out[i] = log2 if base[i] > 0 and log2 > -500.0 else -500.0
    for i in range(len(base)):
        # Adding 2**52 rounds to an integer and leaves it in the lowest bits.
        rounded = out[i] + (2.0**52 + 1023)
        fraction = out[i] - (rounded - (2.0**52 + 1023))
        series = 0.0
        for term in _EXP_SERIES:
            series = series * fraction + term
        out[i] = series * _reinterpret(_reinterpret(rounded) << 52) if out[i] > -500.0 else 0.0


@compiled
def _squared_distances(x: np.ndarray, center: np.ndarray, out: np.ndarray) -> None:
    features, width = x.shape
    for i in range(width):
        out[i] = 0.0
    for f in range(0, features - 1, 2):
        first, second = center[f], center[f + 1]
        for i in range(width):
            a, b = x[f, i] - first, x[f + 1, i] - second
            out[i] += a * a + b * b
    if features % 2:
        last = center[features - 1]
        for i in range(width):
            a = x[features - 1, i] - last
            out[i] += a * a


@compiled
def _add_weighted_sums(x: np.ndarray, weight: np.ndarray, out: np.ndarray) -> None:
    features, width = x.shape
    for f in range(0, features - 1, 2):
        a = b = 0.0
        for i in range(width):
            a += weight[i] * x[f, i]
            b += weight[i] * x[f + 1, i]
        out[f] += a
        out[f + 1] += b
    if features % 2:
        a = 0.0
        for i in range(width):
            a += weight[i] * x[features - 1, i]
        out[features - 1] += a


@compiled
def _offsets(scores: np.ndarray, center: np.ndarray, out: np.ndarray) -> None:
    for a in range(len(center)):
        for i in range(scores.shape[1]):
            out[a, i] = scores[a, i] - center[a]


@compiled
def _add_form(offsets: np.ndarray, form: np.ndarray, part: np.ndarray, D: np.ndarray) -> None:
    """Add ``s·(form - I)·s`` for each column s of ``offsets``."""
    rank, width = offsets.shape
    for a in range(rank):
        weight = form[a, a] - 1.0
        for i in range(width):
            part[i] = weight * offsets[a, i]
        for b in range(0, a - 1, 2):
            first, second = 2.0 * form[a, b], 2.0 * form[a, b + 1]
            for i in range(width):
                part[i] += first * offsets[b, i] + second * offsets[b + 1, i]
        weight = 2.0 * form[a, a - 1] if a % 2 else 0.0
        for i in range(width):
            D[i] += (part[i] + weight * offsets[a - 1, i]) * offsets[a, i]
    for i in range(width):
        D[i] = D[i] if D[i] > 0.0 else 0.0


@compiled
def _add_scatter(offsets: np.ndarray, pull: np.ndarray, part: np.ndarray, out: np.ndarray) -> None:
    """Add the lower triangle of ``Σ pull s sᵀ``."""
    for a in range(len(offsets)):
        for i in range(len(pull)):
            part[i] = pull[i] * offsets[a, i]
        _add_weighted_sums(offsets[: a + 1], part, out[a])


@compiled
def sweep(
    blocks: np.ndarray,
    weights: np.ndarray,
    norms: np.ndarray,
    scores: np.ndarray,
    centers: np.ndarray,
    center_scores: np.ndarray,
    forms: np.ndarray,
    m: float,
    membership: np.ndarray,
    row_costs: np.ndarray,
    totals: np.ndarray,
    scatters: np.ndarray,
) -> float:
    """One pass over the rows: memberships for these centres, and the sums that give the next.

    Adds ``Σ w u^m x``, ``Σ w u^m`` and ``Σ w u^m D`` to each cluster's row of ``totals``. With
    ``norms`` (the rows' squared lengths) D is the Tanimoto distance and the first two sums are
    those of its fixed-point step. With ``forms``, D is as in `Shapes`, and the two kinds of scores
    are the rows and the centres along its axes. Unless empty, ``membership`` and ``row_costs`` are
    overwritten, and ``scatters`` are added to.
    Returns the largest change of a membership.
    """
    count, features, width = blocks.shape
    clusters = len(centers)
    distance = np.empty((clusters, width))
    ratio = np.empty((clusters, width))
    share = np.empty((clusters, width))
    scratch = np.empty((5, width))
    nearest, inverse, factor, pull, moved = (
        scratch[0],
        scratch[1],
        scratch[2],
        scratch[3],
        scratch[4],
    )
    offsets, part = np.empty((forms.shape[1], width)), np.empty(width)
    lengths = np.empty(clusters)
    for j in range(clusters):
        lengths[j] = 1e-100
        for f in range(features):
            lengths[j] += centers[j, f] * centers[j, f]
    for i in range(width):
        moved[i] = 0.0
    if m == 2.0:
        share = ratio

    for block in range(count):
        x = blocks[block]
        for i in range(width):
            nearest[i] = np.inf
            inverse[i] = 0.0
        for j in range(clusters):
            D = distance[j]
            _squared_distances(x, centers[j], D)
            if len(forms):
                _offsets(scores[block], center_scores[j], offsets)
                _add_form(offsets, forms[j], part, D)
            if len(norms):
                for i in range(width):
                    D[i] = 2.0 * D[i] / (norms[block, i] + lengths[j] + D[i])
            for i in range(width):
                nearest[i] = D[i] if D[i] < nearest[i] else nearest[i]

        # Ratios to the nearest centre lie in [0, 1], so no m and no scale can overflow them.
        for j in range(clusters):
            D, t, r = distance[j], ratio[j], share[j]
            for i in range(width):
                t[i] = nearest[i] / D[i] if D[i] > 0.0 else 1.0
            if m != 2.0:
                power(t, 1.0 / (m - 1.0), r)
            for i in range(width):
                inverse[i] += r[i]
        for i in range(width):
            inverse[i] = 1.0 / inverse[i]
            factor[i] = inverse[i] * inverse[i]
        if m != 2.0:
            power(inverse, m, factor)
        if len(row_costs):
            for i in range(width):
                row_costs[block, i] = nearest[i] * factor[i] / inverse[i]
        for i in range(width):
            factor[i] *= weights[block, i]

        for j in range(clusters):
            D, t, r = distance[j], ratio[j], share[j]
            mass = cost = 0.0
            for i in range(width):
                pull[i] = r[i] * t[i] * factor[i]
                mass += pull[i]
                cost += pull[i] * D[i]
            if len(norms):
                mass = 0.0
                for i in range(width):
                    pull[i] *= (2.0 - D[i]) / (norms[block, i] + lengths[j])
                    mass += 2.0 * pull[i] * (1.0 - D[i])
                    pull[i] *= 2.0 - D[i]
            _add_weighted_sums(x, pull, totals[j])
            if len(scatters):
                _offsets(scores[block], center_scores[j], offsets)
                _add_scatter(offsets, pull, part, scatters[j])
            totals[j, features] += mass
            totals[j, features + 1] += cost
            if len(membership):
                u = membership[block, j]
                for i in range(width):
                    step = abs(r[i] * inverse[i] - u[i]) if weights[block, i] > 0 else 0.0
                    moved[i] = step if step > moved[i] else moved[i]
                    u[i] = r[i] * inverse[i]

    change = 0.0
    for i in range(width):
        change = moved[i] if moved[i] > change else change
    return change


@compiled
def move_centers(
    totals: np.ndarray, centers: np.ndarray, alpha: float, pull: float, box: np.ndarray
) -> tuple[np.ndarray, float, float]:
    """Minimise the objective over the centres, for rows whose mean is the origin.

    ``pull`` is βN. Returns the new centres, the longest move relative to the centres' spread
    (infinite if the step is unstable), and the objective at the old centres without the constant
    part of its β term.
    """
    clusters, features = centers.shape
    moved = np.empty((clusters, features))
    objective = longest = spread = 0.0
    denominator = float(clusters)
    for j in range(clusters):
        objective += totals[j, features + 1]
        if alpha > 0:
            stiffness = totals[j, features] + pull - alpha
            if stiffness <= 0:
                denominator = np.inf
            else:
                denominator += alpha / stiffness

    stable = denominator < np.inf
    for f in range(features):
        old_mean = new_mean = 0.0
        for j in range(clusters):
            old_mean += centers[j, f] / clusters
            if alpha > 0 and stable:
                new_mean += totals[j, f] / (totals[j, features] + pull - alpha) / denominator
        for j in range(clusters):
            old = centers[j, f]
            spread += (old - old_mean) * (old - old_mean)
            objective += pull * old * old
            stiffness = totals[j, features] + pull - alpha
            # A centre that no row pulls on stays where it is.
            moved[j, f] = (totals[j, f] - alpha * new_mean) / stiffness if stiffness > 0 else old
            if alpha > 0 and not box[0, f] <= moved[j, f] <= box[1, f]:
                stable = False
    for j in range(clusters):
        step = 0.0
        for f in range(features):
            step += (moved[j, f] - centers[j, f]) * (moved[j, f] - centers[j, f])
        longest = step if step > longest else longest

    # Centres that start together part slowly. Measured against the data's size, that would pass
    # for convergence.
    shift = np.sqrt(longest / (spread / clusters + 1e-12))
    return moved, shift if stable else np.inf, objective - alpha * spread


@compiled
def pack(X: np.ndarray, origin: np.ndarray, unit: float, blocks: np.ndarray) -> None:
    """Write ``(X - origin) / unit`` into transposed blocks."""
    width = blocks.shape[2]
    for start in range(0, len(X), width):
        block = blocks[start // width]
        for i in range(min(width, len(X) - start)):
            for f in range(X.shape[1]):
                block[f, i] = (X[start + i, f] - origin[f]) / unit


@compiled
def spread_seeds(blocks: np.ndarray, weights: np.ndarray, draws: np.ndarray) -> np.ndarray:
    """Greedy k-means++: one seed per row of ``draws``, the best of that row's uniform numbers."""
    count, features, width = blocks.shape
    seeds = np.empty((len(draws), features))
    candidate = np.empty(features)
    # Squared distances to the nearest seed so far, with a trial seed, and with the best trial.
    gaps = np.empty((3, count, width))
    current, trial, best = 0, 1, 2
    total = 0.0
    for block in range(count):
        for i in range(width):
            gaps[current, block, i] = 1.0
            total += weights[block, i]
    for j in range(len(draws)):
        lowest = np.inf
        for attempt in range(draws.shape[1] if j else 1):
            remaining = draws[j, attempt] * total
            chosen = 0
            for block in range(count):
                for i in range(width):
                    odds = weights[block, i] * gaps[current, block, i]
                    if remaining >= 0 and odds > 0:
                        chosen = block * width + i
                    remaining -= odds
                if remaining < 0:
                    break
            for f in range(features):
                candidate[f] = blocks[chosen // width, f, chosen % width]
            potential = 0.0
            for block in range(count):
                D, before = gaps[trial, block], gaps[current, block]
                _squared_distances(blocks[block], candidate, D)
                for i in range(width):
                    D[i] = before[i] if j > 0 and before[i] < D[i] else D[i]
                    potential += weights[block, i] * D[i]
            # The margin keeps rounding from deciding between equally good seeds.
            if potential < lowest * (1 - 1e-7):
                lowest = potential
                trial, best = best, trial
                for f in range(features):
                    seeds[j, f] = candidate[f]
        current, best = best, current
        total = lowest
    return seeds
