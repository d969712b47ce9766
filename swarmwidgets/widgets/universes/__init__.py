"""The dashboard of parallel universes."""
