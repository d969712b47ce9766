"""The laboratory's settings, its swarms on screen, and its repeats."""
