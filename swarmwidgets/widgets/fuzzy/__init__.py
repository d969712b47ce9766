"""The dashboard of fuzzy c-means and density bias."""
