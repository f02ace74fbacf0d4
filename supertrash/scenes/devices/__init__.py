"""The screens for keys, controllers and switches."""
