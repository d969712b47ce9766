"""A swarm that can be changed while it runs, and what is measured of it."""
