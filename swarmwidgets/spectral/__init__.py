"""Affinities, the eigengap, global k-means and global k-medoids."""
