"""What is drawn at the table, as sprites in layers."""
