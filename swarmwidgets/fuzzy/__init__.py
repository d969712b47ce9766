"""Fuzzy c-means, FCM-CDI and parallel universes."""
