"""Settings, the controls, and who holds which controller."""
