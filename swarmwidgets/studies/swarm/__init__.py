"""The Databionic swarm: from a table to edited clusters, and to a saved file."""
