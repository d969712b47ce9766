"""The dashboards of fuzzy clustering: density bias, and parallel universes."""
