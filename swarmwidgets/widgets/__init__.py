"""Notebook components and the dashboards made of them."""
