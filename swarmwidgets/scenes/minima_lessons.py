"""What the minima dashboard says at each stage."""

from typing import NamedTuple


class Lesson(NamedTuple):
    """A button's label, one line of explanation, and the rule behind it."""

    label: str
    line: str
    formula: str


LESSONS = {
    "scatter": Lesson(
        "Scatter",
        "Particles are spread evenly over the box, so that every valley gets some.",
        "Goal: every point x that is lower than all the points round it, walls included.",
    ),
    "swarm": Lesson(
        "Swarm",
        "Each particle slides into its own valley. Raise the global pull to see one valley win.",
        "Modified: v ← χ(v + c·r₁(p − x) − c·r₂·η·∇f).   Standard: v ← χ(v + c·r₁(p − x) + "
        "c·r₂(b − x)).   p is the particle's best point, b the swarm's.",
    ),
    "gradients": Lesson(
        "Gradients",
        "Arrows point downhill. Click a particle: neighbours that would move away lose affinity.",
        "Aᵢⱼ = 0 if (xᵢ − xⱼ)·(∇fᵢ − ∇fⱼ) < 0",
    ),
    "affinity": Lesson(
        "Affinity",
        "Close particles have high affinity, so each valley becomes one block of the matrix.",
        "Aᵢⱼ = exp(−‖xᵢ − xⱼ‖² / 2σ²)",
    ),
    "eigenvalues": Lesson(
        "Eigenvalues",
        "Each block keeps one eigenvalue near 1, so the largest gap counts the valleys.",
        "λ₁ ≥ λ₂ ≥ … are the eigenvalues of A divided by √(row sum × column sum); "
        "k maximises λₖ − λₖ₊₁",
    ),
    "centres": Lesson(
        "Centres",
        "Centres are added one at a time, each where it helps most, until there are k.",
        "k-means minimises Σᵢ ‖xᵢ − its centre‖².   k-medoids maximises Σᵢ A(i, its medoid).",
    ),
    "minima": Lesson(
        "Minima",
        "The lowest particle of each cluster is polished and verified. Click a row or a star.",
        "At a smooth minimum inside the box, ∇f = 0 and the function curves up in every direction.",
    ),
    "economical": Lesson(
        "Economical",
        "Our extension needs far fewer calls: a model of a few samples predicts where to look.",
        "It stops when it has drawn three times as many samples as its discoveries took.",
    ),
    "barriers": Lesson(
        "Barriers",
        "Drag the water level on the tree. Lakes join on the map where branches join.",
        "Two minima join at the lowest pass between them: the least, over all paths, of the "
        "highest f on the path.",
    ),
}
