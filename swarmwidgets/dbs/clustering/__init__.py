"""The trees behind :func:`swarmwidgets.dbs.hierarchy.build_hierarchy`."""
