"""The laboratory for swarm dynamics."""
