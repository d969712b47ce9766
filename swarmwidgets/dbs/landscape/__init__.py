"""The heights over a map, and the coast that opens its torus."""
