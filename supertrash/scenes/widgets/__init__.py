"""What screens of every kind are made from. Internal."""
