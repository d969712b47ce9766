"""Bokeh figures and pyvista scenes: arrays in, figure out."""
