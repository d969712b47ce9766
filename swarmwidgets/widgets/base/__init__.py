"""The parts that every component and dashboard is built from."""
