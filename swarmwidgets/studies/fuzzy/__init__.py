"""Density bias: FCM and FCM-CDI on one table."""
