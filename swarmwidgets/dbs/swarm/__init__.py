"""Pswarm: bots that move on a torus until none can do better."""
