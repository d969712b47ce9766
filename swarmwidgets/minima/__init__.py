"""All local minima of a function on a box."""
