"""Keys, mouse and controllers, as actions and pointer events."""
