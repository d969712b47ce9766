"""Scores, profiles and rules that check and explain a clustering."""
