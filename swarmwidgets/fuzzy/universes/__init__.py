"""Fuzzy clustering in parallel universes."""
