"""The pictures behind everything else.

A painter covers the surface that it is given. None uses a font or a shared cache, so any of them
may run on the worker thread.
"""
