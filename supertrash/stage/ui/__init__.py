"""Widgets, sprites and scenes, and the router and director that run them."""
