"""The Databionic swarm: projection, U-matrix and clustering."""
