"""The step-through of the clustered particle swarm."""
