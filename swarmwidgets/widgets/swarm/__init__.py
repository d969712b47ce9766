"""The Databionic swarm's components and dashboard."""
