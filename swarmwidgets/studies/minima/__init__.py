"""The clustered particle swarm on one function, stage by stage."""
