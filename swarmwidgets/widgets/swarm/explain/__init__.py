"""Panels that prepare a table for the swarm, and check and explain its clusters."""

from ...base.component import Component
from ..state import SwarmState
from .distances import Heatmap, Silhouettes
from .prepare import PreparePanel
from .profiles import Profiles
from .rows import SelectedRows
from .rules import Rules
from .world import WorldMap


def explain_panels(state: SwarmState) -> dict[str, Component]:
    """One of each panel, idle until a dashboard shows it, by its attribute name there."""
    return {
        "profiles": Profiles(state),
        "rules": Rules(state, active=False),
        "heatmap": Heatmap(state, active=False),
        "silhouettes": Silhouettes(state, active=False),
        "world_map": WorldMap(state, active=False, legend=False),
        "rows": SelectedRows(state, active=False),
        "preparation": PreparePanel(state, active=False),
    }
